/** Reads all that the command names, and has it planned. */
import { parse } from "node:path";
import type { Subject } from "../../model/batch/match.js";
import { scenarioPath } from "../../model/batch/paths.js";
import { DEFAULT_SEEDS, type Seeds } from "../../model/batch/seeds.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import { startersOf } from "../../model/controllers/starters.js";
import { roleIn, type Playable } from "../../model/playable.js";
import { within } from "../../model/problem.js";
import type { Division, Plan } from "../../model/tournament/plan.js";
import { checkedRole } from "../../model/playable.js";
import { cautions, divisionOf } from "../../model/tournament/planning.js";
import { planTournament, seatsOf } from "../../model/tournament/planning.js";
import { printable } from "../../model/words.js";
import type { BatchFlags } from "../batch/flags.js";
import { readRequest, readSetupScenario } from "../batch/subject.js";
import { orRefuse } from "../cli/failure.js";
import { readClass } from "../controllers/discovery/class-or-one.js";
import type { LoadedPlayable } from "../modules/load.js";

export interface TournamentFlags extends BatchFlags, Partial<Budgets> {
  readonly scenario?: readonly string[];
  readonly seeds?: Seeds;
  readonly role?: string;
  readonly against?: string;
}

export interface Prepared {
  readonly plan: Plan;
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

/** A task that is given no scenario plays its own, under its own name. */
const readDivision = async (
  playable: Playable,
  { subject, role, seed }: { subject: Subject; role: string; seed: number },
  given: string | undefined,
): Promise<Division> => {
  const name = printable(given === undefined ? subject.id : parse(given).name.normalize());
  const scenario = orRefuse(await readSetupScenario(playable, given));
  const path = scenario === undefined ? undefined : scenarioPath(name, scenario);
  const division = divisionOf(playable, role, { name, subject, scenario, path }, seed);
  return orRefuse(within(given ?? name)(division));
};

export const prepare = async (
  playable: LoadedPlayable,
  subject: Subject,
  path: string,
  flags: TournamentFlags,
): Promise<Prepared> => {
  const { simulation, task } = playable;
  const { version, seeds = DEFAULT_SEEDS } = flags;
  const seats = orRefuse(seatsOf(simulation));
  const role = orRefuse(within("--role")(checkedRole(playable, flags.role)));
  const budgets = budgetsOf(flags);
  const divisions: Division[] = [];
  for (const given of flags.scenario ?? [task ? undefined : Object.keys(simulation.presets)[0]])
    divisions.push(await readDivision(playable, { subject, role, seed: seeds.first }, given));
  const opponent =
    flags.against === undefined
      ? null
      : orRefuse(within("--against")(await readRequest(playable, flags.against, budgets)));
  const starters = startersOf(roleIn(task, role, seats.roles[role]));
  const { entries: submissions, notes } = orRefuse(await readClass(path, starters));
  const against = opponent?.request ?? null;
  const input = { version, subject, role, seeds, budgets, divisions, against, submissions };
  const plan = orRefuse(planTournament(playable, seats, input));
  const more = [...(opponent?.notes ?? []), ...playable.notes, ...cautions(playable, plan)];
  return { plan, notes: [...notes, ...more] };
};
