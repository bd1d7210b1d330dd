/** A student's page. It is one file, and leads to nothing else in the teacher's folder. */
import type { Feedback, RunFeedback, TaskFeedback } from "../../model/grade/feedback.js";
import { command, isolated, link, note, table, tag } from "../batch/elements.js";
import { remarkOf } from "../batch/matches.js";
import { pageHtml } from "../batch/page.js";
import type { VNode } from "../h.js";
import { gradingSentences, scoreText, whereToWatch } from "./sentences.js";

const summary = ({ tasks, total, outOf }: Feedback): VNode => {
  const rows = tasks.map(({ title, points, outOf }, at) => [
    link(`#task-${at}`, isolated(title)),
    scoreText(points),
    scoreText(outOf),
  ]);
  const columns = [
    ["Task", "name"],
    ["Points", "figure mean"],
    ["Out of", "figure"],
  ] as const;
  const all = [...rows, ["Total", scoreText(total), scoreText(outOf)]];
  return tag("div", { class: "card standings points" }, table(columns, all, [rows.length]));
};

const runPanel = (task: TaskFeedback, run: RunFeedback, isOpen: boolean): VNode => {
  const { seed, score, ending, tally, fault, log, address } = run;
  return tag(
    "details",
    { open: isOpen },
    tag(
      "summary",
      {},
      `Seed ${seed}: score ${scoreText(score)}`,
      remarkOf(ending, fault ? "fault" : "other"),
    ),
    tag(
      "div",
      {},
      fault !== undefined && tag("p", { class: "fault" }, "Fault at ", isolated(fault)),
      tally !== "" && tag("p", {}, "At the end: ", isolated(tally), "."),
      address !== undefined &&
        tag("p", {}, link(address, `Watch seed ${seed} on the assignment's site`)),
      tag(
        "dl",
        {},
        log.length > 0 && tag("dt", {}, "The end of your log:"),
        log.length > 0 && tag("dd", {}, tag("pre", {}, log.join("\n"))),
        ...command(`To watch it on your computer, ${whereToWatch(task)}:`, run.command),
      ),
    ),
  );
};

/** The worst run starts open, unless it is good enough, since it has the most to teach. */
const section = (task: TaskFeedback, at: number): VNode => {
  const { title, points, outOf, missing, details } = task;
  const runs = details?.runs ?? [];
  const [worst] = points < outOf ? runs.toSorted((a, b) => a.score - b.score) : [];
  return tag(
    "section",
    { id: `task-${at}` },
    tag("h2", {}, isolated(title), `: ${scoreText(points)} of ${scoreText(outOf)}`),
    details !== undefined && note(isolated(details.goal)),
    tag(
      "p",
      { class: missing === undefined ? "lead" : "lead fault" },
      isolated(gradingSentences(task).join(" ")),
    ),
    runs.length > 0 &&
      tag("div", { class: "card" }, ...runs.map((run) => runPanel(task, run, run === worst))),
  );
};

export const feedbackPage = (feedback: Feedback): string => {
  const { title, name, id, total, outOf, tasks, version } = feedback;
  return pageHtml({
    title,
    facts: [
      name,
      ...(id === undefined ? [] : [id]),
      `${scoreText(total)} of ${scoreText(outOf)} points`,
    ],
    links: [],
    sections: [summary(feedback), ...tasks.map(section)],
    notes: [],
    madeWith: `Graded with Tickfold ${version}. A seed is the number that picks a run's map, so one seed always gives the same run.`,
  });
};
