/**
 * One match of a batch, as data. A tournament, a grading and a sweep are each a list of these, and
 * differ only in which they list and in what they make of the results.
 */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import type { Texts } from "../controllers/sources.js";
import { digest } from "../digest.js";
import type { ControllerSpec } from "../launch.js";
import type { PlayableSource } from "../modules/source.js";
import { commandOf } from "../shell.js";
import { recordingPath, slugOf, sourcePath } from "./paths.js";

/** The simulation or the task that is played. */
export interface Subject {
  /** The task's id, or else the simulation's. */
  readonly id: string;
  /** What a worker opens it from. */
  readonly source: PlayableSource;
  /** What a command calls it in the batch's folder. */
  readonly name: string;
  /** The copy of its module that the folder keeps, by path. */
  readonly files: Texts;
  /** What its module depends on besides its sources, as in "reads files itself". */
  readonly outsideInput?: string;
  /** The user's name for the present state of that, from `--data-version`. */
  readonly dataVersion?: string;
  readonly rules: number;
  /** The role of a controller that names none. */
  readonly usualRole: string;
  readonly isTask: boolean;
  /** Whether its recordings open without its module. */
  readonly hasBuiltInRules: boolean;
}

/** All that is the same on every seed and for every controller. */
export interface Setup {
  /** What people call it. */
  readonly name: string;
  readonly subject: Subject;
  /** Without it, a task's own. A task's is laid over that. */
  readonly scenario?: unknown;
  /** The scenario's file in the batch's folder. The name holds its digest. */
  readonly path?: string;
  /** The tick to stop at, in place of the task's or the usual cap. */
  readonly ticks?: number;
}

/** A request to seat a controller, with where its source is stored. */
export interface StoredRequest {
  readonly role: string;
  readonly spec: ControllerSpec;
  /** The digest of the spec: its name, and any source and budget. */
  readonly hash: string;
  /** What `--controller` calls it in the batch's folder: a built-in's name or a path. */
  readonly source: string;
}

export interface Match {
  /** A digest of all that decides the match, except for what `whyNotReusable` names. */
  readonly id: string;
  readonly setup: Setup;
  readonly seed: number;
  /** As `--controller` flags would list them. */
  readonly requests: readonly StoredRequest[];
}

export const storedRequest = (role: string, spec: ControllerSpec): StoredRequest => ({
  role,
  spec,
  hash: digest(spec),
  source: sourcePath(spec),
});

/** It changes with any edit to a module or to a file that it imports, and with its data version. */
export const subjectKey = ({ id, source, dataVersion }: Subject): string =>
  typeof source === "string" ? id : `${id}@${source.hash}${dataVersion ? `+${dataVersion}` : ""}`;

/** Why an earlier run's results may be stale though their ids still fit, or else undefined. */
export const whyNotReusable = ({
  source,
  outsideInput,
  dataVersion,
}: Subject): string | undefined =>
  typeof source === "string" || outsideInput === undefined || dataVersion !== undefined
    ? undefined
    : `${source.name} ${outsideInput}`;

/** `version` is Tickfold's, since a newer built-in may play another game under the same rules. */
export const matchOf = (
  version: string,
  setup: Setup,
  seed: number,
  requests: readonly StoredRequest[],
): Match => {
  const { name, subject, path, ticks } = setup;
  const seating = requests.map(({ role, hash }) => [role, hash]);
  const decisive = [version, subjectKey(subject), subject.rules, path, seed, seating];
  const hash = digest(ticks === undefined ? decisive : [...decisive, ticks]);
  return { id: `${slugOf(name)}-${seed}-${hash}`, setup, seed, requests };
};

const unlessUsual = (value: number, usual: number): number | undefined =>
  value === usual ? undefined : value;

/** The command that plays a match again, from inside the batch's folder. */
export const rerunCommand = ({ setup, seed, requests }: Match): string => {
  const { subject, path, ticks } = setup;
  const controller = requests.map(({ role, source }) =>
    role === subject.usualRole ? source : `${role}=${source}`,
  );
  // Outside a task, a role's last controller fills the rest of its seats.
  while (!subject.isTask && controller.length > 1 && controller.at(-1) === controller.at(-2))
    controller.pop();
  const { budget, matchBudget } =
    requests.map(({ spec }) => spec).find((spec) => spec.type === "script") ?? DEFAULT_BUDGETS;
  return commandOf(["run", subject.name], {
    scenario: path,
    seed,
    controller,
    ticks,
    budget: unlessUsual(budget, DEFAULT_BUDGETS.budget),
    matchBudget: unlessUsual(matchBudget, DEFAULT_BUDGETS.matchBudget),
  });
};

/** The command that opens a match's recording, from inside the batch's folder. */
export const watchCommand = ({ id, setup: { subject } }: Match, at?: number): string =>
  commandOf(["play", recordingPath(id)], {
    simulation: subject.hasBuiltInRules ? undefined : subject.name,
    at,
  });
