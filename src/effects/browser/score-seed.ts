/** A worker's job: one seed of a challenge, played as the grader plays it. */
import { faultInWords } from "../../model/answer.js";
import { lineUpMatch } from "../../model/batch/line-up.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { ScriptSpec } from "../../model/launch.js";
import type { PlayableSource } from "../../model/modules/source.js";
import { usualRole } from "../../model/playable.js";
import { orThrow, problemOf } from "../../model/problem.js";
import { endingInWords } from "../../model/task-progress.js";
import type { SeedScore } from "../../model/workbench/challenges.js";
import { anyLanguage } from "../controllers/languages.js";
import { openSandbox } from "../controllers/sandbox.js";
import { openPlayable } from "../modules/open.js";
import { playMatch } from "../seats/match.js";

export interface SeedRequest {
  readonly site: string;
  readonly source: PlayableSource;
  readonly spec: ScriptSpec;
  readonly seed: number;
}

export type SeedReply = SeedScore | { readonly problem: string };

const language = anyLanguage(async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`its engine could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
});

const play = async (
  catalogue: Catalogue,
  { site, source, spec, seed }: SeedRequest,
): Promise<SeedScore> => {
  const playable = orThrow(await openPlayable(catalogue, source, site));
  const requests = [{ role: usualRole(playable), spec }];
  const { task, world, faults } = await playMatch({
    ...playable,
    ...orThrow(lineUpMatch(playable, { seed, requests })),
    start: (...seated) => openSandbox(language, ...seated),
  });
  if (task === null || playable.task === null) throw new Error("this is no task");
  const fault = faults.filter(({ seat }) => seat === task.seat).map(faultInWords);
  return {
    seed,
    score: task.score,
    ending: [endingInWords(playable.task, task, world), ...fault].join(" "),
  };
};

export const scoreSeed = (catalogue: Catalogue, request: SeedRequest): Promise<SeedReply> =>
  play(catalogue, request).catch((thrown) => ({ problem: problemOf(thrown).message }));
