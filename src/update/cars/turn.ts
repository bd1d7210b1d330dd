import {
  collide,
  canPark,
  isInArea,
  isLegalAngle,
  poseOf,
  type Frame,
} from "../../model/cars/geometry.js";
import { nextFrame, pendingAction } from "../../model/cars/moves.js";
import type { Constants } from "../../model/cars/scenario.js";
import {
  isFree,
  isParked,
  type Action,
  type Car,
  type Mishap,
  type Spot,
  type World,
} from "../../model/cars/world.js";
import { keysAfterTick, NO_KEYS } from "../../model/keys.js";

/** A free spot goes to the lowest seat that claims it from inside its square, and parallel to it. */
const afterClaims = ({ spots, cars, constants }: World, actions: readonly Action[]): Spot[] =>
  spots.map((spot, index) => {
    const winner = actions.findIndex(
      (action, seat) =>
        action?.type === "claim" && action.spot === index && canPark(cars[seat], spot, constants),
    );
    return isFree(spot) && winner >= 0 ? { ...spot, takenBy: winner } : spot;
  });

const mishapOf = (seat: number, frames: readonly Frame[], constants: Constants): Mishap | null => {
  const own = frames[seat];
  const other = frames.findIndex((frame, at) => at !== seat && collide(own, frame, constants));
  if (other >= 0) return { type: "collision", at: poseOf(own), other };
  return isInArea(own, constants) ? null : { type: "outside", at: poseOf(own) };
};

const afterAction = (car: Car, action: Action, next: Frame, constants: Constants): Car => ({
  ...car,
  ...poseOf(next),
  direction: action?.type === "changeDirection" ? action.direction : car.direction,
  oversteered: action?.type === "move" && !isLegalAngle(action.angle, constants),
  answer: null,
});

const reset = (car: Car, cause: Mishap, turn: number): Car => ({
  ...car,
  ...car.start,
  direction: 1,
  resets: car.resets + 1,
  lastReset: { turn, cause },
});

/**
 * One turn. Claims come first, so a claimer is safe. Collisions and bounds are then judged on
 * everyone's next position, so a car that is sent back onto another is not judged until next turn.
 */
export const playTurn = (world: World): World => {
  const { constants } = world;
  const turn = world.turn + 1;
  const actions = world.cars.map((_, seat) => pendingAction(world, seat));
  const spots = afterClaims(world, actions);
  const frames = world.cars.map((car, seat) => nextFrame(car, actions[seat], constants));
  const cars = world.cars.map((before, seat) => {
    if (isParked(before)) return before;
    const car = afterAction(before, actions[seat], frames[seat], constants);
    if (spots.some((spot) => spot.takenBy === seat)) return { ...car, parkedAt: turn };
    const mishap = mishapOf(seat, frames, constants);
    return mishap === null ? car : reset(car, mishap, turn);
  });
  return { turn, constants, cars, spots, held: keysAfterTick(world.held), tapped: NO_KEYS };
};
