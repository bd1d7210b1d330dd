/** The tournament's folder. It is the only record of progress, so any run can take up another's. */
import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { strToU8, zipSync } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import * as c from "../../model/codec.js";
import { isClutter, isIndex, isZip } from "../../model/controllers/sources.js";
import { refuse, type Result } from "../../model/problem.js";
import { scenarioText } from "../../model/scenario-text.js";
import { requestsOf, type Plan, type StoredRequest } from "../../model/tournament/plan.js";
import { quoted } from "../../model/words.js";
import { attempt, readJson, writeWhole } from "./disk.js";
import { restore } from "./edits.js";

/** The file that marks a folder as a tournament's. */
const MARK = "tournament.json";
const Mark = c.struct({ tickfold: c.choice(1), tournament: c.string });

/** A zip must give its files a time. Without a zone, this one is the same everywhere. */
const ZIP_TIME = "2000-01-01T12:00";

/** Where a path leads through any links, even if its last parts do not exist yet. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

const isInside = (inner: string, outer: string): boolean =>
  join(realPath(resolve(inner)), sep).startsWith(join(realPath(resolve(outer)), sep));

/** Refuses a folder in which the tournament could harm anything that is not its own. */
export const checkFolder = (out: string, plan: Plan, submissions: string): Result<void> => {
  // An index stands for its whole folder, where the next run would take results for sources.
  const handedIn = isIndex(basename(submissions)) ? dirname(submissions) : submissions;
  if (isInside(out, handedIn))
    return refuse(
      `${out}: it is among the submissions; name a folder outside ${resolve(handedIn)}`,
    );
  if (isInside(handedIn, out))
    return refuse(`${out}: it holds the submissions; name a new or empty folder`);
  const names = existsSync(out) ? attempt(out, () => readdirSync(out)) : [];
  if (names.every(isClutter)) return E.right(undefined);
  const mark = readJson(join(out, MARK), Mark);
  if (E.isLeft(mark))
    return refuse(`${out}: it holds files that are not a tournament's; name a new or empty folder`);
  return mark.right.tournament === plan.simulation
    ? E.right(undefined)
    : refuse(
        `${out}: it holds a tournament of ${quoted(mark.right.tournament)}; name another folder with --out`,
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

/** Marks the folder, and stores the scenarios and the sources as they are graded, or mends them. */
export const openFolder = (out: string, plan: Plan): void => {
  attempt(out, () => mkdirSync(out, { recursive: true }));
  if (!existsSync(join(out, MARK)))
    writeWhole(out, MARK, `${JSON.stringify({ tickfold: 1, tournament: plan.simulation })}\n`);
  for (const { path, scenario } of plan.divisions)
    restore(out, path, scenarioText(Object(scenario)));
  for (const request of [...requestsOf(plan), ...(plan.against ? [plan.against] : [])])
    for (const [path, content] of filesOf(request)) restore(out, path, content);
};
