/** Makes a Plan from what a tournament was given, and refuses one that cannot be played. */
import * as E from "fp-ts/lib/Either.js";
import { lineUpMatch } from "../batch/line-up.js";
import { storedRequest, type Setup } from "../batch/match.js";
import { checkCount } from "../batch/shard.js";
import { digest } from "../digest.js";
import type { Script } from "../launch.js";
import { firstRepeat } from "../lists.js";
import { openingFor, usualRole, type Playable } from "../playable.js";
import { refuse, within, type Result } from "../problem.js";
import type { Seats } from "../seats.js";
import type { Opening, Simulation } from "../simulation.js";
import { quoted } from "../words.js";
import type { Division, Plan } from "./plan.js";
import { matchCount, matchesIn } from "./schedule.js";

export interface TournamentInput extends Omit<Plan, "entries" | "standIn"> {
  readonly submissions: readonly {
    readonly name: string;
    readonly id?: string;
    readonly script: Result<Script>;
  }[];
}

export const seatsOf = ({ id, seats }: Simulation): Result<Seats<unknown>> =>
  seats ? E.right(seats) : refuse(`${id} has no seats for controllers, so it has no tournament`);

/** A task scores one seat, and a scenario's count of seats is of its first role. */
const doEntriesMeet = (playable: Playable, role: string): boolean =>
  playable.task === null &&
  playable.simulation.seats?.countField !== undefined &&
  role === usualRole(playable);

export const divisionOf = (
  playable: Playable,
  role: string,
  setup: Setup,
  seed: number,
): Result<Division> =>
  E.flatMap(openingFor(playable, { scenario: setup.scenario, seed }), ({ world }) => {
    const places = playable.simulation.seats?.list(world).filter((each) => each === role).length;
    if (!places) return refuse(`this scenario has no "${role}" seat for an entry`);
    return E.right({ ...setup, tableSize: doEntriesMeet(playable, role) ? places : 1 });
  });

/** Every match of a scenario has the same shape, so the first one speaks for all. */
const checkSeating = (playable: Playable, plan: Plan, division: Division): Result<unknown> => {
  const [match] = matchesIn(plan, division);
  return match ? within(division.name)(lineUpMatch(playable, match)) : E.right(undefined);
};

const checkPlan = (playable: Playable, plan: Plan): Result<unknown> => {
  const twice = firstRepeat(plan.divisions, ({ name }) => name)?.name;
  if (twice !== undefined)
    return refuse(`--scenario: two are named ${quoted(twice)}; each needs a name of its own`);
  return E.flatMap(checkCount(matchCount(plan)), () =>
    E.traverseArray((division: Division) => checkSeating(playable, plan, division))(plan.divisions),
  );
};

export const planTournament = (
  playable: Playable,
  seats: Seats<unknown>,
  { submissions, ...given }: TournamentInput,
): Result<Plan> => {
  const { role, budgets, against } = given;
  const usual = seats.roles[role].default;
  const builtIn = usual === null ? null : storedRequest(role, { type: "builtIn", name: usual });
  const entries = submissions.map(({ name, id, script: read }) => ({
    name,
    id,
    request: E.map((script: Script) =>
      storedRequest(role, { type: "script", name, script, ...budgets }),
    )(read),
  }));
  const plan = { ...given, entries, standIn: against?.role === role ? against : builtIn };
  return E.as(checkPlan(playable, plan), plan);
};

/** The likely slips that still make a valid tournament. */
export const cautions = (playable: Playable, plan: Plan): string[] => {
  const { simulation, task } = playable;
  const { entries, divisions, seeds, against, role } = plan;
  const firstSight = (scenario: unknown, seed: number): string =>
    digest(
      E.map(({ world }: Opening) => simulation.asks(world))(
        openingFor(playable, { scenario, seed }),
      ),
    );
  const isSeedless = ({ scenario }: Division): boolean =>
    seeds.first < seeds.last &&
    firstSight(scenario, seeds.first) === firstSight(scenario, seeds.last);
  const lead = usualRole(playable);
  return [
    entries.some(({ name }) => name === "index") &&
      "one entry is named index; if these files are one submission, name its index file instead",
    against?.role === role &&
      task === null &&
      !doEntriesMeet(playable, role) &&
      `entries play alone in ${simulation.id}, so --against changes nothing`,
    role !== lead &&
      against?.role !== lead &&
      simulation.seats?.roles[lead].default === null &&
      `no controller takes the role "${lead}"; --against names one`,
    // A task's first sight may be only empty sensors, which say nothing of the map.
    ...(task === null && role === lead ? divisions : [])
      .filter(isSeedless)
      .map(
        ({ name }) =>
          `the scenario ${name} starts alike on the first and the last seed; a seeded one tells entries apart better`,
      ),
  ].filter((note) => note !== false);
};
