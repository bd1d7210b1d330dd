/** `tickfold grade`. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { GRADES, matchCount, matchesOf, requestsOf } from "../../model/grade/plan.js";
import type { GradePlan } from "../../model/grade/plan.js";
import { refuse } from "../../model/problem.js";
import { counted } from "../../model/words.js";
import { alignedText } from "../../view/batch/terminal.js";
import { loadAssignment, type LoadedAssignment } from "../assignment/load.js";
import { outFolder, runBatch, type Batch } from "../batch/batch.js";
import { firstMoveFault } from "../batch/dry-run.js";
import type { BatchFlags } from "../batch/flags.js";
import { orRefuse } from "../cli/failure.js";
import { prepare } from "./prepare.js";
import { publish } from "./publish.js";

export interface GradeFlags extends BatchFlags {
  readonly gradescope?: boolean;
  readonly autograder?: string;
}

const findings = async ({ tasks }: LoadedAssignment, plan: GradePlan): Promise<string> => {
  const rows = [["name", "task", "file", "problem"]];
  for (const { name, work } of plan.students)
    for (const [at, { setup, seeds }] of plan.tasks.entries()) {
      const own = work[at];
      const found = E.isLeft(own)
        ? ["", own.left.message]
        : [
            own.right.path,
            await firstMoveFault(tasks[at].playable, setup, seeds.first, own.right.request),
          ];
      rows.push([name, setup.name, ...found]);
    }
  return alignedText(rows);
};

const gradeClass = async (
  catalogue: Catalogue,
  assignment: LoadedAssignment,
  submissions: string,
  flags: GradeFlags,
): Promise<void> => {
  if (!flags.dryRun) orRefuse(outFolder(flags));
  const prepared = await prepare(catalogue, assignment, submissions, flags);
  const { plan, notes } = prepared;
  const batch: Batch = {
    purpose: { command: "grade", noun: "a grading", of: "assignment" },
    size: `${counted(plan.students.length, "student")}, ${counted(matchCount(plan), "match", "matches")}`,
    nouns: ["match", "matches"],
    notes,
    setups: plan.tasks.map(({ setup }) => setup),
    requests: requestsOf(plan),
    matches: () => matchesOf(plan),
    submissions,
    inputs: assignment.inputs,
    sheet: GRADES,
    publish: (out) => publish(out, prepared, flags.gradescope),
    findings: () => findings(assignment, plan),
  };
  await runBatch(batch, flags);
};

export const grade = async (
  catalogue: Catalogue,
  path: string,
  submissions: string | undefined,
  flags: GradeFlags,
): Promise<void> => {
  const { version, autograder, ...others } = flags;
  const assignment = orRefuse(await loadAssignment(catalogue, path));
  if (autograder === undefined)
    return submissions === undefined
      ? orRefuse(refuse("name the submissions to grade, or ask for --autograder FILE.zip"))
      : gradeClass(catalogue, assignment, submissions, flags);
  if (submissions !== undefined || Object.keys(others).length > 0)
    orRefuse(refuse("--autograder grades nothing, so it takes only the assignment"));
  (await import("./autograder.js")).writeAutograder(assignment, autograder);
};
