/** `tickfold replay` and `tickfold verify`. Both stream, so memory does not grow with the file. */
import { open } from "node:fs/promises";
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { megabytes } from "../../model/limits.js";
import { entryForOwn } from "../../model/modules/own-entry.js";
import { playableOf } from "../../model/playable.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { otherRulesNote } from "../../model/recording/line-codecs.js";
import { namesOf } from "../../model/seats.js";
import { grouped, printable } from "../../model/words.js";
import { picture } from "../../view/picture.js";
import { loadPlayable } from "../modules/load.js";
import { readRecording, type Source } from "../recordings/read.js";
import { replayTo } from "../recordings/replay.js";
import { verify, type Verification } from "../recordings/verify.js";
import { orRefuse, systemProblem } from "./failure.js";
import { writeLines } from "./line-file.js";
import { checkOutputFlags } from "./output-flags.js";
import { PICTURE } from "./output-kinds.js";
import { report, warn } from "./report.js";

/** A recording on disk, ready to be read once. */
export const recordingAt = async (
  path: string,
  catalogue: Catalogue,
  limit = Infinity,
): Promise<Result<Source>> => {
  try {
    const file = await open(path);
    const found = await file.stat();
    if (!found.isDirectory() && found.size <= limit)
      return E.right({ bytes: file.createReadStream(), catalogue, limit });
    await file.close();
    const cause = found.isDirectory()
      ? "a folder, not a file"
      : `larger than the limit of ${megabytes(limit)}; replay and verify open any size`;
    return refuse(`${path}: ${cause}`);
  } catch (thrown) {
    return E.left(systemProblem(path)(thrown));
  }
};

/** Refuses an `--at` that is past the recording's last tick. */
export const checkReaches = (path: string, last: number, at: number): Result<void> =>
  at > last
    ? refuse(`--at: ${path} ends at tick ${grouped(last)}, before ${grouped(at)}`)
    : E.right(undefined);

export interface ModuleFlag {
  readonly simulation?: string;
}

/** The catalogue, headed by the user's own simulation if `--simulation` names one. */
export const withOwnSimulation = async (
  catalogue: Catalogue,
  flags: ModuleFlag,
): Promise<Catalogue> => {
  if (flags.simulation === undefined) return catalogue;
  const { simulation, source } = orRefuse(await loadPlayable(catalogue, flags.simulation));
  if (typeof source === "string") return catalogue;
  return [entryForOwn(simulation), ...catalogue];
};

export const isModulePath = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

/** The module may be named beside the recordings, as well as by `--simulation`. */
const sortPaths = (
  given: readonly string[],
  flags: ModuleFlag,
): ModuleFlag & { readonly paths: string[] } => {
  const modules = given.filter(isModulePath).concat(flags.simulation ?? []);
  const paths = given.filter((path) => !isModulePath(path));
  if (modules.length > 1) orRefuse(refuse(`name one module, not ${modules.join(" and ")}`));
  if (paths.length === 0) orRefuse(refuse(`${modules[0]}: name a recording beside this module`));
  return { simulation: modules.at(0), paths };
};

export interface ReplayFlags extends ModuleFlag {
  readonly at?: number;
  readonly svg?: string;
  readonly json?: boolean;
}

export const replayCommand = async (
  catalogue: Catalogue,
  given: readonly string[],
  flags: ReplayFlags,
): Promise<void> => {
  const named = sortPaths(given, flags);
  const [path, another] = named.paths;
  if (another !== undefined) orRefuse(refuse(`name one recording, not ${path} and ${another}`));
  orRefuse(await checkOutputFlags({ "--svg": [flags.svg, PICTURE] }, [path, named.simulation]));
  const source = orRefuse(await recordingAt(path, await withOwnSimulation(catalogue, named)));
  const reader = replayTo(flags.at, named.simulation !== undefined);
  const reading = orRefuse(within(path)(await readRecording(source, reader)));
  const { simulation, header, isCut } = reading;
  const { world, faults, mismatch } = reading.value;
  const ticks = flags.at ?? reading.ticks;
  orRefuse(checkReaches(path, reading.ticks, ticks));
  if (isCut) warn(`${path}: cut short; it plays up to tick ${grouped(reading.ticks)}`);
  if (mismatch !== null)
    warn(`${path}: changed since it was recorded, or made by other code; see ${mismatch}`);
  const otherRules = otherRulesNote(simulation, header.rules);
  if (otherRules !== null) warn(`${path}: ${otherRules}; ticks between keyframes are recomputed`);
  const names = namesOf(header.controllers);
  if (flags.svg !== undefined) writeLines(flags.svg, picture(simulation, world, { names }));
  report(
    {
      playable: playableOf(simulation),
      seed: header.seed,
      ticks,
      world,
      faults,
      task: null,
      names,
    },
    flags.json,
  );
};

const EXIT_CODES: Readonly<Record<Verification["verdict"], number>> = {
  identical: 0,
  "other rules": 1,
  differs: 1,
  "cut short": 1,
  damaged: 2,
  unknown: 2,
};

export const verifyCommand = async (
  catalogue: Catalogue,
  given: readonly string[],
  flags: ModuleFlag,
): Promise<void> => {
  const { paths, simulation } = sortPaths(given, flags);
  const known = await withOwnSimulation(catalogue, { simulation });
  let worst = 0;
  for (const path of paths) {
    const source = await recordingAt(path, known);
    const { verdict, text }: Verification = E.isLeft(source)
      ? { verdict: "damaged", text: source.left.message }
      : await verify(source.right);
    // Set as it goes, since a closed pipe ends the process.
    process.exitCode = worst = Math.max(worst, EXIT_CODES[verdict]);
    if (E.isLeft(source)) warn(`tickfold: ${text}`);
    else if (EXIT_CODES[verdict] === 2) warn(`${path}: ${text}`);
    else process.stdout.write(`${printable(`${path}: ${text}`)}\n`);
  }
};
