import * as c from "../codec.js";
import { canPark } from "./geometry.js";
import { BAY, Constants, POSE } from "./scenario.js";
import {
  Direction,
  isFree,
  isParked,
  owesAnswer,
  wasReset,
  type Car,
  type World,
} from "./world.js";

/** What a driver sees. `cars` is in seat order, and includes its own at `seat`. */
export const Observation = c.struct({
  turn: c.integer(1),
  seat: c.integer(0),
  constants: Constants,
  self: c.struct({ ...POSE, direction: Direction, wasReset: c.boolean }),
  cars: c.list(c.struct({ ...POSE, done: c.boolean })),
  spots: c.list(c.struct({ ...BAY, taken: c.boolean })),
});
export type Observation = c.TypeOf<typeof Observation>;

/** The snapshot for a seat that owes an answer. It never shows a pending move. */
export const observe = (world: World, seat: number): Observation | null => {
  const own: Car | undefined = world.cars[seat];
  if (own === undefined || !owesAnswer(own)) return null;
  const { x, y, heading, direction } = own;
  return {
    turn: world.turn + 1,
    seat,
    constants: world.constants,
    self: { x, y, heading, direction, wasReset: wasReset(world, own) },
    cars: world.cars.map((car) => ({
      x: car.x,
      y: car.y,
      heading: car.heading,
      done: isParked(car),
    })),
    spots: world.spots.map((spot) => ({
      x: spot.x,
      y: spot.y,
      axis: spot.axis,
      taken: !isFree(spot),
    })),
  };
};

/** The index of a free spot in which the observer could park now, or -1. */
export const spotToClaim = ({ self, spots, constants }: Observation): number =>
  spots.findIndex((spot) => !spot.taken && canPark(self, spot, constants));
