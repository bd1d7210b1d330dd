/** Where the planner expects the other cars to be. */
import { advance, collide, isInArea, type Frame } from "../../../model/cars/geometry.js";
import { distance } from "../../../model/maths.js";
import type { Observation } from "../../../model/cars/observation.js";
import type { Bay, Constants } from "../../../model/cars/scenario.js";
import type { Assignment } from "./assignment.js";
import { goalOf, movesAlong, shortestCurve } from "./curves.js";
import type { Track } from "./traffic.js";

/** The turns for which a moving car is forecast. Beyond them, it could be anywhere. */
export const HORIZON = 12;
/** A car that has farther to go is expected to give way, and is forecast for only this many. */
const SHORT_HORIZON = 5;
/** The room kept round a moving car, in steps. It grows with each turn ahead, up to `most`. */
const MARGIN = { perTurn: 0.4, most: 1.6 };

export interface Forecast {
  readonly constants: Constants;
  /** Cars that are parked or standing. They are taken to stay. */
  readonly still: readonly Frame[];
  /** For each moving car nearby, where it will be after 0, 1, 2… turns. */
  readonly paths: readonly (readonly Frame[])[];
}

/** A car that is steering as its curve to the bay would is expected to go on so. Others go straight. */
const pathOf = (
  { frame, motion, angle }: Track,
  bay: Bay | null,
  turns: number,
  constants: Constants,
): Frame[] => {
  const path = [frame];
  const gear = motion || 1;
  if (bay !== null) {
    const goal = goalOf(bay, constants);
    for (const move of movesAlong(shortestCurve(frame, gear, goal), frame, gear, goal)) {
      const strays = path.length === 1 && Math.abs(move.angle - angle) > constants.turnLimit / 2;
      if (strays || path.length > turns) break;
      path.push(move.to);
    }
  }
  const length = path.length === 1 ? gear * constants.step : 0;
  while (path.length <= turns) path.push(advance(path[path.length - 1], 0, length));
  return path;
};

export const forecastOf = (
  tracks: readonly Track[],
  assignment: Assignment,
  { seat, self, spots, constants }: Observation,
): Forecast => {
  const bays = assignment.map((spot) => (spot === null ? null : spots[spot]));
  const distancesToGo = bays.map((bay, at) =>
    bay === null ? Infinity : Math.round(distance(tracks[at].frame, bay)),
  );
  const givesWay = (other: number): boolean =>
    distancesToGo[other] === distancesToGo[seat]
      ? other > seat
      : distancesToGo[other] > distancesToGo[seat];
  const reach = 2 * HORIZON * constants.step + constants.carLength + constants.carWidth;
  const still: Frame[] = [];
  const paths: Frame[][] = [];
  for (const [other, track] of tracks.entries()) {
    if (other === seat) continue;
    if (track.motion === 0) still.push(track.frame);
    else if (distance(track.frame, self) < reach)
      paths.push(pathOf(track, bays[other], givesWay(other) ? SHORT_HORIZON : HORIZON, constants));
  }
  return { constants, still, paths };
};

/** Whether a car could be here in so many turns, keeping this share of the usual margin. */
export const isClear = (
  { constants, still, paths }: Forecast,
  frame: Frame,
  turns: number,
  marginShare: number,
): boolean => {
  if (!isInArea(frame, constants)) return false;
  for (const other of still) if (collide(frame, other, constants)) return false;
  if (turns > HORIZON) return true;
  const margin = marginShare * constants.step * Math.min(MARGIN.most, turns * MARGIN.perTurn);
  return paths.every(
    (path) =>
      turns >= path.length ||
      !(
        collide(frame, path[turns], constants, margin) || collide(frame, path[turns - 1], constants)
      ),
  );
};
