/** All that decides a tournament's result. It holds no time and no number of workers. */
import * as E from "fp-ts/lib/Either.js";
import type { Coverage } from "../batch/coverage.js";
import { subjectKey, type Setup, type StoredRequest, type Subject } from "../batch/match.js";
import type { Seeds } from "../batch/seeds.js";
import type { Budgets } from "../controllers/budget.js";
import type { Result } from "../problem.js";

export const STANDINGS = "standings.csv";

export interface Entry {
  readonly name: string;
  /** The student's id on the course site that the class was downloaded from. */
  readonly id?: string;
  /** A submission that cannot be read plays no match, and still has its row. */
  readonly request: Result<StoredRequest>;
}

/** One scenario, which has standings of its own. */
export interface Division extends Setup {
  /** How many seats go round among the entries. It is 1 where they play alone. */
  readonly tableSize: number;
}

export interface Plan {
  /** Tickfold's. */
  readonly version: string;
  readonly subject: Subject;
  /** The role that the entries take. */
  readonly role: string;
  readonly divisions: readonly Division[];
  readonly seeds: Seeds;
  readonly budgets: Budgets;
  /** In the order of their names. */
  readonly entries: readonly Entry[];
  /** With one, entries never meet each other. */
  readonly against: StoredRequest | null;
  /** Takes the seats of a table that no entry does. */
  readonly standIn: StoredRequest | null;
}

export const requestsOf = ({ entries }: Plan): StoredRequest[] =>
  entries.flatMap(({ request }) => (E.isRight(request) ? [request.right] : []));

export const coverageOf = (plan: Plan): Coverage => ({
  entries: ["entries", plan.entries.map(({ name }) => name)],
  scenarios: ["a scenario", plan.divisions.map(({ name, path }) => path ?? name)],
  seeds: ["seeds", plan.seeds],
  against: ["opponents", plan.against ? `${plan.against.role}=${plan.against.source}` : ""],
  budgets: ["budgets", plan.budgets],
  role: ["a role", plan.role],
  subject: ["a version of the module", subjectKey(plan.subject)],
});
