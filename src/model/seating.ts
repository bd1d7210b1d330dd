/** Who sits where. Every command and the page plan their seats here, and `openTable` opens the plan. */
import * as E from "fp-ts/lib/Either.js";
import { MAX_SCRIPT_SEATS } from "./limits.js";
import { refuse, type Result } from "./problem.js";
import type { Role, Seats } from "./seats.js";
import { counted, grouped } from "./words.js";

/** All that planning needs to know of a controller's spec. */
export interface NamedSpec {
  readonly type: string;
  readonly name: string;
}

export interface BuiltInSpec {
  readonly type: "builtIn";
  readonly name: string;
}

export interface SeatRequest<Spec> {
  readonly role: string;
  /** Null keeps the seat for a person, or for the simulation's own rule. */
  readonly spec: Spec | null;
  /**
   * With it, the request is for that seat alone, and lapses if the seat has another role. Without
   * it, a role's requests fill its seats in order, and the last fills the rest.
   */
  readonly seat?: number;
}

export interface FilledSeat<Spec> {
  readonly seat: number;
  readonly role: string;
  readonly spec: Spec | BuiltInSpec;
  /** Which of the requests it answers, or null for a default. */
  readonly request: number | null;
}

/** The seats that have a controller, in seat order. */
export type Seating<Spec> = readonly FilledSeat<Spec>[];

/** Names the built-in for a seat that nobody asked for, or gives null to leave it without one. */
export type DefaultPicker = (role: Role, seat: number) => string | null;

const roleDefault: DefaultPicker = (role) => role.default;

/** Which request, if any, each seat goes to. */
const requestsBySeat = (
  roles: readonly string[],
  requests: readonly SeatRequest<unknown>[],
): Result<ReadonlyMap<number, number>> => {
  const granted = new Map<number, number>();
  const byRole = [...requests.keys()].filter((at) => requests[at].seat === undefined);
  for (const role of new Set(byRole.map((at) => requests[at].role))) {
    const queue = byRole.filter((at) => requests[at].role === role);
    const seats = [...roles.keys()].filter((seat) => roles[seat] === role);
    if (queue.length > seats.length)
      return refuse(
        `${counted(queue.length, "controller")} for the role "${role}", ` +
          `but this scenario has ${counted(seats.length, "such seat")}`,
      );
    seats.forEach((seat, place) => granted.set(seat, queue[Math.min(place, queue.length - 1)]));
  }
  requests.forEach(({ seat, role }, at) => {
    if (seat !== undefined && roles[seat] === role) granted.set(seat, at);
  });
  return E.right(granted);
};

const fillSeats = <World, Spec>(
  seats: Seats<World> | undefined,
  world: World,
  requestFor: (seat: number) => readonly [at: number, SeatRequest<Spec>] | undefined,
  pickDefault: DefaultPicker,
): Seating<Spec> =>
  seats?.list(world).flatMap((role, seat): FilledSeat<Spec>[] => {
    const granted = requestFor(seat);
    if (granted !== undefined) {
      const [request, { spec }] = granted;
      return spec === null ? [] : [{ seat, role, spec, request }];
    }
    const name = pickDefault(seats.roles[role], seat);
    return name === null ? [] : [{ seat, role, spec: { type: "builtIn", name }, request: null }];
  }) ?? [];

/** The plan when nobody asks for a seat, which is never refused. */
export const defaultSeating = <World>(
  seats: Seats<World> | undefined,
  world: World,
  pickDefault = roleDefault,
): Seating<never> => fillSeats<World, never>(seats, world, () => undefined, pickDefault);

/** Grants the requests, and gives each other seat its default. */
export const planSeating = <World, Spec extends NamedSpec>(
  seats: Seats<World> | undefined,
  world: World,
  requests: readonly SeatRequest<Spec>[],
  pickDefault = roleDefault,
): Result<Seating<Spec>> =>
  E.flatMap(requestsBySeat(seats?.list(world) ?? [], requests), (granted) => {
    const requestFor = (seat: number): readonly [number, SeatRequest<Spec>] | undefined => {
      const at = granted.get(seat);
      return at === undefined ? undefined : [at, requests[at]];
    };
    const seating = fillSeats(seats, world, requestFor, pickDefault);
    const users = seating.filter(({ spec }) => spec.type !== "builtIn").length;
    return users > MAX_SCRIPT_SEATS
      ? refuse(
          `${grouped(users)} seats would run scripts or programs; the limit is ${MAX_SCRIPT_SEATS}`,
        )
      : E.right(seating);
  });

/** The seats that were asked for, without the defaults. */
export const requestedSeats = <Spec>(seating: Seating<Spec>): Seating<Spec> =>
  seating.filter(({ request }) => request !== null);
