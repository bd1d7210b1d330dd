/** A task's score, tally and ending at the tick on show. */
import { clamp } from "../../model/maths.js";
import type { Gauge, Verdict } from "../../model/presentation.js";
import { namesOf } from "../../model/seats.js";
import { endingInWords, measureInWords, measuresIn, scoreOf } from "../../model/task-progress.js";
import { labelFor, rounded } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { progressAt } from "../../model/workbench/run.js";
import { h } from "../h.js";
import type { Content } from "./nodes.js";

const FULL_MARKS = 100;

export const taskGauges = ({ run, timeline: { cursor } }: Model): readonly Gauge[] => {
  const progress = progressAt(run, cursor);
  if (run.task === null || progress === undefined) return [];
  const score = scoreOf(run.task, progress, cursor.world);
  const level = clamp(score / FULL_MARKS, 0, 1);
  return [
    { label: "Score", text: rounded(score, 1), level },
    ...measuresIn(progress.tally).map(([name, value]) => ({
      label: labelFor(name),
      text: measureInWords(value),
    })),
  ];
};

export const taskVerdict = ({ run, timeline: { cursor } }: Model): Verdict | null => {
  const progress = progressAt(run, cursor);
  if (run.task === null || !progress?.ending) return null;
  return {
    title: `Score ${rounded(scoreOf(run.task, progress, cursor.world), 2)}`,
    reason: endingInWords(run.task, progress, cursor.world, namesOf(run.header.controllers)),
    tone: progress.ending === "fault" ? "bad" : "neutral",
  };
};

/** The gauges again, in a line that has room for them all. */
export const taskLine = (model: Model): Content =>
  model.run.task !== null &&
  h(
    "p.tally.note",
    {},
    taskGauges(model)
      .map(({ label, text }) => `${label} ${text}`)
      .join(" · "),
  );
