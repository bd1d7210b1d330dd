import { wasReset, type Car, type Mishap, type World } from "./world.js";

/** A car carries its seat's number, as messages and faults do. */
export const carName = (seat: number): string => `Car ${seat}`;

export const mishapText = (mishap: Mishap): string =>
  mishap.type === "collision" ? `collided with car ${mishap.other}` : "left the area";

const eventsOfCar = (world: World, car: Car): readonly string[] => [
  ...(car.oversteered ? ["steered beyond the turn limit, so it did not turn"] : []),
  ...(car.lastReset && wasReset(world, car) ? [mishapText(car.lastReset.cause)] : []),
  ...(car.parkedAt === world.turn ? ["parked"] : []),
];

export const events = (before: World, after: World): readonly string[] =>
  after.turn === before.turn
    ? []
    : after.cars.flatMap((car, seat) =>
        eventsOfCar(after, car).map((text) => `${carName(seat)} ${text}`),
      );
