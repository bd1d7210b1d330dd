/**
 * After a save, a new run is played as far as the old one had got. A person's inputs are sent again
 * at their own ticks, and controllers are asked afresh.
 */
import * as O from "fp-ts/lib/Option.js";
import { sliceOf } from "../../model/log.js";
import { TICK } from "../../model/message.js";
import { atTick } from "../../model/mistake.js";
import { problemOf } from "../../model/problem.js";
import type { Stamped } from "../../model/recording/history.js";
import { grouped } from "../../model/words.js";
import { usingOldFiles, type CatchUp, type Guide } from "../../model/workbench/catch-up.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { contextOf } from "../../model/workbench/queries.js";
import {
  hasController,
  isFinished,
  personsCall,
  ticksPerFrame,
  type Run,
} from "../../model/workbench/run.js";
import { isPlaying, PAUSED, shownTick, ticksDue } from "../../model/workbench/timeline.js";
import { showGhost } from "./ghosts.js";
import { updateRun } from "./parts/run.js";
import { resume, seekTo } from "./playback.js";
import { withControllersEnded } from "./runs.js";
import { tellStorage } from "./tell.js";

/** With no controller to wait for, this many frames' worth of ticks are folded at once. */
const FRAMES_AT_ONCE = 10;

/** Brings back the last good version, and says why. */
export const revertSave = (model: Model, before: CatchUp["before"], cause: string): Model => {
  const hasEnded = model.run.id !== before.run.id && model.catchUp !== null;
  const run = hasEnded ? withControllersEnded(before.run) : before.run;
  const code = { ...before.code, sources: model.code.sources };
  const reverted = { ...model, ...before, run, code, catchUp: null };
  return tellStorage(reverted, { type: "diskProblem", text: usingOldFiles(cause) });
};

/** In a game of turns, a person's move waits until they are asked, and for ever if it is now illegal. */
const isDue = (run: Run, { tick, input }: Stamped): boolean => {
  const { seats } = run.simulation;
  const { head } = run.history;
  if (tick > head.tick || isFinished(run)) return false;
  if (input.type !== "act" || seats?.turns === undefined || run.seating.length === 0) return true;
  return O.isSome(personsCall(run)) && !seats.objection?.(head.world, input.seat, input.action);
};

const withInputsDue = (start: Run, catchUp: CatchUp): readonly [Run, CatchUp] => {
  const { inputs } = catchUp;
  let [run, { sent }] = [start, catchUp];
  while (sent < inputs.length && isDue(run, inputs[sent]))
    run = updateRun(run, inputs[sent++].input);
  return [run, sent === catchUp.sent ? catchUp : { ...catchUp, sent }];
};

const hasArrived = (run: Run, { guide }: CatchUp): boolean =>
  run.history.head.tick >= guide.run.history.head.tick ||
  isFinished(run) ||
  O.isSome(personsCall(run));

/** It throws what the simulation's view throws. */
const tryDrawing = (model: Model): Model => {
  const { world, tick } = model.timeline.cursor;
  try {
    model.run.simulation.view(world, contextOf(model));
    return model;
  } catch (thrown) {
    throw atTick(tick, thrown);
  }
};

const withOldRunAsGhost = (model: Model, { guide }: CatchUp): Model =>
  guide.run.history.head.tick === 0
    ? { ...model, catchUp: null }
    : showGhost({ ...model, catchUp: null }, guide.run, "Before the save");

/** Goes to the tick that was on show, and plays on if the old run was playing. */
const arrive = (model: Model, catchUp: CatchUp): Model => {
  const { timeline, run: old } = catchUp.guide;
  const isReplay = old.origin === "opened" && model.run.seating.length === 0;
  const run: Run = isReplay ? { ...model.run, origin: "opened" } : model.run;
  const [wanted, last] = [shownTick(timeline), run.history.head.tick];
  const shown = withOldRunAsGhost(
    tryDrawing(seekTo(tryDrawing({ ...model, run }), wanted)),
    catchUp,
  );
  if (last < wanted)
    return withNotice(
      { ...shown, shortfall: { run: shown.run, guide: catchUp.guide } },
      `The run now gets only to tick ${grouped(last)}.`,
    );
  return isPlaying(timeline) && !(wanted === last && isFinished(run)) ? resume(shown) : shown;
};

/** Sends the inputs that are due, and asks the seat loop for the ticks that are left. */
const goOn = (model: Model, from: CatchUp, mostTicks: number): Model => {
  let [run, catchUp] = withInputsDue(model.run, from);
  for (let ticks = 0; ticks < mostTicks && !hasArrived(run, catchUp); ticks++)
    [run, catchUp] = withInputsDue(updateRun(run, TICK), catchUp);
  const { head } = run.history;
  const playback = { ...PAUSED, due: catchUp.guide.run.history.head.tick - head.tick };
  const next = { ...model, run, catchUp, timeline: { ...model.timeline, cursor: head, playback } };
  return hasArrived(run, catchUp) ? arrive(next, catchUp) : next;
};

/** Takes a step towards the old run's head. If the new code throws, the old is brought back. */
export const catchingUp = (
  model: Model,
  catchUp: CatchUp,
  step: (model: Model) => Model,
): Model => {
  try {
    const { seating, history } = model.run;
    return goOn(
      step(model),
      catchUp,
      seating.length === 0 ? FRAMES_AT_ONCE * ticksPerFrame(history) : 0,
    );
  } catch (thrown) {
    return revertSave(model, catchUp.before, problemOf(thrown).message);
  }
};

/** `model` has the new run at tick 0. */
export const beginCatchUp = (model: Model, before: CatchUp["before"], guide: Guide): Model => {
  const isAnsweredAfresh = (seat: number): boolean =>
    hasController(model.run, seat) ||
    (model.run.seating.length > 0 && hasController(guide.run, seat));
  const inputs = sliceOf(guide.run.history.inputs).filter(
    ({ input }) => !("seat" in input && isAnsweredAfresh(input.seat)),
  );
  return catchingUp(model, { runId: model.run.id, before, guide, inputs, sent: 0 }, (same) => same);
};

/** Whatever else the user does to the run or the timeline ends the catching up where it is. */
export const endCatchUpIfInterrupted = (model: Model): Model => {
  const { catchUp, run, timeline } = model;
  if (catchUp === null) return model;
  if (catchUp.runId !== run.id) return { ...model, catchUp: null };
  const isGoing = timeline.playback.type === "paused" && ticksDue(timeline) >= 1;
  return isGoing ? model : withOldRunAsGhost(model, catchUp);
};
