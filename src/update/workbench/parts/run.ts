/** How a run grows, and how a branch is cut from one. */
import * as E from "fp-ts/lib/Either.js";
import type { Notes } from "../../../model/answer.js";
import { digest } from "../../../model/digest.js";
import { labelOf } from "../../../model/launch.js";
import { appended, keptWhile, type Log } from "../../../model/log.js";
import { TICK, ticksIn, type Message } from "../../../model/message.js";
import { atTick } from "../../../model/mistake.js";
import type { Result } from "../../../model/problem.js";
import {
  beforeNextTick,
  cutAt,
  historyFrom,
  isBefore,
  keyframeBefore,
  recorded,
  type Moment,
  type Place,
} from "../../../model/recording/history.js";
import { headerOf } from "../../../model/recording/lines.js";
import { planSeating, type DefaultPicker, type SeatRequest } from "../../../model/seating.js";
import type { Opening, Simulation } from "../../../model/simulation.js";
import type { TrackedTask } from "../../../model/workbench/tracked-task.js";
import { summarise } from "../../../model/workbench/marks.js";
import {
  hasController,
  isOverQuota,
  runOf,
  ticksPerFrame,
  type PageSpec,
  type Run,
  type TickEvents,
} from "../../../model/workbench/run.js";
import { creditFinishedSeats } from "../credit.js";
import { withProgress, withTask } from "./progress.js";

type Requests = readonly SeatRequest<PageSpec>[];

const fillSeats = (run: Run, requests: Requests): Result<Run> => {
  const { simulation, header, history } = run;
  // In a game of turns, the first seat is the person's unless they give it away.
  // With `personFirst` it is too, except in a branch of a run that had a controller there.
  const isPersons =
    simulation.seats?.turns ?? (simulation.personFirst && header.controllers?.[0]?.seat !== 0);
  const pickDefault: DefaultPicker = (role, seat) =>
    isPersons && seat === 0 ? null : role.default;
  const plan = planSeating(simulation.seats, history.head.world, requests, pickDefault);
  if (E.isLeft(plan)) return plan;
  const controllers = plan.right.map(({ seat, spec }) => labelOf(spec, seat));
  return E.right({
    ...run,
    seating: plan.right,
    header: headerOf(simulation, header, controllers),
  });
};

/** A live run at tick 0, or the reason that its seats cannot be filled as asked. */
export const newRun = (
  id: number,
  simulation: Simulation,
  start: Opening,
  requests: Requests,
  task: TrackedTask | null = null,
): Result<Run> => {
  const [header, history] = [headerOf(simulation, start), historyFrom(start.world)];
  const hasScript = requests.some(({ spec }) => spec !== null && spec.type !== "builtIn");
  const seated = fillSeats(runOf({ id, simulation, header, history, origin: "live" }), requests);
  return E.flatMap(seated, (run) =>
    withTask({ ...run, credit: hasScript || hasController(run, 0) ? "aided" : "unaided" }, task),
  );
};

/** A live run that shares this one's past up to a moment, and has fresh controllers. */
export const branchAt = (run: Run, at: Moment, id: number, requests: Requests): Result<Run> => {
  const isShared = (place: Place): boolean => !isBefore(at, place);
  const branch: Run = {
    ...run,
    id,
    history: cutAt(run.history, at),
    origin: "live",
    credit: "aided",
    forkedAt: at.tick,
    events: keptWhile(run.events, ({ tick }) => tick <= at.tick),
    searchedTo: run.searchedTo !== null && run.searchedTo.tick < at.tick ? run.searchedTo : null,
    faults: keptWhile(run.faults, isShared),
    progress: keptWhile(run.progress, isShared),
    notes: keptWhile(run.notes, isShared),
    quotaUsed: 0,
  };
  return E.map(creditFinishedSeats(run))(fillSeats(branch, requests));
};

const withEventsBetween = (
  simulation: Simulation,
  events: Log<TickEvents>,
  before: Moment,
  after: Moment,
): Log<TickEvents> => {
  const found = simulation.events(before.world, after.world);
  return found.length === 0
    ? events
    : appended(events, { tick: after.tick, text: summarise(found) });
};

const withNotes = (run: Run, seat: number, notes: Notes | undefined): Run => {
  if (notes === undefined || isOverQuota(run)) return run;
  const { tick, inputs } = run.history.head;
  return {
    ...run,
    notes: appended(run.notes, { ...notes, tick, inputs, seat }),
    quotaUsed: run.quotaUsed + 1 + notes.log.length + notes.drawings.length,
  };
};

const withMessage = (run: Run, message: Message, notes?: Notes): Run => {
  const { simulation } = run;
  const history = recorded(simulation, run.history, message);
  switch (message.type) {
    case "tick": {
      // A search that is under way will come to this tick in its turn.
      if (run.searchedTo !== null) return { ...run, history };
      const events = withEventsBetween(simulation, run.events, run.history.head, history.head);
      return { ...run, history, events };
    }
    case "fault": {
      const { tick, inputs } = history.head;
      const faults = appended(run.faults, { tick, inputs, message });
      return withNotes({ ...run, history, faults }, message.seat, notes);
    }
    case "act":
      return withNotes({ ...run, history }, message.seat, notes);
    case "key":
    case "button":
    case "pointer":
      return { ...run, history };
  }
};

/** Folds a message into the World at the run's head, and records it. */
export const updateRun = (run: Run, message: Message, notes?: Notes): Run => {
  try {
    const next = withMessage(run, message, notes);
    return withProgress(next, message, next.history.head);
  } catch (thrown) {
    throw atTick(run.history.head.tick + ticksIn(message), thrown);
  }
};

/** Looks through some more of an opened run for its events. */
export const searchForEvents = (run: Run): Run => {
  const { simulation, history } = run;
  let { events, strays, searchedTo: moment } = run;
  if (moment === null) return run;
  const end = Math.min(history.head.tick, moment.tick + ticksPerFrame(history) / 2);
  while (moment.tick < end && simulation.outcome(moment.world) === null) {
    const before: Moment = beforeNextTick(simulation, history, moment);
    const world = simulation.update(before.world, TICK);
    const after = { ...before, tick: before.tick + 1, world };
    events = withEventsBetween(simulation, events, before, after);
    const stored = keyframeBefore(history, after);
    moment = stored.tick === after.tick ? stored : after;
    strays ||=
      stored === moment && stored.inputs === after.inputs && digest(stored.world) !== digest(world);
  }
  const isDone = moment.tick >= history.head.tick || simulation.outcome(moment.world) !== null;
  // Inputs after the last tick, such as the key that quits, are in the head and in no keyframe above.
  strays ||=
    isDone &&
    digest(beforeNextTick(simulation, history, moment).world) !== digest(history.head.world);
  return { ...run, events, strays, searchedTo: isDone ? null : moment };
};
