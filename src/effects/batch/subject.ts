/** Reads what a batch's command names: the thing to play, a scenario and a controller. */
import { relative, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { storedRequest, type StoredRequest, type Subject } from "../../model/batch/match.js";
import { modulePath } from "../../model/batch/paths.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { Budgets } from "../../model/controllers/budget.js";
import { usualRole, type Playable } from "../../model/playable.js";
import { refuse, type Result } from "../../model/problem.js";
import { pathWord } from "../../model/shell.js";
import { scenarioOf } from "../../model/simulation.js";
import { readChoice } from "../cli/arguments.js";
import { findController } from "../controllers/line-up.js";
import type { LoadedPlayable } from "../modules/load.js";
import type { BatchFlags } from "./flags.js";
import { realPath } from "./folder.js";
import { copyOfModule, withSlashes } from "./module-copy.js";

/** A module is copied into the folder, so that its matches can be played again after it is edited. */
const placeOf = (
  { source, inputs }: LoadedPlayable,
  id: string,
  out: string,
  isCopyable: boolean,
): Pick<Subject, "name" | "files"> => {
  if (typeof source === "string") return { name: source, files: {} };
  if (!isCopyable)
    return { name: pathWord(withSlashes(relative(realPath(resolve(out)), inputs[0]))), files: {} };
  const [folder, { entry, files }] = [modulePath(id, source.hash), copyOfModule(inputs)];
  const stored = Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
  return { name: `${folder}/${entry}`, files: Object.fromEntries(stored) };
};

export const subjectOf = async (
  catalogue: Catalogue,
  playable: LoadedPlayable,
  { out = ".", dataVersion }: BatchFlags,
): Promise<Subject> => {
  const { simulation, task, source } = playable;
  const { id } = task ?? simulation;
  // The parser is loaded only for a module.
  const outsideInput =
    typeof source === "string"
      ? undefined
      : (await import("../modules/outside-inputs.js")).outsideInputOf(source);
  return {
    id,
    source,
    ...placeOf(playable, id, out, outsideInput === undefined),
    outsideInput,
    dataVersion: (outsideInput && dataVersion) || undefined,
    rules: simulation.rules,
    usualRole: usualRole(playable),
    isTask: task !== null,
    hasBuiltInRules:
      simulation === (await catalogue.find((each) => each.id === simulation.id)?.load()),
  };
};

/**
 * `--scenario`, with all of its fields. A task's file keeps only its own fields, and a task that is
 * given none has none, since the rest are the task's.
 */
export const readSetupScenario = async (
  { simulation, task }: Playable,
  given: string | undefined,
): Promise<Result<unknown>> =>
  E.flatMap(await readChoice(simulation, { scenario: given }), ({ scenario }) =>
    task === null || typeof scenario === "string"
      ? scenarioOf(simulation, scenario)
      : E.right(scenario),
  );

export interface ReadRequest {
  readonly request: StoredRequest;
  readonly notes: readonly string[];
}

/** A built-in or a script, as `--controller` names it. */
export const readRequest = async (
  playable: Playable,
  given: string,
  budgets: Budgets,
): Promise<Result<ReadRequest>> =>
  E.flatMap(
    await findController(playable, given, budgets),
    ({ requests: [{ role, spec }], notes }) =>
      spec.type === "program" || spec.type === "trusted"
        ? refuse("a program's answers need not repeat; name a built-in or a script")
        : E.right({ request: storedRequest(role, spec), notes }),
  );
