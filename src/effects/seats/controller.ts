import type { Answer, Fault } from "../../model/answer.js";
import { seedRandom } from "../../model/random.js";
import type { BuiltIn, Role, Seated, Seats } from "../../model/seats.js";

/** What a controller leaves after its last turn. */
export interface Parting {
  readonly log: readonly string[];
  /** A fault that came to light too late to be a message of the run. */
  readonly fault?: Fault;
}

/** Whatever fills one seat: a built-in, a script, a program or a socket. */
export interface Controller {
  /** Its own failure is an Answer too. It throws or rejects only if the machine fails it. */
  ask(observation: unknown): Answer | Promise<Answer>;
  /** Lets it end by itself once the run is over. It never rejects, and `close` still follows. */
  finish?(): Promise<Parting | undefined>;
  /** Ends whatever it started, at once. */
  close(): void;
}

/** The controllers of a run, by seat. */
export type Table = ReadonlyMap<number, Controller>;

export const closeTable = (table: Table): void => table.forEach((seated) => seated.close());

/** Lets all the controllers finish, side by side. The partings are in the table's order. */
export const finishTable = async (
  table: Table,
): Promise<(Parting & { readonly seat: number })[]> => {
  const partings = [...table].map(async ([seat, seated]) => {
    const parting = await seated.finish?.();
    return parting === undefined ? [] : [{ ...parting, seat }];
  });
  return (await Promise.all(partings)).flat();
};

/** A fresh instance of a built-in, with a random stream of the seat's own. */
export const builtInController = (builtIn: BuiltIn, seed: number, seat: number): Controller => {
  let memory = builtIn.start(seedRandom(seed, seat + 1));
  return {
    ask: (observation) => {
      const [remembered, action] = builtIn.act(memory, observation);
      memory = remembered;
      return { action };
    },
    close: () => undefined,
  };
};

/** The built-in for each seat that is not `taken`: the role's default, unless `pick` says another. */
export const defaultSeating = <World>(
  seats: Seats<World> | undefined,
  world: World,
  taken: { has(seat: number): boolean } = new Set(),
  pick: (role: Role) => string | null = (role) => role.default,
): Seated[] =>
  seats?.list(world).flatMap((role, seat) => {
    const name = taken.has(seat) ? null : pick(seats.roles[role]);
    return name === null ? [] : [{ seat, name }];
  }) ?? [];

/** Fresh instances of the built-ins that are seated. By default, each role's own in every seat. */
export const builtInTable = <World>(
  seats: Seats<World> | undefined,
  { world, seed }: { readonly world: World; readonly seed: number },
  seated: readonly Seated[] = defaultSeating(seats, world),
): Table => {
  const roles = seats?.list(world).map((role) => seats.roles[role]) ?? [];
  return new Map(
    seated.map(({ seat, name }) => [
      seat,
      builtInController(roles[seat].builtIns[name], seed, seat),
    ]),
  );
};
