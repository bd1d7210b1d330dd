/** The ranking in words, for the board, the panel and the verdict. */
import { carName } from "../../model/cars/events.js";
import { ranking } from "../../model/cars/ranking.js";
import type { Car, World } from "../../model/cars/world.js";
import { clipped, counted } from "../../model/words.js";

export type Names = Readonly<Record<number, string>>;

const LONGEST_NAME = 24;

/**
 * Seat 0 is a person's if it has no controller, and no controller has put it out. With no names at
 * all, that cannot be told.
 */
export const isPerson = (world: World, names: Names, seat: number): boolean =>
  seat === 0 &&
  !(0 in names) &&
  world.cars[0].fault === null &&
  (world.cars.length === 1 || Object.keys(names).length > 0);

export const driverName = (world: World, names: Names, seat: number): string =>
  isPerson(world, names, seat) ? "You" : clipped(names[seat] || carName(seat), LONGEST_NAME);

const statusOf = ({ parkedAt, fault, resets }: Car): string => {
  if (parkedAt !== null) return `turn ${parkedAt}`;
  if (fault !== null) return "out";
  return resets > 0 ? counted(resets, "reset") : "";
};

export interface Standing {
  readonly seat: number;
  /** A dash until the car has parked. */
  readonly place: string;
  readonly name: string;
  readonly status: string;
}

export const standings = (world: World, names: Names): readonly Standing[] =>
  ranking(world).map(({ seat, rank, parkedAt }) => ({
    seat,
    place: parkedAt === null ? "–" : String(rank),
    name: driverName(world, names, seat),
    status: statusOf(world.cars[seat]),
  }));
