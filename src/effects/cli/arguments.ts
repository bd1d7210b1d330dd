import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import * as E from "fp-ts/lib/Either.js";
import { idsOf, type Catalogue } from "../../model/catalogue.js";
import * as c from "../../model/codec.js";
import { ownerOfFile } from "../../model/file-owner.js";
import { within, type Result } from "../../model/problem.js";
import { Seed } from "../../model/random.js";
import { parseScenarioFile, type ScenarioFile } from "../../model/scenario-file.js";
import { scenarioOf, type Simulation, type StartOptions } from "../../model/simulation.js";
import { parseNumber } from "../../model/words.js";
import { orRefuse } from "./failure.js";
import { readParsed } from "./files.js";

/** Adds commands to the program. The entry point passes in those that a simulation brings. */
export type Commands = (program: Command, catalogue: Catalogue) => void;

/** A parser for a flag that takes a number. A refusal names the flag. */
export const numberFlag =
  (flag: string, codec: c.Decoder<number>) =>
  (text: string): number =>
    orRefuse(within(flag)(c.decode(codec, parseNumber(text) ?? text)));

/** A parser for a flag that may be repeated. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  value,
];

/** Whether a word that may be one of these names, or a path, is a path. A name comes first. */
export const namesFile = (given: string, names: readonly string[]): boolean =>
  !names.includes(given) && (/[./\\]/.test(given) || existsSync(given));

export interface StartFlags {
  readonly scenario?: string;
  readonly seed?: number;
}

const isScenarioFile = (simulation: Simulation, given: string): boolean =>
  namesFile(given, Object.keys(simulation.presets));

/** `--scenario`'s file, if it names one that can be read more than once, as a pipe cannot. */
export const rereadableScenario = (
  simulation: Simulation,
  given: string | undefined,
): string | undefined =>
  given !== undefined &&
  isScenarioFile(simulation, given) &&
  existsSync(given) &&
  statSync(given).isFile()
    ? given
    : undefined;

/**
 * `--scenario` and `--seed`, which comes before a file's. The scenario is checked but left as it was
 * given, a preset's name or a file's own fields, so that a task can lay it over its own.
 */
export const readChoice = async (
  simulation: Simulation,
  { scenario, seed }: StartFlags,
): Promise<Result<StartOptions>> =>
  scenario !== undefined && isScenarioFile(simulation, scenario)
    ? E.map((file: ScenarioFile<unknown>) => ({ scenario: file.given, seed: seed ?? file.seed }))(
        await readParsed(scenario, (text) => parseScenarioFile(simulation, text)),
      )
    : E.map(() => ({ scenario, seed }))(within("--scenario")(scenarioOf(simulation, scenario)));

/** `--scenario` with all its fields, for a command that picks its own seeds. */
export const readScenario = async (
  simulation: Simulation,
  scenario: string | undefined,
): Promise<Result<unknown>> =>
  E.flatMap(await readChoice(simulation, { scenario }), (choice) =>
    scenarioOf(simulation, choice.scenario),
  );

/** The simulation that `--scenario`'s file belongs to, which is `preferred` if that is in doubt. */
export const ownerOfScenario = async (
  catalogue: Catalogue,
  preferred: Simulation,
  given: string | undefined,
): Promise<Simulation> =>
  given !== undefined && isScenarioFile(preferred, given)
    ? ownerOfFile(catalogue, preferred, orRefuse(await readParsed(given, E.right)))
    : preferred;

/** A scenario's fields may each be fine and still not go together. That refusal names it too. */
export const blamingScenario =
  (given: string | undefined) =>
  <A>(result: Result<A>): Result<A> =>
    given !== undefined && E.isLeft(result) && result.left.field !== undefined
      ? within(given)(result)
      : result;

/** Adds `--port` and `--no-open`, which every command that serves the page takes. */
export const withServeFlags = (command: Command): Command =>
  command
    .option("--port <n>", "the port to serve on", numberFlag("--port", c.integer(0, 65_535)))
    .option("--no-open", "print the address without opening a browser");

/** Adds `--scenario` and `--seed`. */
export const withStartFlags = (command: Command): Command =>
  command
    .option("--scenario <name or file>", "a preset's name or a JSON file")
    .option("--seed <n>", "the seed", numberFlag("--seed", Seed));

/** What the help says of a `<simulation>`. */
export const playableHelp = (catalogue: Catalogue): string =>
  `${idsOf(catalogue).join(", ")}, a task such as arena/avoid, or a module's path`;
