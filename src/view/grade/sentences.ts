/** What a student is told, in the same words on their page and in Gradescope. */
import type { TaskFeedback } from "../../model/grade/feedback.js";
import { rounded } from "../../model/words.js";

export const scoreText = (score: number): string => rounded(score, 2);

/** How the points came about, a sentence at a time. */
export const gradingSentences = ({ missing, details }: TaskFeedback): string[] => {
  if (missing !== undefined) return [`Nothing could be graded: ${missing}.`];
  if (details === undefined) return ["This task is hidden, so only its points are shown."];
  const { path, mean, full, notes } = details;
  return [
    `Your ${path} had a mean score of ${scoreText(mean)}, and ${scoreText(full)} earns all the points.`,
    ...notes.map((note) => `Your work ${note}.`),
  ];
};

/** Where the command that shows a run has to be typed. */
export const whereToWatch = ({ details }: TaskFeedback): string =>
  details?.module === undefined
    ? "in the folder that you handed in"
    : `in the folder that you handed in, with your teacher's task saved there as ${details.module}`;
