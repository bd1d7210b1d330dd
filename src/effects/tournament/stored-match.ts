/** A match's two files, its result and its recording, and whether they are still as written. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../../model/problem.js";
import { Header, Line } from "../../model/recording/lines.js";
import { recordingPath, resultPath } from "../../model/tournament/paths.js";
import { MatchResult, type SeatResult } from "../../model/tournament/result.js";
import type { Match } from "../../model/tournament/schedule.js";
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

/** With no checksums to go by, the recording must unpack, and start and end as this match did. */
const tellsOf = ({ seed, players }: Match, result: MatchResult, recording: Buffer): boolean => {
  const ends = E.tryCatch((): unknown[] => {
    const lines = gunzipSync(recording).toString().trimEnd().split("\n");
    return [lines[0], lines[lines.length - 1]].map((line) => JSON.parse(line));
  }, E.toError);
  const [header, end] = E.isRight(ends) ? ends.right : [];
  if (!Header.is(header) || !Line.is(end) || end.type !== "end") return false;
  const isSeated = ({ seat, name }: SeatResult, place: number): boolean =>
    name === players[place].entrant.name &&
    header.controllers?.find((each) => each.seat === seat)?.name === name;
  return (
    header.seed === seed &&
    end.digest === result.digest &&
    result.seats.length === players.length &&
    result.seats.every(isSeated)
  );
};

const isEdited = (id: string, result: MatchResult): boolean =>
  result.checksums !== undefined && result.checksums.result !== resultChecksum(id, result);

const isWhole = (match: Match, result: MatchResult, recording: Buffer): boolean =>
  result.checksums === undefined
    ? tellsOf(match, result, recording)
    : !isEdited(match.id, result) && result.checksums.recording === checksum([recording]);

const readResult = (out: string, id: string): Result<MatchResult> =>
  readJson(join(out, resultPath(id)), MatchResult);

/** A match's result. If it or its recording is missing or damaged, the match is still to play. */
export const storedResult = (out: string, match: Match): Result<MatchResult> =>
  E.flatMap(readResult(out, match.id), (result) =>
    E.flatMap(readBytes(join(out, recordingPath(match.id))), (recording) =>
      isWhole(match, result, recording)
        ? E.right(result)
        : refuse(
            `${join(out, resultPath(match.id))}: the match is not whole; run the tournament again`,
          ),
    ),
  );

export const hasResult = (out: string, { id }: Match): boolean =>
  existsSync(join(out, resultPath(id)));

/** A result that still reads as one, but not as it was written, may be somebody's correction. */
export const keepEditedResult = (out: string, { id }: Match): void => {
  const result = readResult(out, id);
  if (E.isRight(result) && isEdited(id, result.right)) keepCopy(out, resultPath(id), CHANGED);
};
