/**
 * All that a student may know of their grade. Whatever a student is given is made from this alone,
 * so this is the one place that keeps a hidden task hidden.
 */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords } from "../answer.js";
import { totalOf } from "../assignment/points.js";
import { distinctNames } from "../batch/names.js";
import type { Appearance } from "../batch/result.js";
import { commandOf, pathWord } from "../shell.js";
import { measuresInWords } from "../task-progress.js";
import { grouped } from "../words.js";
import type { Grade, TaskGrade } from "./grades.js";
import type { GradePlan, PlannedTask } from "./plan.js";

export interface RunFeedback {
  readonly seed: number;
  readonly score: number;
  readonly ending: string;
  /** The tally at the end, in words. */
  readonly tally: string;
  readonly fault?: string;
  readonly log: readonly string[];
  /** The command that shows the run, and its address on the published site. */
  readonly command: string;
  readonly address?: string;
}

interface PublicDetails {
  readonly goal: string;
  readonly mean: number;
  readonly full: number;
  /** The student's file that was graded. */
  readonly path: string;
  /** The task's own file, unless it is built in. */
  readonly module?: string;
  readonly notes: readonly string[];
  readonly runs: readonly RunFeedback[];
}

export interface TaskFeedback {
  readonly title: string;
  readonly isHidden: boolean;
  readonly points: number;
  readonly outOf: number;
  /** Why there was nothing to grade. It depends on the student's files alone. */
  readonly missing?: string;
  /** A hidden task has none. */
  readonly details?: PublicDetails;
}

export interface Feedback {
  readonly title: string;
  readonly version: string;
  readonly name: string;
  readonly id?: string;
  readonly total: number;
  readonly outOf: number;
  readonly tasks: readonly TaskFeedback[];
}

/** A module is named as the assignment names it, unless that would show the teacher's folders. */
const moduleOf = (
  { task, setup: { subject } }: PlannedTask,
  studentsFile: string,
): string | undefined => {
  if (typeof subject.source === "string") return undefined;
  const name = /^(\/|\w:|\.\.\/)/.test(task) ? subject.source.name : task.replace(/^\.\//, "");
  return name.toLowerCase() === studentsFile.toLowerCase() ? `task/${name}` : name;
};

const runFeedback = (
  task: PlannedTask,
  path: string,
  challenge: string | undefined,
  { match: { seed }, result, own: { score, fault, log = [] } }: Appearance,
): RunFeedback => ({
  seed,
  score,
  ending: result.ending ?? "",
  tally: measuresInWords(result.measures ?? {}),
  fault: fault && `tick ${grouped(fault.tick)}: ${faultInWords(fault)}`,
  log,
  command: commandOf(["play", pathWord(moduleOf(task, path) ?? task.task)], {
    seed,
    controller: pathWord(path),
  }),
  address: challenge && `${challenge}&seed=${seed}`,
});

/** `place` counts from 1, among the public tasks or among the hidden ones. */
const taskFeedback = (grade: TaskGrade, place: number, site: string | undefined): TaskFeedback => {
  const { task, work, points, mean, runs } = grade;
  const { hidden, goal, full } = task;
  // Even a hidden task's title is kept back, since a built-in's name tells all about it.
  const title = hidden ? `Hidden task ${place}` : task.title;
  const summary = { title, isHidden: hidden, points, outOf: task.points };
  if (E.isLeft(work)) return { ...summary, missing: work.left.message };
  if (hidden) return summary;
  const { path, notes } = work.right;
  const challenge = site && `${site}#challenge=${place}`;
  const told = runs.map((run) => runFeedback(task, path, challenge, run));
  return {
    ...summary,
    details: { goal, mean, full, path, module: moduleOf(task, path), notes, runs: told },
  };
};

export const feedbackOf = (plan: GradePlan, { student, total, tasks }: Grade): Feedback => {
  const placeOf = ({ task }: TaskGrade): number =>
    1 + plan.tasks.filter(({ hidden }) => hidden === task.hidden).indexOf(task);
  const told = tasks.map((each) => taskFeedback(each, placeOf(each), plan.site));
  const titles = distinctNames(told.map(({ title }) => title));
  return {
    title: plan.title,
    version: plan.version,
    name: student.name,
    id: student.id,
    total,
    outOf: totalOf(plan.tasks.map(({ points }) => points)),
    tasks: told.map((each, at) => ({ ...each, title: titles[at] })),
  };
};
