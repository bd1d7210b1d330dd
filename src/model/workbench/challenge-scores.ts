/** What a student has for each challenge: the script that would be handed in, and its scores. */
import { meanOf, pointsFor } from "../assignment/points.js";
import { seedCount } from "../batch/seeds.js";
import { digest } from "../digest.js";
import type { ScriptSpec } from "../launch.js";
import { itemAt } from "../log.js";
import { startsInPython } from "../task.js";
import type { Challenge, ScoringJob, SeedScore } from "./challenges.js";
import type { Code } from "./code.js";
import type { Model } from "./model.js";
import { panelSpec, sourceOf, starterOf } from "./panel-source.js";
import { specAt } from "./run.js";

/** Where the language that a source was last written, run or scored in is kept. */
export const languageKey = ({ sourceKey }: Challenge): string => `${sourceKey}/language`;

/** The Code panel as it is on going to this challenge. */
export const codeAt = (code: Code, challenge: Challenge): Code => {
  const usual = startsInPython(challenge.task) ? "python" : code.language;
  const language = code.sources[languageKey(challenge)] ?? usual;
  return {
    ...code,
    challenge,
    role: challenge.task.role,
    language: language === "python" ? language : "javascript",
  };
};

/** Whether the student has yet to change this challenge's starter. */
export const isUntouched = (code: Code, challenge: Challenge): boolean => {
  const [there, { simulation }] = [codeAt(code, challenge), challenge.task];
  return sourceOf(there, simulation) === starterOf(there, simulation);
};

export const jobFor = (code: Code, challenge: Challenge): ScoringJob => ({
  challenge,
  spec: panelSpec(code, challenge.task.simulation, challenge.task.role),
});

/** The script from the command line that has the task's seat, if one has. */
export const scriptFromDisk = ({ run }: Model): ScriptSpec | null => {
  const spec = specAt(run, itemAt(run.progress, 0)?.seat ?? -1);
  return spec?.type === "script" && !spec.isFromPanel ? spec : null;
};

/** The job that Run all seeds would start. */
export const shownJob = (model: Model, challenge: Challenge): ScoringJob => {
  const spec = scriptFromDisk(model);
  return spec === null ? jobFor(model.code, challenge) : { challenge, spec };
};

export const versionOf = ({ challenge: { source, seeds, task }, spec }: ScoringJob): string =>
  digest([
    typeof source === "string" ? source : source.hash,
    task.simulation.rules,
    seeds,
    spec.script,
  ]);

export const meanScore = (seeds: readonly SeedScore[]): number =>
  meanOf(seeds.map(({ score }) => score));

export type Standing =
  | { readonly type: "unscored" }
  | { readonly type: "scoring"; readonly share: number }
  /** Scores are stale once the script or the task has changed. */
  | { readonly type: "scored" | "stale"; readonly seeds: readonly SeedScore[] };

export const standingOf = ({ challenges, storage }: Model, job: ScoringJob): Standing => {
  const { challenge } = job;
  const running = challenges.jobs.find((each) => each.challenge.id === challenge.id);
  const share =
    challenges.scored.filter((each) => each.job === running).length / seedCount(challenge.seeds);
  if (running !== undefined && share < 1) return { type: "scoring", share };
  const scores = storage.scores[challenge.scoresKey];
  if (scores === undefined) return { type: "unscored" };
  return { type: scores.version === versionOf(job) ? "scored" : "stale", seeds: scores.seeds };
};

/** What the grader will give, if that is known. */
export const pointsOf = ({ worth }: Challenge, standing: Standing): number | null =>
  worth && standing.type === "scored"
    ? pointsFor(
        worth,
        standing.seeds.map(({ score }) => score),
      )
    : null;
