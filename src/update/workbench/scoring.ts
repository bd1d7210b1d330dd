/** Running challenges on all their seeds, and handing them in. */
import { seedCount } from "../../model/batch/seeds.js";
import {
  codeAt,
  jobFor,
  meanScore,
  scriptFromDisk,
  shownJob,
  standingOf,
  versionOf,
} from "../../model/workbench/challenge-scores.js";
import type { Challenge, ScoringJob, SeedScore } from "../../model/workbench/challenges.js";
import type { Code } from "../../model/workbench/code.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { sourceKey, sourceOf } from "../../model/workbench/panel-source.js";
import { withCurrentSource } from "./code-panel.js";
import { languageInUse, store } from "./parts/code.js";
import { pauseIfPlaying } from "./playback.js";
import { tellStorage } from "./tell.js";

const withJobs = (model: Model, jobs: readonly ScoringJob[]): Model => ({
  ...model,
  challenges: { ...model.challenges, jobs, scored: [] },
});

export const stopScoring = (model: Model): Model => withJobs(model, []);

export const failScoring = (model: Model, cause: string): Model =>
  withNotice(stopScoring(model), `The seeds could not be run: ${cause}`, "error");

/** Stores the source that `code` shows, even an untouched starter, so that what is scored is what is handed in. */
const keepSource = (model: Model, code: Code, { task }: Challenge): Model => {
  const source = { [sourceKey(code, task.simulation)]: sourceOf(code, task.simulation) };
  const [next, ...commands] = store(model.code, { ...source, ...languageInUse(code) });
  return withCommand({ ...model, code: next }, ...commands);
};

export const scoreChallenge = (model: Model): Model => {
  const { code } = model;
  if (code.challenge === null) return model;
  const kept = scriptFromDisk(model) === null ? keepSource(model, code, code.challenge) : model;
  return withJobs(withCurrentSource(pauseIfPlaying(kept)), [shownJob(kept, code.challenge)]);
};

const withAllSourcesKept = (model: Model): Model =>
  (model.challenges.ladder?.challenges ?? []).reduce(
    (next, challenge) => keepSource(next, codeAt(next.code, challenge), challenge),
    model,
  );

const jobsOf = ({ challenges, code }: Model): ScoringJob[] =>
  (challenges.ladder?.challenges ?? []).map((each) => jobFor(codeAt(code, each), each));

/** Scores each challenge whose scores are missing or stale. */
export const scoreLadder = (model: Model): Model => {
  const kept = withAllSourcesKept(model);
  return withJobs(
    kept,
    jobsOf(kept).filter((job) => standingOf(kept, job).type !== "scored"),
  );
};

export const addScore = (model: Model, job: ScoringJob, score: SeedScore): Model => {
  const { challenges, storage } = model;
  if (!challenges.jobs.includes(job)) return model;
  const scored = [...challenges.scored, { ...score, job }];
  const next = { ...model, challenges: { ...challenges, scored } };
  const seeds = scored
    .filter((each) => each.job === job)
    .map(({ job: _, ...each }) => each)
    .sort((a, b) => a.seed - b.seed);
  if (seeds.length < seedCount(job.challenge.seeds)) return next;
  const key = job.challenge.scoresKey;
  const best = Math.max(meanScore(seeds), storage.scores[key]?.best ?? -Infinity);
  return tellStorage(next, {
    type: "newScores",
    key,
    scores: { version: versionOf(job), seeds, best },
  });
};

/** Downloads the one file, or a zip of them all. */
export const handIn = (model: Model): Model => {
  const kept = withAllSourcesKept(model);
  const files = Object.fromEntries(
    jobsOf(kept).flatMap(({ spec }) => Object.entries(spec.script.files)),
  );
  const [[name, text], ...others] = Object.entries(files);
  return withCommand(
    kept,
    others.length === 0
      ? { type: "download", name, text }
      : { type: "downloadZip", name: "hand-in.zip", files },
  );
};
