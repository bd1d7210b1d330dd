/** A match's two files, its result and its recording, and whether they are still as written. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../../model/problem.js";
import { recordingPath, resultPath } from "../../model/batch/paths.js";
import { MatchResult, type Played } from "../../model/batch/result.js";
import type { Match } from "../../model/batch/match.js";
import { orRefuse } from "../cli/failure.js";
import { checksum, readBytes, readJson, writeWhole } from "./disk.js";
import { CHANGED, keepCopy } from "./edits.js";

/** It covers the match's id, so that another match's result does not pass. */
const resultChecksum = (id: string, { checksums, ...result }: MatchResult): string =>
  checksum([id, JSON.stringify(result)]);

/** The result is written last, so a match that has one has its recording too. */
export const storeMatch = (
  out: string,
  id: string,
  result: MatchResult,
  recording: Uint8Array,
): void => {
  const checksums = { result: resultChecksum(id, result), recording: checksum([recording]) };
  writeWhole(out, recordingPath(id), recording);
  writeWhole(out, resultPath(id), `${JSON.stringify({ ...result, checksums }, null, 2)}\n`);
};

const isEdited = (id: string, result: MatchResult): boolean =>
  result.checksums?.result !== resultChecksum(id, result);

const isWhole = ({ id }: Match, result: MatchResult, recording: Buffer): boolean =>
  !isEdited(id, result) && result.checksums?.recording === checksum([recording]);

const readResult = (out: string, id: string): Result<MatchResult> =>
  readJson(join(out, resultPath(id)), MatchResult);

/** A match's result. If it or its recording is missing or damaged, the match is still to play. */
export const storedResult = (out: string, match: Match): Result<MatchResult> =>
  E.flatMap(readResult(out, match.id), (result) =>
    E.flatMap(readBytes(join(out, recordingPath(match.id))), (recording) =>
      isWhole(match, result, recording)
        ? E.right(result)
        : refuse(
            `${join(out, resultPath(match.id))}: the match is not whole; run the command again`,
          ),
    ),
  );

/** The results of matches that have all been played, read one at a time. */
export function* resultsOf(out: string, matches: Iterable<Match>): Generator<Played> {
  for (const match of matches) yield { match, result: orRefuse(storedResult(out, match)) };
}

export const hasResult = (out: string, { id }: Match): boolean =>
  existsSync(join(out, resultPath(id)));

/** A result that still reads as one, but not as it was written, may be somebody's correction. */
export const keepEditedResult = (out: string, { id }: Match): void => {
  const result = readResult(out, id);
  if (E.isRight(result) && isEdited(id, result.right)) keepCopy(out, resultPath(id), CHANGED);
};
