/** Finding the events that the timeline marks. */
import { appended, itemAt, sliceOf, type Log } from "../../model/log.js";
import { TICK, type Message } from "../../model/message.js";
import { beforeNextTick, keyframeBefore, type Moment } from "../../model/recording/history.js";
import type { Simulation } from "../../model/simulation.js";
import { sliceOfTicks, type Mark, type Run } from "../../model/workbench/run.js";

const MOST_NAMED = 3;

const marked = (marks: Log<Mark>, tick: number, events: readonly string[]): Log<Mark> => {
  if (events.length === 0) return marks;
  const more = events.length > MOST_NAMED ? [`${events.length - MOST_NAMED} more`] : [];
  const text = [...events.slice(0, MOST_NAMED), ...more].join("; ");
  return itemAt(marks, marks.length - 1)?.tick === tick ? marks : appended(marks, { tick, text });
};

/** The marks after one more message. */
export const withMarks = (
  simulation: Simulation,
  marks: Log<Mark>,
  before: Moment,
  after: Moment,
  message: Message,
): Log<Mark> => {
  if (message.type === "fault")
    return marked(marks, after.tick, [
      `The controller in seat ${message.seat} fails (${message.reason})`,
    ]);
  return message.type === "tick"
    ? marked(marks, after.tick, simulation.events(before.world, after.world))
    : marks;
};

/** Looks through some more of an opened run for its marks. */
export const markedFurther = (run: Run): Run => {
  const { simulation, history } = run;
  let { marks, marking: moment } = run;
  if (moment === null) return run;
  const end = Math.min(history.head.tick, moment.tick + sliceOfTicks(history) / 2);
  while (moment.tick < end && simulation.outcome(moment.world) === null) {
    const before: Moment = beforeNextTick(simulation, history, moment);
    for (const { input } of sliceOf(history.inputs, moment.inputs, before.inputs))
      marks = withMarks(simulation, marks, before, before, input);
    const after = {
      ...before,
      tick: before.tick + 1,
      world: simulation.update(before.world, TICK),
    };
    marks = withMarks(simulation, marks, before, after, TICK);
    const stored = keyframeBefore(history, after);
    moment = stored.tick === after.tick ? stored : after;
  }
  const isDone = moment.tick >= history.head.tick || simulation.outcome(moment.world) !== null;
  return { ...run, marks, marking: isDone ? null : moment };
};
