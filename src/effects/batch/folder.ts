/** A batch's folder. It is the only record of progress, so any run can take up another's. */
import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { strToU8, zipSync } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import type { Setup, StoredRequest } from "../../model/batch/match.js";
import * as c from "../../model/codec.js";
import { isClutter, isIndex, isZip } from "../../model/controllers/sources.js";
import { refuse, type Result } from "../../model/problem.js";
import { scenarioText } from "../../model/scenario-text.js";
import { quoted } from "../../model/words.js";
import { attempt, readJson, writeWhole } from "./disk.js";
import { restore } from "./edits.js";

/** What a folder is for. A file of the command's name says so, and lets later runs write there. */
export interface Purpose {
  readonly command: string;
  /** What its results are called: "a tournament". */
  readonly noun: string;
  /** The simulation or the task, where a folder serves only one. */
  readonly of: string;
}

const markPath = ({ command }: Purpose): string => `${command}.json`;

/** A zip must give its files a time. Without a zone, this one is the same everywhere. */
export const ZIP_TIME = "2000-01-01T12:00";

/** Where a path leads through any links, even if its last parts do not exist yet. */
export const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

const isInside = (inner: string, outer: string): boolean =>
  join(realPath(resolve(inner)), sep).startsWith(join(realPath(resolve(outer)), sep));

/** Refuses a folder that lies among the submissions, or around them. */
export const checkApart = (out: string, submissions: string): Result<void> => {
  // An index stands for its whole folder, where the next run would take results for sources.
  const handedIn = isIndex(basename(submissions)) ? dirname(submissions) : submissions;
  if (isInside(out, handedIn))
    return refuse(
      `${out}: it is among the submissions; name a folder outside ${resolve(handedIn)}`,
    );
  return isInside(handedIn, out)
    ? refuse(`${out}: it holds the submissions; name a new or empty folder`)
    : E.right(undefined);
};

/** Refuses a folder in which the batch could harm anything that is not its own. */
export const checkFolder = (out: string, purpose: Purpose): Result<void> => {
  const { command, noun, of } = purpose;
  const names = existsSync(out) ? attempt(out, () => readdirSync(out)) : [];
  if (names.every(isClutter)) return E.right(undefined);
  const Mark = c.struct({ tickfold: c.choice(1), [command]: c.string });
  const mark = readJson(join(out, markPath(purpose)), Mark);
  if (E.isLeft(mark))
    return refuse(`${out}: it holds files that are not ${noun}'s; name a new or empty folder`);
  return mark.right[command] === of
    ? E.right(undefined)
    : refuse(
        `${out}: it holds ${noun} of ${quoted(mark.right[command])}; name another folder with --out`,
      );
};

const filesOf = ({ spec, source }: StoredRequest): [string, string | Uint8Array][] => {
  if (spec.type === "builtIn") return [];
  const { files } = spec.script;
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  if (!isZip(source)) return sorted.map(([path, text]) => [`${source}/${path}`, text]);
  const bytes = R.map((text: string) => strToU8(text))(Object.fromEntries(sorted));
  return [[source, zipSync(bytes, { mtime: ZIP_TIME })]];
};

/** Marks the folder, and stores the modules, scenarios and sources as they are played, or mends them. */
export const openFolder = (
  out: string,
  purpose: Purpose,
  setups: readonly Setup[],
  requests: readonly StoredRequest[],
): void => {
  attempt(out, () => mkdirSync(out, { recursive: true }));
  const mark = { tickfold: 1, [purpose.command]: purpose.of };
  if (!existsSync(join(out, markPath(purpose))))
    writeWhole(out, markPath(purpose), `${JSON.stringify(mark)}\n`);
  const files = new Map([
    ...[...new Set(setups.map(({ subject }) => subject))].flatMap(({ files }) =>
      Object.entries(files),
    ),
    ...setups.flatMap(({ path, scenario }): [string, string][] =>
      path === undefined ? [] : [[path, scenarioText(Object(scenario))]],
    ),
    ...requests.flatMap(filesOf),
  ]);
  for (const [path, content] of files) restore(out, path, content);
};
