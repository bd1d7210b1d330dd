import { canPark } from "../../../model/cars/geometry.js";
import { spotToClaim, type Observation } from "../../../model/cars/observation.js";
import type { Pose } from "../../../model/cars/scenario.js";
import type { Action } from "../../../model/cars/world.js";
import type { BuiltIn } from "../../../model/seats.js";
import { assignSpots, type SpotChoice } from "./assignment.js";
import { goalOf } from "./curves.js";
import { searchPlan, gearChange, type Step } from "./search.js";
import { forecastOf, isClear } from "./forecast.js";
import { isSafe, tracksOf, type Track } from "./traffic.js";

/** The spots are assigned afresh after this many turns. */
const REASSIGN_EVERY = 8;
/** It looks for a shorter plan after this many turns, since what forced a detour may have gone. */
const REPLAN_EVERY = 3;
/** A plan is kept while it has this share of the margin that it was made with. */
const KEPT_MARGIN_SHARE = 0.5;

interface Memory {
  /** The last turn that it answered, and the cars as they were then. */
  readonly turn: number;
  readonly cars: readonly Pose[];
  readonly choice: SpotChoice | null;
  readonly plan: readonly Step[];
}

/** Every planner reassigns the spots in the same turns, so that their assignments agree. */
const chooseSpot = (
  kept: SpotChoice | null,
  tracks: readonly Track[],
  observation: Observation,
): SpotChoice => {
  const { turn, spots, cars } = observation;
  if (kept === null) return assignSpots(tracks, observation, []);
  const isOutdated = kept.assignment.some(
    (spot, seat) => spot !== null && spots[spot].taken !== cars[seat].done,
  );
  if (isOutdated || turn % REASSIGN_EVERY === 1)
    return assignSpots(tracks, observation, kept.assignment);
  // A car that was left over picks another spot once the one that it was heading for is taken.
  return spots[kept.spot].taken
    ? { ...kept, spot: assignSpots(tracks, observation, kept.assignment).spot }
    : kept;
};

/** The old plan while it is still clear and to the same spot, and otherwise a new one. */
const planFor = (
  { spot, assignment }: SpotChoice,
  old: readonly Step[],
  tracks: readonly Track[],
  observation: Observation,
): readonly Step[] => {
  const { self, seat, spots, constants } = observation;
  const forecast = forecastOf(tracks, assignment, observation);
  const isOldClear =
    old.length > 0 && old.every(({ to }, at) => isClear(forecast, to, at + 1, KEPT_MARGIN_SHARE));
  if (isOldClear && observation.turn % REPLAN_EVERY !== 0) return old;
  const { frame } = tracks[seat];
  if (self.direction === 0) return [gearChange(1, frame)];
  const goal = goalOf(spots[spot], constants);
  const plan = searchPlan(frame, self.direction, goal, forecast);
  const isBetter =
    plan.length < old.length && canPark(plan.at(-1)?.to ?? frame, goal.bay, constants);
  return isOldClear && !isBetter ? old : plan;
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
    const choice = chooseSpot(memory.choice, tracks, observation);
    const isPlanCurrent =
      choice.spot === memory.choice?.spot && turn === memory.turn + 1 && !self.wasReset;
    const plan = planFor(choice, isPlanCurrent ? memory.plan : [], tracks, observation);
    const next = plan.at(0);
    if (
      next === undefined ||
      (next.action?.type === "move" && !isSafe(next.to, tracks, observation))
    )
      return [{ turn, cars, choice, plan }, null];
    return [{ turn, cars, choice, plan: plan.slice(1) }, next.action];
  },
};
