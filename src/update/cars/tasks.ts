import { isParked, type World } from "../../model/cars/world.js";
import { clamp, distance } from "../../model/maths.js";
import type { TaskParts } from "../../model/task.js";

const TIME_LIMIT = 400;
/** Parking by this turn gets full marks. They then fall, to half at the time limit. */
const PAR = 150;
const POINTS_FOR_NEARING = 20;

const distanceToSpot = ({ cars, spots }: World, seat: number): number =>
  Math.min(...spots.map((spot) => distance(spot, cars[seat])));

interface Tally {
  /** The nearest that the car has come to the spot. */
  readonly nearest: number;
  readonly resets: number;
}

const park: TaskParts<World, Tally> = {
  id: "cars/park",
  title: "Park a car",
  goal: `Drive onto the green square, parallel to the spot, and claim it by turn ${PAR}.`,
  hint: "A car cannot turn on the spot, so plan the heading as well as the place. Do not aim at the square. Aim for the line through it, a few car lengths out, and straighten up along that line.",
  ticks: TIME_LIMIT,
  scenario: { cars: 1, spots: 1, timeLimit: TIME_LIMIT },
  tally: (world, seat) => ({ nearest: distanceToSpot(world, seat), resets: 0 }),
  step: ({ nearest }, world, seat) => ({
    nearest: Math.min(nearest, distanceToSpot(world, seat)),
    resets: world.cars[seat].resets,
  }),
  done: (_, { cars, turn }, seat) => {
    if (isParked(cars[seat])) return `The car parked in turn ${turn}.`;
    return turn >= TIME_LIMIT && `The car had not parked by turn ${TIME_LIMIT}.`;
  },
  score: ({ nearest }, { cars }, seat) => {
    const { parkedAt } = cars[seat];
    return parkedAt === null
      ? POINTS_FOR_NEARING * Math.max(0, 1 - nearest / 200)
      : 100 - 50 * clamp((parkedAt - PAR) / (TIME_LIMIT - PAR), 0, 1);
  },
};

export const tasks: readonly TaskParts<World>[] = [park];
