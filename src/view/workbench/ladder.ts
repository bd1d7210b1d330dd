/** The list of challenges, or of an assignment's tasks, with how far the student has got. */
import { totalOf } from "../../model/assignment/points.js";
import { SOLVED } from "../../model/task-progress.js";
import { counted, listed, rounded } from "../../model/words.js";
import {
  codeAt,
  isUntouched,
  jobFor,
  pointsOf,
  standingOf,
  type Standing,
} from "../../model/workbench/challenge-scores.js";
import type { Challenge, Ladder } from "../../model/workbench/challenges.js";
import type { Model } from "../../model/workbench/model.js";
import { otherSources } from "../../model/workbench/other-sources.js";
import { h } from "../h.js";
import { button, note, row } from "../widgets.js";
import { press } from "./controls.js";
import { modal } from "./modal.js";
import type { Content, View } from "./nodes.js";

interface Rung {
  readonly challenge: Challenge;
  readonly result: string;
  readonly isDone: boolean;
}

const list = ({ code }: Model, rungs: readonly Rung[]): View =>
  h(
    "ol.ladder",
    {},
    rungs.map(({ challenge, result, isDone }) => {
      const { title, simulation } = challenge.task;
      const content = [
        h("b", {}, title),
        h("span.note", {}, simulation.title),
        h("span.result", {}, isDone ? `${result} ✓` : result),
      ];
      const pressed = code.challenge?.id === challenge.id;
      return h("li", { class: { done: isDone } }, [
        button(content, { type: "challenge", challenge }, { pressed }),
      ]);
    }),
  );

const challengeList = (model: Model, { challenges }: Ladder): readonly Content[] => {
  const rungs = challenges.map((challenge) => {
    const best = model.storage.scores[challenge.scoresKey]?.best;
    return {
      challenge,
      result: best === undefined ? "" : `Best ${rounded(best, 1)}`,
      isDone: best >= SOLVED,
    };
  });
  const solved = rungs.filter(({ isDone }) => isDone).length;
  return [
    h(
      "p",
      {},
      `Write a short program for each, in Python or JavaScript. A mean score of ${SOLVED} solves it.`,
    ),
    list(model, rungs),
    note(`${solved} of ${rungs.length} solved. This browser keeps your programs and scores.`),
  ];
};

const UNKNOWN: Readonly<Record<Standing["type"], string>> = {
  unscored: "not scored yet",
  scoring: "scoring…",
  stale: "changed since it was scored",
  scored: "",
};

/** A student should not hand in a starter in the belief that it is their work. */
const starterWarning = (model: Model, challenges: readonly Challenge[]): Content => {
  const titles = challenges
    .filter((each) => isUntouched(model.code, each))
    .map(({ task }) => task.title);
  if (titles.length === 0) return null;
  const elsewhere =
    otherSources(model).length > 0
      ? " What you wrote for other assignments, or for this one before it was renamed, is listed above each task's editor."
      : "";
  return h("p", {}, `You have not changed the starter of ${listed(titles, "or")}.${elsewhere}`);
};

const assignmentList = (model: Model, { challenges, hiddenPoints }: Ladder): readonly Content[] => {
  const rungs = challenges.map((challenge) => {
    const job = jobFor(codeAt(model.code, challenge), challenge);
    const standing = standingOf(model, job);
    const [points, most] = [pointsOf(challenge, standing), challenge.worth?.points ?? 0];
    const result =
      points === null
        ? `${counted(most, "point")}, ${UNKNOWN[standing.type]}`
        : `${points} of ${most}`;
    return {
      challenge,
      result,
      isDone: points === most,
      points,
      most,
      standing,
      file: job.spec.script.entry,
    };
  });
  const isKnown = rungs.every(({ points }) => points !== null);
  const isScoring = rungs.some(({ standing }) => standing.type === "scoring");
  const [total, most] = [
    rungs.map(({ points }) => points ?? 0),
    rungs.map((each) => each.most),
  ].map(totalOf);
  const files = [...new Set(rungs.map(({ file }) => file))];
  return [
    list(model, rungs),
    h(
      "p.total",
      { attrs: { role: "status" } },
      isKnown
        ? `The grader will give you ${total} of ${most} points for these tasks.`
        : `${total} of ${most} points so far. Score the rest to see what the grader will give.`,
    ),
    hiddenPoints > 0 && note(`Tasks that are not shown here are worth ${hiddenPoints} more.`),
    starterWarning(model, challenges),
    row([
      button("Download what to hand in", press("handIn"), { primary: isKnown }),
      isScoring
        ? button("Stop", press("stopScoring"))
        : button("Score all", press("scoreLadder"), { disabled: isKnown }),
    ]),
    note(
      `You hand in ${listed(files, "and")}${files.length > 1 ? ", as one zip" : ""}. Until then, your work is only in this browser.`,
    ),
    files.some((file) => file.endsWith(".ts")) &&
      note("A .ts file holds JavaScript, in which types are allowed."),
  ];
};

export const ladderDialog = (model: Model): View => {
  const { ladder } = model.challenges;
  if (ladder === null) return modal("Challenges", [note("Loading…")]);
  return modal(
    ladder.title,
    (model.setup.ladder === "assignment" ? assignmentList : challengeList)(model, ladder),
  );
};
