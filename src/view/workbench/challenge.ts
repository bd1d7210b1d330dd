/** The top of the Code panel during a challenge: its goal, its hint, and its scores on all seeds. */
import { seedCount } from "../../model/batch/seeds.js";
import { SOLVED } from "../../model/task-progress.js";
import { counted, rounded } from "../../model/words.js";
import {
  meanScore,
  pointsOf,
  scriptFromDisk,
  shownJob,
  standingOf,
  type Standing,
} from "../../model/workbench/challenge-scores.js";
import type { Challenge, SeedScore } from "../../model/workbench/challenges.js";
import type { Model } from "../../model/workbench/model.js";
import { hasOwnScenario } from "../../model/workbench/task-scenario.js";
import { h } from "../h.js";
import { button, note, row } from "../widgets.js";
import { press } from "./controls.js";
import type { Content, View } from "./nodes.js";

const summary = (challenge: Challenge, standing: Standing, mean: number): string => {
  if (standing.type === "stale")
    return `Mean score ${rounded(mean, 1)}, before your program or the task last changed.`;
  const points = pointsOf(challenge, standing);
  if (points !== null)
    return `Mean score ${rounded(mean, 1)}, which earns ${points} of ${challenge.worth?.points} points.`;
  return `Mean score ${rounded(mean, 1)}${mean >= SOLVED ? ". Solved!" : `, and it takes ${SOLVED} to solve it.`}`;
};

const seedButtons = ({ run }: Model, seeds: readonly SeedScore[], worst: SeedScore): View =>
  h(
    "div.seeds",
    { attrs: { role: "group", "aria-label": "Scores by seed" } },
    seeds.map((each) => {
      const { seed, score, ending } = each;
      const content = [
        h("small", {}, `seed ${seed}`),
        h("b", { class: { error: each === worst && score < SOLVED } }, rounded(score, 0)),
      ];
      return button(
        content,
        { type: "watchSeed", seed },
        { hint: ending, pressed: seed === run.header.seed },
      );
    }),
  );

const results = (model: Model, challenge: Challenge, standing: Standing): readonly Content[] => {
  if (standing.type === "unscored") return [];
  if (standing.type === "scoring")
    return [h("progress", { attrs: { value: standing.share, "aria-label": "Seeds played" } })];
  const { seeds } = standing;
  const worst = seeds.reduce((a, b) => (b.score < a.score ? b : a));
  return [
    h("p.total", { attrs: { role: "status" } }, summary(challenge, standing, meanScore(seeds))),
    seedButtons(model, seeds, worst),
    row([button(`Watch the worst, seed ${worst.seed}`, { type: "watchSeed", seed: worst.seed })]),
    note(worst.ending),
  ];
};

const wayOn = ({ challenges, setup }: Model, challenge: Challenge): readonly Content[] => {
  const all = challenges.ladder?.challenges ?? [];
  const next = all.at(all.findIndex(({ id }) => id === challenge.id) + 1);
  return [
    next !== undefined &&
      button("Next", { type: "challenge", challenge: next }, { hint: next.task.title }),
    setup.ladder === "challenges" &&
      button("Leave", press("leaveChallenge"), { hint: "Your program is kept." }),
  ];
};

export const challengeSection = (model: Model): Content => {
  const { challenge } = model.code;
  if (challenge === null) return null;
  const { task, seeds } = challenge;
  const standing = standingOf(model, shownJob(model, challenge));
  return h("section.challenge", { key: challenge.id }, [
    h("h2", {}, task.title),
    h("p", {}, task.goal),
    task.hint !== undefined && h("details", {}, [h("summary", {}, "Hint"), h("p", {}, task.hint)]),
    !hasOwnScenario(task, model.run.header) &&
      note("The run on show has changed settings. The seeds below are scored on the task's own."),
    row([
      standing.type === "scoring"
        ? button("Stop", press("stopScoring"))
        : button(`Run all ${counted(seedCount(seeds), "seed")}`, press("scoreChallenge")),
      ...(scriptFromDisk(model) === null ? wayOn(model, challenge) : []),
    ]),
    ...results(model, challenge, standing),
  ]);
};
