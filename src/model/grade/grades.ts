/** A student's points, from the results of their matches. All of it is for the teacher's eyes. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords } from "../answer.js";
import { meanOf, pointsFor, totalOf } from "../assignment/points.js";
import type { Appearance, Played } from "../batch/result.js";
import { groupBy } from "../lists.js";
import type { Result } from "../problem.js";
import { counted, listed } from "../words.js";
import type { PlannedTask, Student, Work } from "./plan.js";

export interface TaskGrade {
  readonly task: PlannedTask;
  readonly work: Result<Work>;
  readonly mean: number;
  readonly points: number;
  /** Why there was nothing to grade, or else the first fault, or else "". */
  readonly problem: string;
  /** In the order of the seeds. */
  readonly runs: readonly Appearance[];
}

export interface Grade {
  readonly student: Student;
  readonly total: number;
  readonly tasks: readonly TaskGrade[];
}

/** A teacher may pass this on, so for a hidden task it has none of the controller's own words. */
const faultsIn = ({ hidden }: PlannedTask, runs: readonly Appearance[]): string => {
  const faults = runs.flatMap(({ own }) => own.fault ?? []);
  if (faults.length === 0) return "";
  return hidden
    ? faults[0].reason
    : `${faultInWords(faults[0])} (${counted(faults.length, "seed")})`;
};

const taskGrade = (task: PlannedTask, work: Result<Work>, played: Iterable<Played>): TaskGrade => {
  const runs = Array.from(played, (each) => ({ ...each, own: each.result.seats[0] }));
  const scores = runs.map(({ own }) => own.score);
  const problem = E.isLeft(work) ? work.left.message : faultsIn(task, runs);
  return { task, work, mean: meanOf(scores), points: pointsFor(task, scores), problem, runs };
};

/** `resultsFor` gives the student's results on the task at a place. */
export const gradeOf = (
  planned: readonly PlannedTask[],
  student: Student,
  resultsFor: (at: number) => Iterable<Played>,
): Grade => {
  const tasks = planned.map((task, at) => taskGrade(task, student.work[at], resultsFor(at)));
  return { student, tasks, total: totalOf(tasks.map(({ points }) => points)) };
};

/** Each problem once, after the tasks that have it. */
export const problemsIn = ({ tasks }: Grade): string =>
  Array.from(
    groupBy(
      tasks.filter(({ problem }) => problem !== ""),
      ({ problem }) => problem,
    ),
    ([problem, sharing]) =>
      `${listed(
        sharing.map(({ task }) => task.setup.name),
        "and",
      )}: ${problem}`,
  ).join(" | ");

/** The grade with only each task's worst run, for a class whose report cannot list them all. */
export const withWorstRuns = (grade: Grade): Grade => ({
  ...grade,
  tasks: grade.tasks.map((each) => ({
    ...each,
    runs: each.runs.toSorted((a, b) => a.own.score - b.own.score).slice(0, 1),
  })),
});
