/** Gradescope's results.json. */
import type { Feedback, RunFeedback, TaskFeedback } from "../../model/grade/feedback.js";
import { gradingSentences, scoreText, whereToWatch } from "./sentences.js";

const runLines = (run: RunFeedback): string[] => [
  "",
  `Seed ${run.seed}: score ${scoreText(run.score)}. ${run.ending}`,
  ...(run.tally ? [`  At the end: ${run.tally}`] : []),
  ...(run.fault ? [`  Fault at ${run.fault}`] : []),
  ...(run.log.length > 0
    ? ["  The end of your log:", ...run.log.map((line) => `    ${line}`)]
    : []),
  ...(run.address ? [`  Watch it: ${run.address}`] : []),
  `  ${run.address ? "Or run" : "Watch it"}: ${run.command}`,
];

const outputOf = (task: TaskFeedback): string =>
  (task.details === undefined
    ? gradingSentences(task)
    : [
        task.details.goal,
        ...gradingSentences(task),
        `Run the commands below ${whereToWatch(task)}.`,
        ...task.details.runs.flatMap(runLines),
      ]
  ).join("\n");

/** A hidden task's points wait until the grades are published, or handing in would probe it. */
export const gradescopeResults = ({ total, tasks }: Feedback): string => {
  const tests = tasks.map((task) => ({
    name: task.title,
    score: task.points,
    max_score: task.outOf,
    output: outputOf(task),
    visibility: task.isHidden ? "after_published" : "visible",
  }));
  return `${JSON.stringify({ score: total, tests }, null, 2)}\n`;
};
