/** The open controllers of a run. */
import { askBuiltIn, type Memories } from "../../model/built-in.js";
import type { BuiltInSpec, NamedSpec, Seating } from "../../model/seating.js";
import type { BuiltIn, Seats } from "../../model/seats.js";
import type { Controller, Parting } from "./controller.js";
import { untilFault } from "./lifetime.js";

/** By seat. */
export type Table = ReadonlyMap<number, Controller>;

/** Starts a controller that is no built-in. The page, Node and the testing kit each have their own. */
export type Starter<Spec> = (
  spec: Exclude<Spec, BuiltInSpec>,
  seed: number,
  seat: number,
) => Controller | Promise<Controller>;

/** A fresh instance of a built-in. */
export const builtInController = (builtIn: BuiltIn, seed: number, seat: number): Controller => {
  let memories: Memories = {};
  return {
    ask: (observation) => {
      const [after, answer] = askBuiltIn(builtIn, memories, seed, { seat, observation });
      memories = after;
      return answer;
    },
    close: () => undefined,
  };
};

const isUsers = <Spec extends NamedSpec>(
  spec: Spec | BuiltInSpec,
): spec is Exclude<Spec, BuiltInSpec> => spec.type !== "builtIn";

const noStarter = ({ name }: NamedSpec): never => {
  throw new Error(`${name} cannot run here`);
};

/** A fresh controller for each seat of a plan. Each starts when it is first asked. */
export const openTable = <World, Spec extends NamedSpec>(
  seats: Seats<World> | undefined,
  seating: Seating<Spec>,
  seed: number,
  start: Starter<Spec> = noStarter,
): Table =>
  new Map(
    seats &&
      seating.map(({ seat, role, spec }) => [
        seat,
        isUsers(spec)
          ? untilFault(() => start(spec, seed, seat))
          : builtInController(seats.roles[role].builtIns[spec.name], seed, seat),
      ]),
  );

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
