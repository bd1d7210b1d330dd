/** Reads what the controller flags name, and works out who sits where. It starts nobody. */
import { existsSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { isObject } from "../../model/codec.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import { startersOf } from "../../model/controllers/starters.js";
import type { ControllerSpec, NativeSpec } from "../../model/launch.js";
import { openingFor, requestsFor, roleIn, usualRole, type Playable } from "../../model/playable.js";
import { refuse, within, type Result } from "../../model/problem.js";
import {
  defaultSeating,
  planSeating,
  type Seating,
  type SeatRequest,
} from "../../model/seating.js";
import type { Seats } from "../../model/seats.js";
import * as sim from "../../model/simulation.js";
import { counted, unknownName } from "../../model/words.js";
import type { ControllerFlags } from "./flags.js";

export type FlagSpec = ControllerSpec | NativeSpec;

/** What one flag, or one entry, asks for. */
export interface FlagRequest extends SeatRequest<FlagSpec> {
  readonly spec: FlagSpec;
}

interface Found {
  readonly requests: readonly FlagRequest[];
  /** The paths on the disk that were read. */
  readonly inputs: readonly string[];
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

export interface LineUp extends Omit<Found, "requests"> {
  readonly opening: sim.Opening;
  readonly seating: Seating<FlagSpec>;
}

export const EXEC = "exec:";

const noSeats = ({ id }: sim.Simulation): Result<never> =>
  refuse(`${id} has no seats for controllers`);

const alone = (request: FlagRequest): Found => ({ requests: [request], inputs: [], notes: [] });

/** One `--controller`: `[role=]` and then a built-in's name, a path or `exec:COMMAND`. */
export const findController = async (
  playable: Playable,
  given: string,
  flags: ControllerFlags,
): Promise<Result<Found>> => {
  const { simulation, task } = playable;
  if (simulation.seats === undefined) return noSeats(simulation);
  const { roles } = simulation.seats;
  const prefixed = existsSync(given) ? null : /^([\w-]+)=(.*)$/s.exec(given);
  const [, role = usualRole(playable), name = given] = prefixed ?? [];
  if (!Object.hasOwn(roles, role)) return refuse(unknownName("role", role, Object.keys(roles)));
  const builtIns = Object.keys(roles[role].builtIns);
  if (builtIns.includes(name)) return E.right(alone({ role, spec: { type: "builtIn", name } }));
  if (name.trim() === EXEC) return refuse(`expected a command after ${EXEC}`);
  if (name.startsWith(EXEC))
    return E.right(
      alone({ role, spec: { type: "program", name, startSeconds: flags.startTimeout } }),
    );
  if (!/[./\\]/.test(name) && !existsSync(name))
    return refuse(unknownName(`built-in ${role}`, name, builtIns));

  const { readScript } = await import("./discovery/scripts.js");
  return pipe(
    await readScript(name, startersOf(roleIn(task, role, roles[role]))),
    E.map(({ folder, inputs, notes, ...read }) => {
      const spec: FlagSpec = flags.trust
        ? { type: "trusted", ...read, folder }
        : { type: "script", ...read, ...budgetsOf(flags) };
      return { requests: [{ role, spec }], inputs, notes };
    }),
  );
};

const findEntries = async (
  roles: Seats<unknown>["roles"],
  path: string,
  budgets: Budgets,
): Promise<Result<Found>> => {
  const [role] = Object.keys(roles);
  const { readSubmissions } = await import("./discovery/submissions.js");
  return E.flatMap(
    await readSubmissions(path, startersOf(roles[role])),
    ({ entries, notes, inputs }) => {
      const requests = entries.flatMap(({ name, script }): FlagRequest[] =>
        E.isLeft(script)
          ? []
          : [{ role, spec: { type: "script", name, script: script.right, ...budgets } }],
      );
      const problems = entries.flatMap(({ name, script }) =>
        E.isLeft(script) ? [`${name} has no seat: ${script.left.message}`] : [],
      );
      return requests.length === 0
        ? refuse(`${path}: no submission can be read; ${problems[0]}`)
        : E.right({ requests, inputs, notes: [...notes, ...problems] });
    },
  );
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
    E.bind("opening", ({ requests: { length } }) =>
      E.flatMap(sim.scenarioOf(simulation, options.scenario), (given) => {
        const scenario = isObject(given) && { ...given, [countField]: length };
        const opened = sim.opening(simulation, { ...options, scenario });
        return within(counted(length, "entry", "entries"))(opened);
      }),
    ),
  );
};

const seatAll = (
  playable: Playable,
  opening: sim.Opening,
  found: readonly Found[],
): Result<LineUp> =>
  pipe(
    planSeating(
      playable.simulation.seats,
      opening.world,
      requestsFor(
        playable,
        opening.world,
        found.flatMap(({ requests }) => requests),
      ),
    ),
    within("--controller"),
    E.map((seating) => ({
      opening,
      seating,
      inputs: found.flatMap(({ inputs }) => inputs),
      notes: found.flatMap(({ notes }) => notes),
    })),
  );

export const lineUp = async (
  playable: Playable,
  options: sim.StartOptions,
  flags: ControllerFlags,
): Promise<Result<LineUp>> => {
  const { simulation, task } = playable;
  const { seats } = simulation;
  const { controller = [], entries } = flags;
  if (controller.length === 0 && entries === undefined)
    return pipe(
      openingFor(playable, options),
      E.map((opening) => ({
        opening,
        seating: defaultSeating(seats, opening.world),
        inputs: [],
        notes: [],
      })),
    );
  if (seats === undefined) return noSeats(simulation);

  const named = await Promise.all(
    controller.map((given) => findController(playable, given, flags)),
  );
  const found = within("--controller")(E.sequenceArray(named));
  if (E.isLeft(found)) return found;
  if (entries === undefined)
    return E.flatMap(openingFor(playable, options), (opening) =>
      seatAll(playable, opening, found.right),
    );

  if (task !== null)
    return refuse(
      "--entries: a task is for one controller; rank a class on it with tickfold tournament",
    );
  const [firstRole] = Object.keys(seats.roles);
  if (found.right.some(({ requests }) => requests[0].role === firstRole))
    return refuse(`--entries fills every "${firstRole}" seat, which leaves none for --controller`);
  return E.flatMap(
    within("--entries")(await withEntries(simulation, seats, options, entries, flags)),
    (entered) => seatAll(playable, entered.opening, [entered, ...found.right]),
  );
};
