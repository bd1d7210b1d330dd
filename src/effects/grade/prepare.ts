/** Finds each student's controller for each task, and plans the grading. */
import * as E from "fp-ts/lib/Either.js";
import { storedRequest } from "../../model/batch/match.js";
import { distinctNames } from "../../model/batch/names.js";
import { checkCount } from "../../model/batch/shard.js";
import type { Catalogue } from "../../model/catalogue.js";
import { DEFAULT_BUDGETS } from "../../model/controllers/budget.js";
import { startersOf } from "../../model/controllers/starters.js";
import { FIXED_COLUMNS, matchCount } from "../../model/grade/plan.js";
import type { GradePlan, PlannedTask, Student, Work } from "../../model/grade/plan.js";
import { roleIn } from "../../model/playable.js";
import type { Result } from "../../model/problem.js";
import type { Submission } from "../../model/submissions/submission.js";
import { listed, printable } from "../../model/words.js";
import type { LoadedAssignment, LoadedTask } from "../assignment/load.js";
import type { BatchFlags } from "../batch/flags.js";
import { subjectOf } from "../batch/subject.js";
import { orRefuse } from "../cli/failure.js";
import type { TreeFile } from "../controllers/discovery/file-tree.js";
import type { FoundScript } from "../controllers/discovery/loose-script.js";
import { findNamedScript, findUnnamedScript } from "../controllers/discovery/named-script.js";
import * as reading from "../controllers/discovery/submissions.js";
import { unpack } from "../controllers/discovery/unpacked.js";
import { readRoster } from "./roster.js";

export interface Prepared {
  readonly plan: GradePlan;
  /** What the teacher should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

/** The files that the assignment asks for. */
const namesIn = (tasks: readonly LoadedTask[]): string[] => [
  ...new Set(tasks.flatMap(({ file }) => file ?? [])),
];

const startersFor = ({ playable: { simulation, task } }: LoadedTask): string[] =>
  simulation.seats ? startersOf(roleIn(task, task.role, simulation.seats.roles[task.role])) : [];

/** One script, or the reason that there is none, for each task. */
const scriptsOf = async (
  submission: Submission<TreeFile>,
  files: readonly TreeFile[],
  tasks: readonly LoadedTask[],
): Promise<reading.ReadScript[]> => {
  const [unpacked, names] = [await unpack(files), namesIn(tasks)];
  const scripts: reading.ReadScript[] = [];
  for (const { file: name } of tasks) {
    // Tasks that share a file must find the same one, whichever of their starters lie beside it.
    const sharing = tasks.filter(({ file }) => file === name);
    const hints = reading.hintsFor(submission, sharing.flatMap(startersFor));
    scripts.push(
      scripts[tasks.indexOf(sharing[0])] ??
        reading.checkStarter(
          await (name === undefined
            ? findUnnamedScript(unpacked, names, hints)
            : findNamedScript(unpacked, { ...hints, name, names })),
        ),
    );
  }
  return scripts;
};

const workOf = (name: string, role: string, { found, notes }: reading.ReadScript): Result<Work> =>
  E.map(({ script, top }: FoundScript) => ({
    request: storedRequest(role, { type: "script", name, script, ...DEFAULT_BUDGETS }),
    path: top + script.entry,
    notes,
  }))(found);

const planTasks = async (
  catalogue: Catalogue,
  tasks: readonly LoadedTask[],
  flags: BatchFlags,
): Promise<PlannedTask[]> => {
  const ids = tasks.map(({ playable }) => playable.task.id);
  const names = distinctNames(ids, FIXED_COLUMNS);
  return Promise.all(
    tasks.map(async ({ playable, location, ...assigned }, at) => ({
      ...assigned,
      setup: { name: names[at], subject: await subjectOf(catalogue, playable, flags) },
      title: playable.task.title,
      goal: playable.task.goal,
    })),
  );
};

const classNotes = (students: readonly Student[]): string[] => {
  const late = students.filter(({ isLate }) => isLate).map(({ name }) => name);
  const hasNoId = students.some(({ site, id }) => site === "Canvas" && id === undefined);
  return [
    ...(late.length > 0 ? [`handed in late, and graded in full: ${listed(late, "and")}`] : []),
    ...(hasNoId ? ["anonymous submissions have no id, so canvas.csv cannot hold them"] : []),
  ];
};

export const prepare = async (
  catalogue: Catalogue,
  { title, site, tasks: loaded }: LoadedAssignment,
  path: string,
  flags: BatchFlags & { readonly gradescope?: boolean },
): Promise<Prepared> => {
  const { version, gradescope } = flags;
  const tasks = await planTasks(catalogue, loaded, flags);
  const roster = await readRoster(path, namesIn(loaded), gradescope);
  const [students, notes]: [Student[], string[]] = [[], [...roster.notes]];
  let classLength = 0;
  for (const submission of roster.submissions) {
    const { attempts, ...student } = submission;
    const attempt = reading.countingAttempt(submission);
    const scripts = await scriptsOf(submission, attempt.files, loaded);
    for (const script of new Set(scripts)) classLength += reading.scriptLength(script);
    orRefuse(reading.checkClassLength(path, classLength));
    const work = scripts.map((each, at) =>
      workOf(student.name, loaded[at].playable.task.role, each),
    );
    students.push({ ...student, work });
    const ofTasks = [...new Set(scripts)].flatMap((script) => {
      const { file } = tasks[scripts.indexOf(script)];
      return script.notes.map((note) =>
        file && !note.includes(file) ? `${note} for ${file}` : note,
      );
    });
    notes.push(...[...attempt.notes, ...ofTasks].map((note) => `${student.name} ${note}`));
  }
  const plan = { version, title, site, tasks, students };
  orRefuse(checkCount(matchCount(plan)));
  notes.push(...classNotes(students), ...new Set(loaded.flatMap(({ playable }) => playable.notes)));
  return { plan, notes: notes.map(printable) };
};
