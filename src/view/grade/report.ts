/** The teacher's report.html, which shows the hidden tasks too. */
import * as E from "fp-ts/lib/Either.js";
import { meanOf, totalOf } from "../../model/assignment/points.js";
import { seedsInWords } from "../../model/batch/seeds.js";
import { problemsIn, type Grade, type TaskGrade } from "../../model/grade/grades.js";
import type { GradePlan, PlannedTask } from "../../model/grade/plan.js";
import { counted } from "../../model/words.js";
import { histogram } from "../batch/bar-chart.js";
import {
  charts,
  isolated,
  link,
  note,
  scrolling,
  table,
  tag,
  type Content,
} from "../batch/elements.js";
import {
  chip,
  chips,
  CHIP_LEGEND,
  matchCards,
  nameAndId,
  panel,
  remarkOf,
} from "../batch/matches.js";
import { pageHtml } from "../batch/page.js";
import type { VNode } from "../h.js";
import { scoreText } from "./sentences.js";

export interface GradeReport {
  readonly plan: GradePlan;
  readonly grades: readonly Grade[];
  /** Each student's feedback page. */
  readonly pages: readonly string[];
  /** The spreadsheets beside the report. */
  readonly sheets: readonly string[];
  /** Whether the grades hold every run, and not only each task's worst. */
  readonly hasAllRuns: boolean;
  readonly notes: readonly string[];
}

const label = (text: string): VNode => tag("span", { class: "id" }, text);

const taskName = ({ setup, hidden }: PlannedTask): Content[] => [
  isolated(setup.name),
  hidden && " ",
  hidden && label("hidden"),
];

const tasksTable = ({ plan, grades }: GradeReport): VNode =>
  table(
    [
      ["Task", "name"],
      ["Played on", "words wide"],
      ["Points", "figure"],
      ["Class mean", "figure mean"],
      ["Full marks", "figure"],
      ["Problems", "figure wide"],
    ],
    plan.tasks.map((task, at) => {
      const all = grades.map(({ tasks }) => tasks[at]);
      return [
        tag("span", {}, ...taskName(task)),
        seedsInWords(task.seeds),
        scoreText(task.points),
        meanOf(all.map(({ points }) => points)).toFixed(2),
        `${all.filter(({ mean }) => mean >= task.full).length}/${all.length}`,
        String(all.filter(({ problem }) => problem !== "").length),
      ];
    }),
  );

const pointsCell = ({ work, points, problem }: TaskGrade): Content =>
  problem === ""
    ? points.toFixed(2)
    : tag(
        "span",
        { class: "fault", title: problem },
        E.isLeft(work) ? "none" : `✕ ${points.toFixed(2)}`,
      );

const gradesTable = ({ plan, grades }: GradeReport): VNode =>
  table(
    [
      ["Student", "name"],
      ["Total", "figure mean"],
      ...plan.tasks.map(({ setup }) => [isolated(setup.name), "figure task"] as const),
    ],
    grades.map(({ student, total, tasks }, place) => [
      link(
        `#student-${place}`,
        ...nameAndId(student),
        !!student.isLate && " ",
        !!student.isLate && label("late"),
      ),
      total.toFixed(2),
      ...tasks.map(pointsCell),
    ]),
  );

const taskRuns = ({ task, work, runs }: TaskGrade): Content[] => [
  tag(
    "p",
    { class: "lead" },
    ...taskName(task),
    ": ",
    E.isLeft(work)
      ? isolated(work.left.message)
      : link(work.right.request.source, isolated(work.right.path)),
  ),
  runs.length > 0 && chips(runs.map((run) => chip(run))),
];

const studentPanel = ({ pages }: GradeReport, grade: Grade, place: number): VNode =>
  panel(
    `student-${place}`,
    nameAndId(grade.student),
    remarkOf(problemsIn(grade)),
    tag("p", {}, link(pages[place], "Their feedback page")),
    ...grade.tasks.flatMap(taskRuns),
  );

export const reportPage = (report: GradeReport): string => {
  const { plan, grades, sheets, hasAllRuns, notes } = report;
  const outOf = totalOf(plan.tasks.map(({ points }) => points));
  const mean = meanOf(grades.map(({ total }) => total));
  const sections = [
    tag(
      "section",
      {},
      tag("h2", {}, "Tasks"),
      plan.tasks.some(({ hidden }) => hidden) &&
        note("This report shows the hidden tasks. Give students only their own page in feedback/."),
      tag("div", { class: "card standings points" }, tasksTable(report)),
      grades.length > 1 &&
        outOf > 0 &&
        charts(
          histogram(
            "Number of students, by their share of the points",
            grades.map(({ total }) => total / outOf),
          ),
        ),
    ),
    tag(
      "section",
      {},
      tag("h2", {}, "Grades"),
      note(
        "✕ marks a task in which the controller had a fault, and “none” one with nothing to grade.",
      ),
      tag("div", { class: "card standings" }, scrolling("Grades", gradesTable(report))),
      tag("h3", {}, "Matches and replays"),
      note(
        `Open a student, and pick a score to see its match: ${CHIP_LEGEND}`,
        !hasAllRuns && " Each task shows only its worst; matches.csv lists them all.",
      ),
      tag("div", { class: "card" }, ...grades.map((grade, at) => studentPanel(report, grade, at))),
    ),
  ];
  return pageHtml({
    title: plan.title,
    facts: [
      counted(grades.length, "student"),
      counted(plan.tasks.length, "task"),
      `a mean of ${scoreText(mean)} of ${scoreText(outOf)} points`,
    ],
    links: sheets.map((name) => link(name, name)),
    sections,
    cards: matchCards(grades.flatMap(({ tasks }) => tasks.flatMap(({ runs }) => runs))),
    notes,
    madeWith: `Graded with Tickfold ${plan.version}.`,
  });
};
