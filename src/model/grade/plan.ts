/** All that decides a class's grades, and the matches that it comes to. */
import * as E from "fp-ts/lib/Either.js";
import type { AssignedTask, Assignment } from "../assignment/assignment.js";
import type { Coverage } from "../batch/coverage.js";
import { matchOf, subjectKey, type Match, type Setup, type StoredRequest } from "../batch/match.js";
import { isPlainPart, slugOf } from "../batch/paths.js";
import { eachSeed, seedCount } from "../batch/seeds.js";
import { digest } from "../digest.js";
import { groupBy } from "../lists.js";
import type { Result } from "../problem.js";

export const GRADES = "grades.csv";
export const CANVAS = "canvas.csv";
export const GRADESCOPE = "results.json";
/** The columns of grades.csv that are no task's. */
export const FIXED_COLUMNS = ["name", "id", "total", "problem"];

export interface PlannedTask extends AssignedTask {
  /** Its name heads the task's column, and no two are alike. */
  readonly setup: Setup;
  readonly title: string;
  readonly goal: string;
}

/** One student's controller for one task. */
export interface Work {
  readonly request: StoredRequest;
  /** Its entry file, as the student knows it. */
  readonly path: string;
  /** Choices among the student's files that might be wrong. Each reads on from their name. */
  readonly notes: readonly string[];
}

export interface Student {
  readonly name: string;
  /** On the course site that the class was downloaded from. */
  readonly id?: string;
  readonly site?: string;
  readonly isLate?: boolean;
  /** For each task. */
  readonly work: readonly Result<Work>[];
}

export interface GradePlan extends Assignment<PlannedTask> {
  /** Tickfold's. */
  readonly version: string;
  /** In the order of their names. */
  readonly students: readonly Student[];
}

/** A student's matches on the task at this place, in the order of its seeds. */
export const matchesFor = (
  { version, tasks }: GradePlan,
  student: Student,
  at: number,
): Match[] => {
  const [{ setup, seeds }, work] = [tasks[at], student.work[at]];
  return E.isLeft(work)
    ? []
    : eachSeed(seeds).map((seed) => matchOf(version, setup, seed, [work.right.request]));
};

export function* matchesOf(plan: GradePlan): Generator<Match> {
  for (const student of plan.students)
    for (const at of plan.tasks.keys()) yield* matchesFor(plan, student, at);
}

export const matchCount = ({ tasks, students }: GradePlan): number =>
  students
    .flatMap(({ work }) =>
      work.map((each, at) => (E.isRight(each) ? seedCount(tasks[at].seeds) : 0)),
    )
    .reduce((a, b) => a + b, 0);

export const requestsOf = ({ students }: GradePlan): StoredRequest[] =>
  students.flatMap(({ work }) => work.filter(E.isRight).map(({ right }) => right.request));

/** Each student's page. Names that would share a file, or that Windows forbids, get a digest. */
export const feedbackPaths = (students: readonly Student[]): string[] => {
  const stemOf = ({ name, id }: Student): string =>
    [name, ...(id === undefined ? [] : [id])].map(slugOf).join("-");
  const sharers = groupBy(students, stemOf);
  return students.map((student) => {
    const stem = stemOf(student);
    const isOwn = sharers.get(stem)?.length === 1 && isPlainPart(stem);
    return `feedback/${stem}${isOwn ? "" : `-${digest(student.name)}`}.html`;
  });
};

export const coverageOf = ({ students, tasks }: GradePlan): Coverage => ({
  students: ["students", students.map(({ name }) => name)],
  tasks: [
    "a task, or a version of its code, seeds or points,",
    tasks.map(({ setup, seeds, points, full }) =>
      digest([subjectKey(setup.subject), seeds, points, full]),
    ),
  ],
});
