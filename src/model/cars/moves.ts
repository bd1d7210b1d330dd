/** What each car is about to do. The tick applies it, and the Next overlay draws it. */
import { advance, canPark, frameOf, isLegalAngle, type Frame } from "./geometry.js";
import type { Constants } from "./scenario.js";
import { isDriven, isFree, type Action, type Car, type World } from "./world.js";

export const KEYS = {
  forwards: "ArrowUp",
  backwards: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  claim: " ",
} as const;

/** The index of a free spot in which the car could park now, or -1. */
const claimableSpot = ({ spots, constants }: World, car: Car): number =>
  spots.findIndex((spot) => isFree(spot) && canPark(car, spot, constants));

/** The keys as one action. The claim key may be held: it takes a turn only when it will succeed. */
const actionFromKeys = (world: World, car: Car): Action => {
  const down = (key: string): number => Number(key in world.held || key in world.tapped);
  const spot = down(KEYS.claim) ? claimableSpot(world, car) : -1;
  if (spot >= 0) return { type: "claim", spot };
  const gear = down(KEYS.forwards) - down(KEYS.backwards);
  const steering = down(KEYS.left) - down(KEYS.right);
  if (gear !== 0 && gear !== car.direction)
    return { type: "changeDirection", direction: gear > 0 ? 1 : -1 };
  if (gear === 0 && steering === 0) return null;
  return { type: "move", angle: steering * world.constants.turnLimit };
};

/** A seat's action in the coming turn. The keys drive seat 0 when no controller answered for it. */
export const pendingAction = (world: World, seat: number): Action => {
  const car = world.cars[seat];
  if (!isDriven(car)) return null;
  if (car.answer !== null) return car.answer.action;
  return seat === 0 ? actionFromKeys(world, car) : null;
};

/** Where an action takes a car. An angle beyond the limit drives straight. */
export const nextFrame = (car: Car, action: Action, constants: Constants): Frame => {
  if (action?.type !== "move" || car.direction === 0) return frameOf(car);
  const angle = isLegalAngle(action.angle, constants) ? action.angle : 0;
  return advance(frameOf(car), angle, car.direction * constants.step);
};
