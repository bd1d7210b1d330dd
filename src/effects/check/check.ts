/** `tickfold check`. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { digest } from "../../model/digest.js";
import { labelsOf } from "../../model/launch.js";
import type { Playable } from "../../model/playable.js";
import { refuse, within } from "../../model/problem.js";
import { commandOf } from "../../model/shell.js";
import { DEFAULT_SEED } from "../../model/simulation.js";
import { printable } from "../../model/words.js";
import { readChoice, readScenario } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import { writeLines } from "../cli/line-file.js";
import { checkOutputFlags } from "../cli/output-flags.js";
import { RECORDING } from "../cli/output-kinds.js";
import { warn } from "../cli/report.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { findController, lineUp } from "../controllers/line-up.js";
import { startInNode } from "../controllers/start-in-node.js";
import { loadPlayable, type LoadedPlayable } from "../modules/load.js";
import { builtInController } from "../seats/table.js";
import type { Contender } from "../testing/contenders.js";
import { inWords, labelled } from "../testing/findings.js";
import { recordingOf } from "../../model/recording/recorder.js";
import { search, type Failure, type SearchOptions } from "../testing/search.js";
import { UPDATE_THROWS } from "../../model/search/trial.js";
import { firstBrokenLaw } from "./broken-law.js";
import { loadProperty } from "./property.js";
import { checkTask, type TaskFindings } from "./task.js";

export interface CheckFlags extends Omit<ControllerFlags, "entries"> {
  readonly scenario?: string;
  readonly seed?: number;
  readonly property?: string;
  readonly runs?: number;
  readonly record?: string;
}

const FOUND_A_FAILURE = 1;

/** The controllers that the flags name, and the paths that they were read from. */
const contendersOf = async (
  playable: Playable,
  flags: CheckFlags,
): Promise<{ readonly controllers: Contender[]; readonly inputs: string[] }> => {
  const { id, seats } = playable.simulation;
  if (flags.controller === undefined) return { controllers: [], inputs: [] };
  if (seats === undefined) return orRefuse(refuse(`${id} has no seats for controllers`));
  const named = flags.controller.map((given) => findController(playable, given, flags));
  const found = orRefuse(within("--controller")(E.sequenceArray(await Promise.all(named))));
  return {
    inputs: found.flatMap(({ inputs }) => inputs),
    controllers: found
      .flatMap(({ requests }) => requests)
      .map(({ role, spec }) => ({
        role,
        start: (seed, seat) =>
          spec.type === "builtIn"
            ? builtInController(seats.roles[role].builtIns[spec.name], seed, seat)
            : startInNode(spec, seed, seat),
      })),
  };
};

/** Saves a run up to its failure, and gives the tick at which the file ends. */
const save = async (
  playable: Playable,
  { opening, messages }: FailedRun,
  flags: CheckFlags,
  path: string,
): Promise<number> => {
  const { seating } = orRefuse(await lineUp(playable, opening, flags));
  const everyone = flags.controller === undefined ? [] : labelsOf(seating);
  writeLines(path, recordingOf(playable.simulation, opening, messages, everyone));
  return messages.filter(({ type }) => type === "tick").length;
};

const print = (lines: readonly string[]): void =>
  void process.stdout.write(`${printable(lines.join("\n"))}\n`);

type FailedRun = NonNullable<TaskFindings["failure"]>;

/** A message that makes `update` throw leads to no World, so the run stops just before it. */
const failedRunOf = ({ rule, smallest: { opening, messages } }: Failure): FailedRun => ({
  opening,
  messages: rule === UPDATE_THROWS ? messages.slice(0, -1) : messages,
});

const checkSimulation = async (
  playable: LoadedPlayable,
  options: Pick<SearchOptions, "properties" | "controllers">,
  flags: CheckFlags,
): Promise<TaskFindings> => {
  const { simulation, source } = playable;
  const { runs, seed = DEFAULT_SEED } = flags;
  const scenario =
    flags.scenario === undefined
      ? undefined
      : orRefuse(await readScenario(simulation, flags.scenario));
  if (scenario !== undefined) orRefuse(await lineUp(playable, { scenario }, flags));
  const findings = await search(simulation, { ...options, scenario, runs, seed });
  const { failure } = findings;
  // Our own simulations are held to the laws by the tests. A user's may never have been.
  const isUntried = typeof source !== "string" && !flags.property && !flags.controller;
  const brokenLaw = isUntried && failure === null ? await firstBrokenLaw(simulation, seed) : [];
  if (brokenLaw.length > 0) process.exitCode = FOUND_A_FAILURE;
  return {
    report: brokenLaw.length > 0 ? brokenLaw : [inWords(simulation, findings)],
    failure: failure && failedRunOf(failure),
  };
};

export const check = async (
  catalogue: Catalogue,
  name: string,
  flags: CheckFlags,
): Promise<void> => {
  const { property, seed = DEFAULT_SEED } = flags;
  const playable = orRefuse(await loadPlayable(catalogue, name));
  const { simulation, task } = playable;
  for (const note of playable.notes) warn(`tickfold: ${note}`);
  const properties =
    property === undefined ? undefined : { [property]: orRefuse(await loadProperty(property)) };
  const { controllers, inputs } = await contendersOf(playable, flags);
  const used = [...playable.inputs, flags.scenario, property, ...inputs];
  const checkRecord = (path?: string) => checkOutputFlags({ "--record": [path, RECORDING] }, used);
  orRefuse(await checkRecord(flags.record));

  const rules = properties ?? simulation.invariants;
  const { report, failure } = await (task === null
    ? checkSimulation(playable, { properties, controllers }, flags)
    : checkTask(playable, orRefuse(await readChoice(simulation, flags)), rules, flags));
  print(report);
  if (failure === null) return;

  const hash = digest([failure.opening, failure.messages]).slice(0, 6);
  const path = flags.record ?? `${simulation.id.replace(/[^\w-]+/g, "-")}-failure-${hash}.jsonl`;
  orRefuse(await checkRecord(path));
  const at = await save(playable, failure, flags, path);
  const own = name === simulation.id ? [] : [name];
  print([
    "",
    ...labelled("saved", [path]),
    ...labelled("see it", [commandOf(["play", ...own, path], { at })]),
    ...labelled("repeat", [commandOf(["check", name], { ...flags, seed })]),
  ]);
  process.exitCode = FOUND_A_FAILURE;
};
