import { counted } from "../words.js";
import { isFree, isParked, type Car, type World } from "./world.js";

export interface Placing {
  readonly seat: number;
  /** From 1. Cars that parked in the same turn share a rank, and so do all that are not parked. */
  readonly rank: number;
  readonly parkedAt: number | null;
}

export type Ending = "allParked" | "spotsTaken" | "timeUp";

export interface Outcome {
  readonly result: "finished";
  readonly reason: Ending;
  /** Best first. */
  readonly ranking: readonly Placing[];
}

const parkingTurn = (car: Car): number => car.parkedAt ?? Infinity;

export const ranking = ({ cars }: World): readonly Placing[] =>
  cars
    .map((car, seat) => ({
      seat,
      rank: 1 + cars.filter((other) => parkingTurn(other) < parkingTurn(car)).length,
      parkedAt: car.parkedAt,
    }))
    .sort((a, b) => a.rank - b.rank);

export const ending = (world: World): Ending | null => {
  if (world.cars.every(isParked)) return "allParked";
  if (!world.spots.some(isFree)) return "spotsTaken";
  return world.turn >= world.constants.timeLimit ? "timeUp" : null;
};

export const outcome = (world: World): Outcome | null => {
  const reason = ending(world);
  return reason === null ? null : { result: "finished", reason, ranking: ranking(world) };
};

/** The turns that a car had to spare, counting the one in which it parked. Unparked, it has 0. */
export const scores = ({ cars, constants }: World): readonly number[] =>
  cars.map(({ parkedAt }) => (parkedAt === null ? 0 : constants.timeLimit + 1 - parkedAt));

export const whyNotParked = (world: World, seat: number): string => {
  const { resets } = world.cars[seat];
  const when = ending(world) === "timeUp" ? "time was up" : "the last spot was taken";
  const setbacks = resets > 0 ? `, after ${counted(resets, "reset")}` : "";
  return `It had not parked when ${when} in turn ${world.turn}${setbacks}.`;
};
