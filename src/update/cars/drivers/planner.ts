import { fits } from "../../../model/cars/geometry.js";
import { spotToClaim, type Observation } from "../../../model/cars/observation.js";
import type { Pose } from "../../../model/cars/scenario.js";
import type { Action } from "../../../model/cars/world.js";
import type { BuiltIn } from "../../../model/seats.js";
import { assign, type Choice } from "./assignment.js";
import { goalOf } from "./curves.js";
import { search, shiftTo, type Step } from "./search.js";
import { forecastOf, isClear } from "./forecast.js";
import { isSafe, tracksOf, type Track } from "./traffic.js";

/** The turns between two sharings-out of the spots. */
const REVIEW = 8;
/** The turns between two looks for a shorter plan: what forced a detour may have gone. */
const RETHINK = 3;
/** A plan is kept while it has this share of the berth that it was made with. */
const KEEPS = 0.5;

interface Memory {
  /** The last turn that it answered, and the cars as they were then. */
  readonly turn: number;
  readonly cars: readonly Pose[];
  readonly choice: Choice | null;
  readonly plan: readonly Step[];
}

/** What prompts a review is the same for every planner, so their assignments stay the same. */
const choose = (
  kept: Choice | null,
  tracks: readonly Track[],
  observation: Observation,
): Choice => {
  const { turn, spots, cars } = observation;
  if (kept === null) return assign(tracks, observation, []);
  const isUpset = kept.assignment.some(
    (spot, seat) => spot !== null && spots[spot].taken !== cars[seat].done,
  );
  if (isUpset || turn % REVIEW === 1) return assign(tracks, observation, kept.assignment);
  // A car that was left over needs another race when its own is lost.
  return spots[kept.spot].taken
    ? { ...kept, spot: assign(tracks, observation, kept.assignment).spot }
    : kept;
};

/** The old plan while it is still clear and to the same spot, and otherwise a new one. */
const planFor = (
  { spot, assignment }: Choice,
  old: readonly Step[],
  tracks: readonly Track[],
  observation: Observation,
): readonly Step[] => {
  const { self, seat, spots, constants } = observation;
  const forecast = forecastOf(tracks, assignment, observation);
  const holds = old.length > 0 && old.every(({ to }, at) => isClear(forecast, to, at + 1, KEEPS));
  if (holds && observation.turn % RETHINK !== 0) return old;
  const { frame } = tracks[seat];
  if (self.direction === 0) return [shiftTo(1, frame)];
  const goal = goalOf(spots[spot], constants);
  const plan = search(frame, self.direction, goal, forecast);
  const isBetter = plan.length < old.length && fits(plan.at(-1)?.to ?? frame, goal.bay, constants);
  return holds && !isBetter ? old : plan;
};

export const planner: BuiltIn<Observation, Action, Memory> = {
  summary:
    "Picks a spot that it can win, predicts the other cars, and searches for a way round them.",
  start: () => ({ turn: 0, cars: [], choice: null, plan: [] }),
  act: (memory, observation) => {
    const { turn, self, cars } = observation;
    const spot = spotToClaim(observation);
    if (spot >= 0)
      return [
        { ...memory, turn, cars, plan: [] },
        { type: "claim", spot },
      ];

    const tracks = tracksOf(observation, memory.cars);
    const choice = choose(memory.choice, tracks, observation);
    const stands =
      choice.spot === memory.choice?.spot && turn === memory.turn + 1 && !self.wasReset;
    const plan = planFor(choice, stands ? memory.plan : [], tracks, observation);
    const next = plan.at(0);
    if (
      next === undefined ||
      (next.action?.type === "move" && !isSafe(next.to, tracks, observation))
    )
      return [{ turn, cars, choice, plan }, null];
    return [{ turn, cars, choice, plan: plan.slice(1) }, next.action];
  },
};
