import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../problem.js";
import { counted } from "../words.js";

/**
 * Who takes which seat, in seat order. `roles` gives each seat's role. A role's controllers fill its
 * seats in order, and the last fills the rest.
 */
export const assignSeats = <Who extends { readonly role: string }>(
  roles: readonly string[],
  wanted: readonly Who[],
): Result<readonly (readonly [seat: number, who: Who])[]> => {
  const assigned: (readonly [number, Who])[] = [];
  for (const role of new Set(wanted.map((who) => who.role))) {
    const queue = wanted.filter((who) => who.role === role);
    const seats = [...roles.keys()].filter((seat) => roles[seat] === role);
    if (queue.length > seats.length)
      return refuse(
        `${counted(queue.length, "controller")} for the role "${role}", ` +
          `but this scenario has ${counted(seats.length, "such seat")}`,
      );
    seats.forEach((seat, index) => assigned.push([seat, queue[Math.min(index, queue.length - 1)]]));
  }
  return E.right(assigned.sort(([a], [b]) => a - b));
};
