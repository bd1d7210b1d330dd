/** The one way to play many matches: into a folder, on workers, resumed and in shards. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import {
  whyNotReusable,
  type Match,
  type Setup,
  type StoredRequest,
} from "../../model/batch/match.js";
import { CHECKSUMS, MATCHES, REPORT } from "../../model/batch/paths.js";
import { shareOf, WHOLE, type Shard } from "../../model/batch/shard.js";
import { refuse, type Result } from "../../model/problem.js";
import { counted, grouped } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import { checkOutputs } from "../cli/files.js";
import { warn } from "../cli/report.js";
import { removeDrafts } from "./disk.js";
import type { BatchFlags } from "./flags.js";
import { checkApart, checkFolder, openFolder, type Purpose } from "./folder.js";
import type { Job } from "./job.js";
import { playAll } from "./pool.js";
import { hasResult, keepEditedResult, storedResult } from "./stored-match.js";

export interface Batch {
  readonly purpose: Purpose;
  /** Such as "4 entries, 40 matches". */
  readonly size: string;
  /** What it calls one match, and several. */
  readonly nouns: readonly [one: string, many: string];
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
  readonly setups: readonly Setup[];
  readonly requests: readonly StoredRequest[];
  /** In the same order each time. They are made one at a time, so a long list takes no room. */
  matches(): Iterable<Match>;
  /** The path of the class, if it has one. */
  readonly submissions?: string;
  /** The other files that were read. */
  readonly inputs: readonly string[];
  /** The spreadsheet that it is run for. */
  readonly sheet: string;
  /** Writes the spreadsheets and pages from the stored results, and gives the text to print. */
  publish(out: string): string;
  /** What a dry run prints in place of playing. */
  findings?(): Promise<string>;
}

export const outFolder = ({ out }: BatchFlags): Result<string> =>
  out ? E.right(out) : refuse("--out is missing: name a folder for the results");

const DATA_VERSION_ADVICE = "--data-version with a label that you change whenever its data changes";

/** Refuses a folder or a shard in which the batch could do harm, and then gives the batch's notes. */
const checkAndWarn = (batch: Batch, { out, shard = WHOLE }: BatchFlags): void => {
  const reasons = [
    ...new Set(batch.setups.flatMap(({ subject }) => whyNotReusable(subject) ?? [])),
  ];
  if (shard.count > 1 && reasons.length > 0)
    orRefuse(
      refuse(
        `--shard: ${reasons[0]}, so a shard cannot tell another's results from stale ones; ` +
          `give every shard ${DATA_VERSION_ADVICE}`,
      ),
    );
  if (out) {
    if (batch.submissions !== undefined) orRefuse(checkApart(out, batch.submissions));
    orRefuse(checkFolder(out, batch.purpose));
    const outputs = [batch.sheet, MATCHES, REPORT, CHECKSUMS].map((name) => join(out, name));
    orRefuse(checkOutputs(outputs, batch.inputs));
  }
  for (const note of batch.notes) warn(`tickfold: ${note}`);
  for (const reason of reasons)
    warn(
      `tickfold: ${reason}, so every run plays all of its ${batch.nouns[1]} again; ` +
        `to reuse them, give ${DATA_VERSION_ADVICE}`,
    );
};

const isReusable = ({ setup }: Match): boolean => whyNotReusable(setup.subject) === undefined;

function* jobsLeft(out: string, batch: Batch, shard: Shard): Generator<Job> {
  for (const match of shareOf(batch.matches(), shard))
    if (!isReusable(match) || E.isLeft(storedResult(out, match))) yield { out, match };
}

/** Counts the matches to play and the damaged ones among them, and saves any edit to those. */
const takeStock = (jobs: Iterable<Job>): { left: number; damaged: number } => {
  let [left, damaged] = [0, 0];
  for (const { out, match } of jobs) {
    left++;
    if (!hasResult(out, match)) continue;
    if (isReusable(match)) damaged++;
    keepEditedResult(out, match);
  }
  return { left, damaged };
};

const playAndPublish = async (batch: Batch, flags: BatchFlags): Promise<void> => {
  const { shard = WHOLE, workers = availableParallelism() } = flags;
  const { purpose, size, nouns, setups, requests, sheet } = batch;
  const out = orRefuse(outFolder(flags));
  checkAndWarn(batch, flags);
  openFolder(out, purpose, setups, requests);

  const { left, damaged } = takeStock(jobsLeft(out, batch, shard));
  warn(`${size}: ${grouped(left)} to play${shard.count > 1 ? " in this shard" : ""}.`);
  if (damaged > 0) warn(`That includes ${counted(damaged, ...nouns)} whose files are damaged.`);
  if (left > 0) await playAll(jobsLeft(out, batch, shard), left, workers, nouns[1]);

  if (shard.count === 1) removeDrafts(out);
  else if (!jobsLeft(out, batch, WHOLE).next().done)
    return warn(`This shard is done. The last one to finish writes ${sheet}.`);
  process.stdout.write(batch.publish(out));
  warn(`Wrote ${join(out, sheet)} and ${join(out, REPORT)}.`);
};

/** A dry run makes the checks that a real one would, and writes nothing. */
export const runBatch = async (batch: Batch, flags: BatchFlags): Promise<void> => {
  if (!flags.dryRun) return playAndPublish(batch, flags);
  checkAndWarn(batch, flags);
  process.stdout.write((await batch.findings?.()) ?? "");
  warn(`${batch.size}. Nothing was written.`);
};
