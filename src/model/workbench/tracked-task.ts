/**
 * A task with all that the workbench asks of it. Only a visit that has a task fetches this file, so
 * the code that plays a run reaches it through these members.
 */
import * as E from "fp-ts/lib/Either.js";
import { clamp } from "../maths.js";
import type { Message } from "../message.js";
import { openingFor } from "../playable.js";
import type { Gauge, Verdict } from "../presentation.js";
import { refuse, type Result } from "../problem.js";
import type { Opening, StartOptions } from "../simulation.js";
import * as fold from "../task-progress.js";
import type { Task } from "../task.js";
import { labelFor, rounded } from "../words.js";

type Progress = fold.TaskProgress;

export interface TrackedTask extends Task {
  open(options: StartOptions): Result<Opening>;
  firstProgress(world: unknown): Result<Progress>;
  progressAfter(progress: Progress, message: Message, world: unknown): Progress;
  scoreAt(progress: Progress, world: unknown): number;
  gauges(progress: Progress, world: unknown): readonly Gauge[];
  verdict(progress: Progress, world: unknown, names: Readonly<Record<number, string>>): Verdict;
}

export const tracked = (task: Task): TrackedTask => ({
  ...task,
  open: (options) => openingFor({ simulation: task.simulation, task }, options),
  firstProgress: (world) =>
    fold.seatFor(task, world) < 0
      ? refuse(`This scenario has no ${task.role} seat, which the task needs.`)
      : E.right(fold.firstProgress(task, world)),
  progressAfter: (...step) => fold.progressAfter(task, ...step),
  scoreAt: (...moment) => fold.scoreOf(task, ...moment),
  gauges: (progress, world) => {
    const score = fold.scoreOf(task, progress, world);
    return [
      { label: "Score", text: rounded(score, 1), level: clamp(score / fold.FULL_MARKS, 0, 1) },
      ...fold
        .measuresIn(progress.tally)
        .map(([name, value]) => ({ label: labelFor(name), text: fold.measureInWords(value) })),
    ];
  },
  verdict: (progress, world, names) => ({
    title: `Score ${rounded(fold.scoreOf(task, progress, world), 2)}`,
    reason: fold.endingInWords(task, progress, world, names),
    tone: progress.ending === "fault" ? "bad" : "neutral",
  }),
});
