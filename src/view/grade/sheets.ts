import type { Grade } from "../../model/grade/grades.js";
import { problemsIn } from "../../model/grade/grades.js";
import type { GradePlan } from "../../model/grade/plan.js";
import { clipped } from "../../model/words.js";
import type { Column, Columns } from "../batch/columns.js";
import { alignedText, WIDEST } from "../batch/terminal.js";

const LONGEST_PROBLEM = 80;

export const gradeColumns = ({ tasks }: GradePlan): Columns<Grade> => [
  ["name", ({ student }) => student.name],
  ["id", ({ student }) => student.id],
  ["total", ({ total }) => total],
  ...tasks.map(({ setup }, at): Column<Grade> => [setup.name, (grade) => grade.tasks[at].points]),
  ["problem", problemsIn],
];

/** Canvas's gradebook finds a student by their id, and an assignment by its title. */
export const canvasColumns = ({ title }: GradePlan): Columns<Grade> => [
  ["Student", ({ student }) => student.name],
  ["ID", ({ student }) => student.id],
  ["Section", () => ""],
  [title, ({ total }) => total],
];

export const gradesText = ({ tasks }: GradePlan, grades: readonly Grade[]): string =>
  alignedText(
    [
      ["name", "total", ...tasks.map(({ setup }) => setup.name), "problem"],
      ...grades.map((grade) => [
        clipped(grade.student.name, WIDEST),
        ...[grade.total, ...grade.tasks.map(({ points }) => points)].map((each) => each.toFixed(2)),
        clipped(problemsIn(grade), LONGEST_PROBLEM),
      ]),
    ],
    [1, ...tasks.map((_, at) => at + 2)],
  );
