import type { Invariants } from "../simulation.js";
import { canPark, isInArea } from "./geometry.js";
import { distance } from "../maths.js";
import type { Pose } from "./scenario.js";
import { isParked, type Car, type World } from "./world.js";

/** Room for the rounding in one move. */
const SLACK = 1e-6;

const samePose = (a: Pose, b: Pose): boolean =>
  a.x === b.x && a.y === b.y && a.heading === b.heading;

const ofEachCar =
  (holds: (car: Car, before: Car, world: World) => boolean) =>
  (world: World, previous: World): boolean =>
    world.cars.every((car, seat) => holds(car, previous.cars[seat], world));

export const invariants: Invariants<World> = {
  "every car is inside the area": ofEachCar((car, _, world) => isInArea(car, world.constants)),

  "a car that is not reset goes at most one step and turns at most by the limit": ofEachCar(
    (car, before, { constants }) =>
      car.resets > before.resets ||
      (distance(car, before) <= constants.step + SLACK &&
        Math.abs(car.heading - before.heading) <= constants.turnLimit + SLACK),
  ),

  "a reset car is back at its start, in forward gear": ofEachCar(
    (car, before) =>
      car.resets === before.resets || (samePose(car, car.start) && car.direction === 1),
  ),

  "a parked car stays as it is": ofEachCar(
    (car, before) =>
      !isParked(before) ||
      (samePose(car, before) && car.parkedAt === before.parkedAt && car.resets === before.resets),
  ),

  "each parked car is in one spot of its own, and no other car has one": (world) =>
    world.cars.every((car, seat) => {
      const owned = world.spots.filter((spot) => spot.takenBy === seat);
      return isParked(car)
        ? owned.length === 1 && canPark(car, owned[0], world.constants)
        : owned.length === 0;
    }),
};
