/** An assignment's file: a title, and the tasks with what each is worth. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { DEFAULT_SEEDS, parseSeeds, seedCount, type Seeds } from "../batch/seeds.js";
import * as c from "../codec.js";
import { nameKey } from "../controllers/discovery/file-names.js";
import { parseJson } from "../json.js";
import { refuse, within, type Result } from "../problem.js";
import { grouped } from "../words.js";
import type { Worth } from "./points.js";

export const MAX_TASKS = 50;
export const MAX_TASK_SEEDS = 1000;
export const MAX_POINTS = 10_000;
export const MAX_TITLE_LENGTH = 200;
export const MAX_FILE_NAME_LENGTH = 60;
const MAX_FULL = 1_000_000_000;
const DEFAULT_FULL = 100;

const Title = c.refined(
  c.string,
  `one line of 1 to ${MAX_TITLE_LENGTH} characters`,
  (text) => text.trim() !== "" && text.length <= MAX_TITLE_LENGTH && !/\p{Cc}/u.test(text),
);

const TaskName = c.refined(c.string, "a built-in task's name or a module's path", (text) =>
  /^\P{Cc}+$/u.test(text.trim()),
);

const FileName = c.refined(
  c.string,
  `a name of up to ${MAX_FILE_NAME_LENGTH} letters, digits, - and _, with no folder or extension`,
  (text) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(text) && text.length <= MAX_FILE_NAME_LENGTH,
);

/** It becomes a link on a student's page, to which a # and a challenge are added. */
const Site = c.refined(c.string, "an address that starts with https:// and has no #", (text) =>
  /^https?:\/\/[^\s#/\p{Cc}][^\s#\p{Cc}]*$/iu.test(text),
);

const TaskEntry = c.struct(
  { task: TaskName, points: c.number(0, MAX_POINTS) },
  {
    seeds: c.union(c.string, c.integer(0)),
    file: FileName,
    full: c.positive(MAX_FULL),
    hidden: c.boolean,
  },
);

const AssignmentFile = c.struct(
  { title: Title, tasks: c.list(TaskEntry, 1, MAX_TASKS) },
  { site: Site },
);

export interface AssignedTask extends Worth {
  /** A built-in task's name, or a module's path from the assignment's folder. */
  readonly task: string;
  readonly seeds: Seeds;
  /** The student's file, without its extension. Without it, the submission's one controller. */
  readonly file?: string;
  readonly hidden: boolean;
}

export interface Assignment<Task extends AssignedTask = AssignedTask> {
  readonly title: string;
  /** Where its published site is. */
  readonly site?: string;
  readonly tasks: readonly Task[];
}

const seedsOf = (given: string | number | undefined): Result<Seeds> =>
  E.flatMap(given === undefined ? E.right(DEFAULT_SEEDS) : parseSeeds(String(given)), (seeds) =>
    seedCount(seeds) > MAX_TASK_SEEDS
      ? refuse(`${grouped(seedCount(seeds))} seeds; the limit is ${grouped(MAX_TASK_SEEDS)}`)
      : E.right(seeds),
  );

const withDefaults = (at: number, entry: c.TypeOf<typeof TaskEntry>): Result<AssignedTask> =>
  pipe(
    within(`tasks[${at}].seeds`)(seedsOf(entry.seeds)),
    E.map((seeds) => ({
      task: entry.task.trim().replaceAll("\\", "/"),
      points: entry.points,
      seeds,
      file: entry.file?.normalize(),
      full: entry.full ?? DEFAULT_FULL,
      hidden: entry.hidden ?? false,
    })),
  );

/** Park and park are one file to the grader, so the site must not give them an editor each. */
const withOneSpelling = (tasks: readonly AssignedTask[]): AssignedTask[] => {
  const files = tasks.flatMap(({ file }) => file ?? []);
  const firstSpelling = (file: string): string | undefined =>
    files.find((each) => nameKey(each) === nameKey(file));
  return tasks.map((task) => ({ ...task, file: task.file && firstSpelling(task.file) }));
};

export const parseAssignment = (text: string): Result<Assignment> =>
  pipe(
    text.trim() === ""
      ? refuse('the file is empty; an assignment is a JSON object with a "title" and "tasks"')
      : parseJson(text),
    E.flatMap((value) => c.decode(AssignmentFile, value)),
    E.flatMap(({ title, site, tasks: entries }) =>
      pipe(
        entries,
        E.traverseArrayWithIndex(withDefaults),
        E.map((tasks) => ({ title: title.trim(), site, tasks: withOneSpelling(tasks) })),
      ),
    ),
  );

/** The file that `parseAssignment` reads back as this assignment. */
export const assignmentText = ({ title, site, tasks: all }: Assignment): string => {
  const tasks = all.map(({ task, points, seeds: { first, last }, file, full, hidden }) => ({
    task,
    points,
    seeds: `${first}..${last}`,
    file,
    full,
    hidden,
  }));
  return `${JSON.stringify({ title, site, tasks }, null, 2)}\n`;
};

/** The tasks that students may see, in the order of the published site's challenges. */
export const publicTasks = <Task extends AssignedTask>({ tasks }: Assignment<Task>): Task[] =>
  tasks.filter(({ hidden }) => !hidden);
