/** How a run's task keeps up with it. */
import { appended, itemAt, logOf } from "../../../model/log.js";
import type { Message } from "../../../model/message.js";
import { firstMoment, type Moment } from "../../../model/recording/history.js";
import { firstProgress, progressAfter } from "../../../model/task-progress.js";
import type { Task } from "../../../model/task.js";
import type { Run } from "../../../model/workbench/run.js";

/** The run with a task that has seen only its first World. */
export const withTask = (run: Run, task: Task | null): Run => {
  if (task === null) return run;
  const first = { ...firstProgress(task, firstMoment(run.history).world), inputs: 0 };
  return { ...run, task, credit: "aided", progress: logOf([first]) };
};

/** `moment` is the one that the message led to. */
export const withProgress = (run: Run, message: Message, { world, inputs }: Moment): Run => {
  const { task, progress } = run;
  const before = itemAt(progress, progress.length - 1);
  if (task === null || before === undefined) return run;
  const after = progressAfter(task, before, message, world);
  return after === before ? run : { ...run, progress: appended(progress, { ...after, inputs }) };
};
