/** Reads all that the command names, and has it planned. */
import { basename, parse } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import { startersOf } from "../../model/controllers/discovery/given-out.js";
import { INDEX_NAMES, isIndex, isSource } from "../../model/controllers/sources.js";
import { playableOf } from "../../model/playable.js";
import { refuse, within, type Result } from "../../model/problem.js";
import type { Seats } from "../../model/seats.js";
import type { Simulation } from "../../model/simulation.js";
import {
  DEFAULT_SEEDS,
  type Division,
  type Plan,
  type StoredRequest,
  type Seeds,
} from "../../model/tournament/plan.js";
import {
  cautions,
  divisionOf,
  entryRole,
  planTournament,
  storedRequest,
} from "../../model/tournament/planning.js";
import { printable } from "../../model/words.js";
import { readScenario } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import { treeAt } from "../controllers/discovery/file-tree.js";
import { findController } from "../controllers/line-up.js";
import { readScript } from "../controllers/discovery/scripts.js";
import { readSubmissions, type Submissions } from "../controllers/discovery/submissions.js";

export interface PlanFlags extends Partial<Budgets> {
  readonly version: string;
  readonly scenario?: readonly string[];
  readonly seeds?: Seeds;
  readonly against?: string;
}

export interface Prepared {
  readonly plan: Plan;
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

type HandedIn = Pick<Submissions, "entries" | "notes">;

/** One controller is a class of one, under the name that it would have in the whole class. */
const classOfOne = async (
  path: string,
  isOneFile: boolean,
  starters: readonly string[],
): Promise<Result<HandedIn>> =>
  pipe(
    await readScript(path, starters),
    E.map(({ name, script, notes }) => ({
      entries: [{ name: printable(isOneFile ? parse(name).name : name), script: E.right(script) }],
      notes,
    })),
  );

/** An index at the top makes the folder one student's, and is no student's name. */
const isIndexEntry = ({ name, script }: HandedIn["entries"][number]): boolean =>
  INDEX_NAMES.includes(name) && (E.isLeft(script) || isIndex(script.right.entry));

const readClass = async (path: string, starters: readonly string[]): Promise<Result<HandedIn>> => {
  const tree = treeAt(path);
  if (E.isLeft(tree)) return tree;
  const { isFolder } = tree.right;
  const file = basename(path);
  if (!isFolder && isSource(file)) return classOfOne(path, !isIndex(file), starters);
  const read = await readSubmissions(path, starters);
  return E.isRight(read) && read.right.entries.every(isIndexEntry)
    ? classOfOne(path, !isFolder, starters)
    : read;
};

const readOpponent = async (
  simulation: Simulation,
  given: string,
  budgets: Budgets,
): Promise<Result<{ readonly request: StoredRequest; readonly notes: readonly string[] }>> =>
  E.flatMap(
    await findController(playableOf(simulation), given, budgets),
    ({ requests: [{ role, spec }], notes }) =>
      spec.type === "program" || spec.type === "trusted"
        ? refuse("a program's answers need not repeat; name a built-in or a script")
        : E.right({ request: storedRequest(role, spec), notes }),
  );

const readDivision = async (
  simulation: Simulation,
  seats: Seats<unknown>,
  given: string,
  seed: number,
): Promise<Division> => {
  const name = printable(parse(given).name.normalize());
  const scenario = orRefuse(await readScenario(simulation, given));
  return orRefuse(within(given)(divisionOf(simulation, seats, name, { scenario, seed })));
};

export const prepare = async (
  simulation: Simulation,
  seats: Seats<unknown>,
  path: string,
  flags: PlanFlags,
): Promise<Prepared> => {
  const { version, seeds = DEFAULT_SEEDS } = flags;
  const [budgets, role] = [budgetsOf(flags), entryRole(seats)];
  const divisions: Division[] = [];
  for (const given of flags.scenario ?? Object.keys(simulation.presets).slice(0, 1))
    divisions.push(await readDivision(simulation, seats, given, seeds.first));
  const opponent =
    flags.against === undefined
      ? null
      : orRefuse(within("--against")(await readOpponent(simulation, flags.against, budgets)));
  const { entries: submissions, notes } = orRefuse(
    await readClass(path, startersOf(seats.roles[role])),
  );
  const against = opponent?.request ?? null;
  const input = { version, seeds, budgets, divisions, against, submissions };
  const plan = orRefuse(planTournament(simulation, seats, input));
  return {
    plan,
    notes: [...notes, ...(opponent?.notes ?? []), ...cautions(simulation, plan, role)],
  };
};
