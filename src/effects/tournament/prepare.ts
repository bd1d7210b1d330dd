/** Reads all that the command names into a Plan, and refuses one that cannot be played. */
import { basename, parse } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { assignSeats } from "../../model/controllers/assignment.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import { isIndex, isSource } from "../../model/controllers/sources.js";
import { digest } from "../../model/digest.js";
import type { ControllerSpec, Script } from "../../model/launch.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import type { Seats } from "../../model/seats.js";
import { start, type Simulation } from "../../model/simulation.js";
import { scenarioPath, sourcePath } from "../../model/tournament/paths.js";
import { DEFAULT_SEEDS, MAX_MATCHES } from "../../model/tournament/plan.js";
import type { Division, Plan, Player, Seeds } from "../../model/tournament/plan.js";
import { matchCount, matchesIn } from "../../model/tournament/schedule.js";
import { grouped, printable, quoted } from "../../model/words.js";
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

const playerOf = (role: string, spec: ControllerSpec): Player => ({
  role,
  spec,
  hash: digest(spec),
  source: sourcePath(spec),
});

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

const readClass = async (path: string, starters: readonly string[]): Promise<Result<HandedIn>> => {
  const tree = treeAt(path);
  if (E.isLeft(tree)) return tree;
  const { isFolder } = tree.right;
  const file = basename(path);
  if (!isFolder && isSource(file)) return classOfOne(path, !isIndex(file), starters);
  const read = await readSubmissions(path, starters);
  return E.isRight(read) && read.right.entries.every(({ name }) => name === "index")
    ? classOfOne(path, !isFolder, starters)
    : read;
};

const readOpponent = async (
  seats: Seats<unknown>,
  given: string,
  budgets: Budgets,
): Promise<Result<{ readonly player: Player; readonly notes: readonly string[] }>> =>
  E.flatMap(
    await findController(seats, given, budgets),
    ({ occupants: [{ role, spec }], notes }) =>
      spec.type === "program"
        ? refuse("a program's answers need not repeat; name a built-in or a script")
        : E.right({ player: playerOf(role, spec), notes }),
  );

const readDivision = async (
  simulation: Simulation,
  seats: Seats<unknown>,
  given: string,
  seed: number,
): Promise<Division> => {
  const name = printable(parse(given).name.normalize());
  const scenario = orRefuse(await readScenario(simulation, given));
  const roles = seats.list(orRefuse(within(given)(start(simulation, { scenario, seed }))));
  const [role] = Object.keys(seats.roles);
  const places = roles.filter((each) => each === role).length;
  if (places === 0) orRefuse(refuse(`${given}: this scenario has no "${role}" seat for an entry`));
  const tableSize = seats.countField === undefined ? 1 : places;
  return { name, scenario, path: scenarioPath(name, scenario), roles, tableSize };
};

/** Every match of a scenario has the same shape, so the first one speaks for all. */
const checkSeating = (plan: Plan, division: Division): Result<unknown> => {
  const [match] = matchesIn(plan, division);
  return E.flatMap(assignSeats(division.roles, match?.players ?? []), (seating) => {
    const scripts = seating.filter(([, { spec }]) => spec.type === "script").length;
    return scripts > MAX_SCRIPT_SEATS
      ? refuse(`${grouped(scripts)} seats would run scripts; the limit is ${MAX_SCRIPT_SEATS}`)
      : E.right(seating);
  });
};

const checkPlan = (plan: Plan): void => {
  const names = plan.divisions.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined)
    orRefuse(refuse(`--scenario: two are named ${quoted(twice)}; each needs a name of its own`));
  const count = matchCount(plan);
  if (count > MAX_MATCHES)
    orRefuse(refuse(`that makes ${grouped(count)} matches; the limit is ${grouped(MAX_MATCHES)}`));
  for (const division of plan.divisions)
    orRefuse(within(division.name)(checkSeating(plan, division)));
};

/** The likely slips that still make a valid tournament. */
const cautions = (simulation: Simulation, plan: Plan, role: string): string[] => {
  const { entries, divisions, seeds, against } = plan;
  const firstSight = (scenario: unknown, seed: number): string =>
    digest(E.map(simulation.asks)(start(simulation, { scenario, seed })));
  const isSeedless = ({ scenario }: Division): boolean =>
    seeds.first < seeds.last &&
    firstSight(scenario, seeds.first) === firstSight(scenario, seeds.last);
  return [
    entries.some(({ name }) => name === "index") &&
      "one entry is named index; if these files are one submission, name its index file instead",
    against?.role === role &&
      simulation.seats?.countField === undefined &&
      `entries play alone in ${simulation.id}, so --against changes nothing`,
    ...divisions
      .filter(isSeedless)
      .map(
        ({ name }) =>
          `the scenario ${name} starts alike on the first and the last seed; a seeded one tells entries apart better`,
      ),
  ].filter((note) => note !== false);
};

export const prepare = async (
  simulation: Simulation,
  seats: Seats<unknown>,
  submissions: string,
  flags: PlanFlags,
): Promise<Prepared> => {
  const { version, seeds = DEFAULT_SEEDS } = flags;
  const budgets = budgetsOf(flags);
  const [[role, { default: usual, starter }]] = Object.entries(seats.roles);
  const divisions: Division[] = [];
  for (const given of flags.scenario ?? Object.keys(simulation.presets).slice(0, 1))
    divisions.push(await readDivision(simulation, seats, given, seeds.first));
  const opponent =
    flags.against === undefined
      ? null
      : orRefuse(within("--against")(await readOpponent(seats, flags.against, budgets)));
  const against = opponent?.player ?? null;
  const builtIn = usual === null ? null : playerOf(role, { type: "builtIn", name: usual });
  const standIn = against?.role === role ? against : builtIn;

  const handedIn = orRefuse(await readClass(submissions, [starter]));
  const entries = handedIn.entries.map(({ name, id, script: read }) => ({
    name,
    id,
    player: E.map((script: Script) => playerOf(role, { type: "script", name, script, ...budgets }))(
      read,
    ),
  }));
  const { id, rules } = simulation;
  const plan = {
    version,
    simulation: id,
    rules,
    divisions,
    seeds,
    budgets,
    entries,
    against,
    standIn,
  };
  checkPlan(plan);
  const notes = [
    ...handedIn.notes,
    ...(opponent?.notes ?? []),
    ...cautions(simulation, plan, role),
  ];
  return { plan, notes };
};
