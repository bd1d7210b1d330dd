/** Makes a Plan from what a tournament was given, and refuses one that cannot be played. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Budgets } from "../controllers/budget.js";
import { digest } from "../digest.js";
import type { ControllerSpec, Script } from "../launch.js";
import { refuse, within, type Result } from "../problem.js";
import { planSeating } from "../seating.js";
import type { Seats } from "../seats.js";
import { start, type Simulation } from "../simulation.js";
import { grouped, quoted } from "../words.js";
import { scenarioPath, sourcePath } from "./paths.js";
import { MAX_MATCHES, type Division, type Plan, type StoredRequest, type Seeds } from "./plan.js";
import { matchCount, matchesIn } from "./schedule.js";

export interface TournamentInput {
  readonly version: string;
  readonly seeds: Seeds;
  readonly budgets: Budgets;
  readonly divisions: readonly Division[];
  readonly against: StoredRequest | null;
  readonly submissions: readonly {
    readonly name: string;
    readonly id?: string;
    readonly script: Result<Script>;
  }[];
}

export const storedRequest = (role: string, spec: ControllerSpec): StoredRequest => ({
  role,
  spec,
  hash: digest(spec),
  source: sourcePath(spec),
});

/** Entries take the first role. */
export const entryRole = ({ roles }: Seats<unknown>): string => Object.keys(roles)[0];

export const divisionOf = (
  simulation: Simulation,
  seats: Seats<unknown>,
  name: string,
  options: { readonly scenario: unknown; readonly seed: number },
): Result<Division> =>
  E.flatMap(start(simulation, options), (world) => {
    const { scenario } = options;
    const roles = seats.list(world);
    const places = roles.filter((each) => each === entryRole(seats)).length;
    if (places === 0) return refuse(`this scenario has no "${entryRole(seats)}" seat for an entry`);
    const tableSize = seats.countField === undefined ? 1 : places;
    return E.right({ name, scenario, path: scenarioPath(name, scenario), roles, tableSize });
  });

/** Every match of a scenario has the same shape, so the first one speaks for all. */
const checkSeating = (simulation: Simulation, plan: Plan, division: Division): Result<unknown> => {
  const [match] = matchesIn(plan, division);
  return pipe(
    start(simulation, { scenario: division.scenario, seed: plan.seeds.first }),
    E.flatMap((world) => planSeating(simulation.seats, world, match?.requests ?? [])),
    within(division.name),
  );
};

const checkPlan = (simulation: Simulation, plan: Plan): Result<unknown> => {
  const names = plan.divisions.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined)
    return refuse(`--scenario: two are named ${quoted(twice)}; each needs a name of its own`);
  const count = matchCount(plan);
  if (count > MAX_MATCHES)
    return refuse(`that makes ${grouped(count)} matches; the limit is ${grouped(MAX_MATCHES)}`);
  return E.traverseArray((division: Division) => checkSeating(simulation, plan, division))(
    plan.divisions,
  );
};

export const planTournament = (
  simulation: Simulation,
  seats: Seats<unknown>,
  { submissions, ...given }: TournamentInput,
): Result<Plan> => {
  const role = entryRole(seats);
  const usual = seats.roles[role].default;
  const builtIn = usual === null ? null : storedRequest(role, { type: "builtIn", name: usual });
  const entries = submissions.map(({ name, id, script: read }) => ({
    name,
    id,
    request: E.map((script: Script) =>
      storedRequest(role, { type: "script", name, script, ...given.budgets }),
    )(read),
  }));
  const standIn = given.against?.role === role ? given.against : builtIn;
  const plan = { ...given, simulation: simulation.id, rules: simulation.rules, entries, standIn };
  return E.map(() => plan)(checkPlan(simulation, plan));
};

/** The likely slips that still make a valid tournament. */
export const cautions = (simulation: Simulation, plan: Plan, role: string): string[] => {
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
