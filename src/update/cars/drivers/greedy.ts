import { canPark, frameOf } from "../../../model/cars/geometry.js";
import { distance } from "../../../model/maths.js";
import type { Observation } from "../../../model/cars/observation.js";
import type { Action } from "../../../model/cars/world.js";
import type { BuiltIn } from "../../../model/seats.js";
import { goalOf, movesAlong, shortestCurve } from "./curves.js";

interface Route {
  readonly spot: number;
  /** The angles of the moves still to make. */
  readonly angles: readonly number[];
}

const nearestFreeSpot = ({ self, spots }: Observation): number => {
  const distances = spots.map((spot) => (spot.taken ? Infinity : distance(self, spot)));
  return distances.indexOf(Math.min(...distances));
};

const anglesTo = (spot: number, { self, spots, constants }: Observation): readonly number[] => {
  const from = frameOf(self);
  const goal = goalOf(spots[spot], constants);
  return Array.from(movesAlong(shortestCurve(from, 1, goal), from, 1, goal), (move) => move.angle);
};

export const greedy: BuiltIn<Observation, Action, Route | null> = {
  summary: "Takes the shortest forward curve to the nearest free spot, and ignores other cars.",
  start: () => null,
  act: (route, observation) => {
    const { self, spots, constants } = observation;
    const keepsRoute = route !== null && !self.wasReset && !spots[route.spot].taken;
    const spot = keepsRoute ? route.spot : nearestFreeSpot(observation);
    if (canPark(self, spots[spot], constants))
      return [
        { spot, angles: [] },
        { type: "claim", spot },
      ];
    if (self.direction !== 1) return [null, { type: "changeDirection", direction: 1 }];
    const [angle = 0, ...angles] =
      keepsRoute && route.angles.length > 0 ? route.angles : anglesTo(spot, observation);
    return [
      { spot, angles },
      { type: "move", angle },
    ];
  },
};
