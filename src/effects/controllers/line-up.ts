/** Reads what the controller flags name, and works out who sits where. It starts nobody. */
import { existsSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { isObject } from "../../model/codec.js";
import { assignSeats } from "../../model/controllers/assignment.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import type { ControllerSpec } from "../../model/launch.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import type { Seats } from "../../model/seats.js";
import * as sim from "../../model/simulation.js";
import { counted, grouped, unknownName } from "../../model/words.js";
import type { ControllerFlags } from "./flags.js";

/** Whoever a flag names. A script with `trustedIn` runs natively, from that folder. */
export interface Occupant {
  readonly role: string;
  readonly spec: ControllerSpec | { readonly type: "program"; readonly name: string };
  readonly trustedIn?: string;
}

interface Found {
  readonly occupants: readonly Occupant[];
  /** The paths on the disk that were read. */
  readonly inputs: readonly string[];
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

export interface LineUp extends Omit<Found, "occupants"> {
  readonly opening: sim.Opening;
  readonly seating: readonly (readonly [seat: number, Occupant])[];
}

export const EXEC = "exec:";

const alone = (occupant: Occupant): Found => ({ occupants: [occupant], inputs: [], notes: [] });

/** One `--controller`: `[role=]` and then a built-in's name, a path or `exec:COMMAND`. */
export const findController = async (
  { roles }: Seats<unknown>,
  given: string,
  flags: ControllerFlags,
): Promise<Result<Found>> => {
  const prefixed = existsSync(given) ? null : /^([\w-]+)=(.*)$/s.exec(given);
  const [, role = Object.keys(roles)[0], name = given] = prefixed ?? [];
  if (!Object.hasOwn(roles, role)) return refuse(unknownName("role", role, Object.keys(roles)));
  const builtIns = Object.keys(roles[role].builtIns);
  if (builtIns.includes(name)) return E.right(alone({ role, spec: { type: "builtIn", name } }));
  if (name.trim() === EXEC) return refuse(`expected a command after ${EXEC}`);
  if (name.startsWith(EXEC)) return E.right(alone({ role, spec: { type: "program", name } }));
  if (!/[./\\]/.test(name) && !existsSync(name))
    return refuse(unknownName(`built-in ${role}`, name, builtIns));

  const { readScript } = await import("./discovery/scripts.js");
  return pipe(
    await readScript(name, [roles[role].starter]),
    E.map(({ folder, inputs, notes, ...read }) => {
      const spec = { type: "script", ...read, ...budgetsOf(flags) } as const;
      const occupant = { role, spec, trustedIn: flags.trust ? folder : undefined };
      return { occupants: [occupant], inputs, notes };
    }),
  );
};

const findEntries = async (
  roles: Seats<unknown>["roles"],
  path: string,
  budgets: Budgets,
): Promise<Result<Found>> => {
  const [[role, { starter }]] = Object.entries(roles);
  const { readSubmissions } = await import("./discovery/submissions.js");
  return E.flatMap(await readSubmissions(path, [starter]), ({ entries, notes, inputs }) => {
    const occupants = entries.flatMap(({ name, script }): Occupant[] =>
      E.isLeft(script)
        ? []
        : [{ role, spec: { type: "script", name, script: script.right, ...budgets } }],
    );
    const problems = entries.flatMap(({ name, script }) =>
      E.isLeft(script) ? [`${name} has no seat: ${script.left.message}`] : [],
    );
    return occupants.length === 0
      ? refuse(`${path}: no submission can be read; ${problems[0]}`)
      : E.right({ occupants, inputs, notes: [...notes, ...problems] });
  });
};

/** The class takes the first role's seats, and the scenario gets as many as there are entries. */
const withEntries = async (
  simulation: sim.Simulation,
  { roles, countField }: Seats<unknown>,
  options: sim.StartOptions,
  path: string,
  flags: ControllerFlags,
): Promise<Result<Found & { readonly opening: sim.Opening }>> => {
  if (countField === undefined)
    return refuse(`entries do not meet in ${simulation.id}; rank them with tickfold tournament`);
  if (flags.trust) return refuse("submissions always run in the sandbox; leave out --trust");
  return pipe(
    await findEntries(roles, path, budgetsOf(flags)),
    E.bind("opening", ({ occupants: { length } }) =>
      E.flatMap(sim.scenarioOf(simulation, options.scenario), (given) => {
        const scenario = isObject(given) && { ...given, [countField]: length };
        const opened = sim.opening(simulation, { ...options, scenario });
        return within(counted(length, "entry", "entries"))(opened);
      }),
    ),
  );
};

const seatAll = (seats: Seats<unknown>, opening: sim.Opening, found: readonly Found[]) =>
  pipe(
    assignSeats(
      seats.list(opening.world),
      found.flatMap(({ occupants }) => occupants),
    ),
    within("--controller"),
    E.flatMap((seating): Result<LineUp> => {
      const scripts = seating.filter(([, { spec }]) => spec.type !== "builtIn").length;
      if (scripts > MAX_SCRIPT_SEATS)
        return refuse(
          `${grouped(scripts)} seats would run scripts or programs; the limit is ${MAX_SCRIPT_SEATS}`,
        );
      const inputs = found.flatMap((each) => each.inputs);
      return E.right({ opening, seating, inputs, notes: found.flatMap((each) => each.notes) });
    }),
  );

export const lineUp = async (
  simulation: sim.Simulation,
  options: sim.StartOptions,
  flags: ControllerFlags,
): Promise<Result<LineUp>> => {
  const { seats } = simulation;
  const { controller = [], entries } = flags;
  if (controller.length === 0 && entries === undefined)
    return pipe(
      sim.opening(simulation, options),
      E.map((opening) => ({ opening, seating: [], inputs: [], notes: [] })),
    );
  if (seats === undefined) return refuse(`${simulation.id} has no seats for controllers`);

  const named = await Promise.all(controller.map((given) => findController(seats, given, flags)));
  const found = within("--controller")(E.sequenceArray(named));
  if (E.isLeft(found)) return found;
  if (entries === undefined)
    return E.flatMap(sim.opening(simulation, options), (opening) =>
      seatAll(seats, opening, found.right),
    );

  const [firstRole] = Object.keys(seats.roles);
  if (found.right.some(({ occupants }) => occupants[0].role === firstRole))
    return refuse(`--entries fills every "${firstRole}" seat, which leaves none for --controller`);
  return E.flatMap(
    within("--entries")(await withEntries(simulation, seats, options, entries, flags)),
    (entered) => seatAll(seats, entered.opening, [entered, ...found.right]),
  );
};
