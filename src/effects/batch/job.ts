/** A worker's job: one match, played as `tickfold run` would play it, and stored. */
import { gzipSync } from "node:zlib";
import { lineUpMatch } from "../../model/batch/line-up.js";
import { subjectKey, type Match, type Subject } from "../../model/batch/match.js";
import type { MatchResult } from "../../model/batch/result.js";
import { logEnd, resultOf } from "../../model/batch/scoring.js";
import type { Catalogue } from "../../model/catalogue.js";
import { labelsOf } from "../../model/launch.js";
import type { Playable } from "../../model/playable.js";
import { problemOf } from "../../model/problem.js";
import { headerOf } from "../../model/recording/lines.js";
import { orRefuse, Refusal } from "../cli/failure.js";
import { startInNode } from "../controllers/start-in-node.js";
import { openPlayable } from "../modules/open.js";
import { recorder } from "../../model/recording/recorder.js";
import { playMatch } from "../seats/match.js";
import { storeMatch } from "./stored-match.js";

export interface Job {
  readonly out: string;
  readonly match: Match;
}

/** A thread opens each module once, however many matches it plays. */
const opened = new Map<string, Playable>();

const playableFor = async (catalogue: Catalogue, subject: Subject): Promise<Playable> => {
  const key = subjectKey(subject);
  const playable = opened.get(key) ?? orRefuse(await openPlayable(catalogue, subject.source));
  opened.set(key, playable);
  return playable;
};

const playRecorded = async (
  playable: Playable,
  match: Match,
  write: (line: string) => void,
): Promise<MatchResult> => {
  const { simulation } = playable;
  const { opening, seating } = orRefuse(lineUpMatch(playable, match));
  const header = headerOf(simulation, opening, labelsOf(seating));
  const recording = recorder(simulation, header, opening.world, write);
  const logs = new Map<number, readonly string[]>();
  const played = await playMatch({
    ...playable,
    opening,
    seating,
    length: match.setup.ticks,
    start: startInNode,
    listen: (message, world, tick, notes) => {
      recording.hear(message, world, tick);
      if (notes?.log.length && "seat" in message)
        logs.set(message.seat, logEnd(logs.get(message.seat) ?? [], tick, notes.log));
    },
  });
  recording.end();
  return resultOf(playable, match, { ...played, seating, logs });
};

/** A mistake in the task or the simulation stops the batch, so that it never passes for a score. */
export const playJob = async (catalogue: Catalogue, { out, match }: Job): Promise<void> => {
  const playable = await playableFor(catalogue, match.setup.subject);
  // Nothing is written before the end, so a match that is cut short leaves nothing behind.
  const lines: string[] = [];
  const result = await playRecorded(playable, match, (line) => lines.push(line)).catch((thrown) => {
    const who = match.requests.slice(0, 1).map(({ spec }) => `played by ${spec.name}`);
    const where = [match.setup.name, `seed ${match.seed}`, ...who].join(", ");
    throw new Refusal({ message: `${problemOf(thrown).message} (${where})` });
  });
  storeMatch(out, match.id, result, gzipSync(`${lines.join("\n")}\n`));
};
