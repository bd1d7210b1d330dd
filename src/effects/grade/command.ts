import { withBatchFlags } from "../batch/flags.js";
import type { Commands } from "../cli/arguments.js";
import type { GradeFlags } from "./grade.js";

export const gradeCommand: Commands = (program, catalogue) =>
  void withBatchFlags(program.command("grade"))
    .description("turn a class's submissions into grades, with feedback for each student")
    .argument("<assignment>", "the assignment's JSON file")
    .argument(
      "[submissions]",
      "a course site's zip, a folder of submissions, or one student's work",
    )
    .option("--gradescope", "take the submissions as one student's, and write results.json too")
    .option("--autograder <file.zip>", "grade nothing, and write the zip that Gradescope takes")
    .option("--dry-run", "list the file that each student has for each task; write nothing")
    .action(async (path: string, submissions: string | undefined, flags: GradeFlags) =>
      (await import("./grade.js")).grade(catalogue, path, submissions, {
        ...flags,
        version: program.version() ?? "",
      }),
    );
