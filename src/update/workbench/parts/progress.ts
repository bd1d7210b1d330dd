/** How a run's task keeps up with it. */
import * as E from "fp-ts/lib/Either.js";
import { appended, itemAt, logOf } from "../../../model/log.js";
import type { Message } from "../../../model/message.js";
import type { Result } from "../../../model/problem.js";
import { firstMoment, type Moment } from "../../../model/recording/history.js";
import type { TaskProgress } from "../../../model/task-progress.js";
import type { TrackedTask } from "../../../model/workbench/tracked-task.js";
import type { Run } from "../../../model/workbench/run.js";

/** The run with a task that has seen only its first World. */
export const withTask = (run: Run, task: TrackedTask | null): Result<Run> =>
  task === null
    ? E.right(run)
    : E.map((first: TaskProgress): Run => ({
        ...run,
        task,
        credit: "aided",
        progress: logOf([{ ...first, inputs: 0 }]),
      }))(task.firstProgress(firstMoment(run.history).world));

/** `moment` is the one that the message led to. */
export const withProgress = (run: Run, message: Message, { world, inputs }: Moment): Run => {
  const { task, progress } = run;
  const before = itemAt(progress, progress.length - 1);
  if (task === null || before === undefined) return run;
  const after = task.progressAfter(before, message, world);
  return after === before ? run : { ...run, progress: appended(progress, { ...after, inputs }) };
};
