import * as c from "../codec.js";
import { HeldKeys } from "../keys.js";
import { FaultReason } from "../message.js";
import { BAY, Constants, MAX_LISTED, POSE, Pose } from "./scenario.js";

/** Forwards, still or backwards. */
export const Direction = c.choice(1, 0, -1);
export type Direction = c.TypeOf<typeof Direction>;

/** What a driver does with one turn. Null waits. */
export const Action = c.union(
  c.struct({ type: c.choice("move"), angle: c.number() }),
  c.struct({ type: c.choice("changeDirection"), direction: Direction }),
  c.struct({ type: c.choice("claim"), spot: c.integer() }),
  c.choice(null),
);
export type Action = c.TypeOf<typeof Action>;

/** Why a car was sent back, and where it was at the time. `other` is the seat that it met. */
const Mishap = c.union(
  c.struct({ type: c.choice("collision"), at: Pose, other: c.integer(0) }),
  c.struct({ type: c.choice("outside"), at: Pose }),
);
export type Mishap = c.TypeOf<typeof Mishap>;

const Car = c.struct({
  ...POSE,
  direction: Direction,
  parkedAt: c.nullable(c.integer(1)),
  resets: c.integer(0),
  start: Pose,
  lastReset: c.nullable(c.struct({ turn: c.integer(1), cause: Mishap })),
  /** Whether its move in the last turn asked for more than the turn limit. */
  oversteered: c.boolean,
  /** Its driver's answer for the coming turn. Null while that is owed. */
  answer: c.nullable(c.struct({ action: Action })),
  fault: c.nullable(FaultReason),
});
export type Car = c.TypeOf<typeof Car>;

const Spot = c.struct({ ...BAY, takenBy: c.nullable(c.integer(0)) });
export type Spot = c.TypeOf<typeof Spot>;

export const World = c.struct({
  /** The turns played so far. */
  turn: c.integer(0),
  constants: Constants,
  cars: c.list(Car, 1, MAX_LISTED),
  spots: c.list(Spot, 1, MAX_LISTED),
  held: HeldKeys,
  /** The keys pressed since the last turn, so that a tap between two ticks still counts. */
  tapped: HeldKeys,
});
export type World = c.TypeOf<typeof World>;

export const isParked = (car: Car): boolean => car.parkedAt !== null;
export const isFree = (spot: Spot): boolean => spot.takenBy === null;
export const wasReset = (world: World, car: Car): boolean => car.lastReset?.turn === world.turn;

/** Whether its driver is still in the game, having neither parked nor failed. */
export const isDriven = (car: Car): boolean => !isParked(car) && car.fault === null;

export const owesAnswer = (car: Car): boolean => isDriven(car) && car.answer === null;
