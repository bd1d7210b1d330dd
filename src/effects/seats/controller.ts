import type { Answer } from "../../model/answer.js";
import { seedRandom } from "../../model/random.js";
import type { BuiltIn, Role, Seats } from "../../model/seats.js";

/** Whatever fills one seat: a built-in, a script, a program or a socket. */
export interface Controller {
  /** Never throws or rejects: a failure is an Answer too. */
  ask(observation: unknown): Answer | Promise<Answer>;
  /** Ends whatever it started. */
  close(): void;
}

/** The controllers of a run, by seat. */
export type Table = ReadonlyMap<number, Controller>;

export const closeTable = (table: Table): void => table.forEach((seated) => seated.close());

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

/** The built-ins that `pick` names, in every seat that is not `taken`. By default, each role's own. */
export const builtInTable = <World>(
  seats: Seats<World> | undefined,
  { world, seed }: { readonly world: World; readonly seed: number },
  taken: { has(seat: number): boolean } = new Set(),
  pick: (role: Role) => string | null = (role) => role.default,
): Table =>
  new Map(
    seats?.list(world).flatMap((roleName, seat) => {
      const role = seats.roles[roleName];
      const name = taken.has(seat) ? null : pick(role);
      return name === null ? [] : [[seat, builtInController(role.builtIns[name], seed, seat)]];
    }),
  );
