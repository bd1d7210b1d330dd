/** Reads the results back a student at a time, and writes the spreadsheets and the pages. */
import { join } from "node:path";
import { MATCHES, REPORT } from "../../model/batch/paths.js";
import { MAX_LISTED_MATCHES } from "../../model/batch/shard.js";
import { feedbackOf } from "../../model/grade/feedback.js";
import { gradeOf, withWorstRuns } from "../../model/grade/grades.js";
import { CANVAS, coverageOf, feedbackPaths, GRADES, GRADESCOPE } from "../../model/grade/plan.js";
import { matchCount, matchesFor } from "../../model/grade/plan.js";
import { matchColumns } from "../../view/batch/columns.js";
import { feedbackPage } from "../../view/grade/feedback-page.js";
import { gradescopeResults } from "../../view/grade/gradescope.js";
import { reportPage } from "../../view/grade/report.js";
import { canvasColumns, gradeColumns, gradesText } from "../../view/grade/sheets.js";
import { draftWith, type Draft } from "../batch/disk.js";
import { draftSheet, openSheet, publishDrafts } from "../batch/outputs.js";
import { resultsOf } from "../batch/stored-match.js";
import { warn } from "../cli/report.js";
import type { Prepared } from "./prepare.js";

/** Gives the grades as text. */
export const publish = (out: string, { plan, notes }: Prepared, forGradescope = false): string => {
  const pages = feedbackPaths(plan.students);
  const hasAllRuns = matchCount(plan) <= MAX_LISTED_MATCHES;
  const matches = openSheet(out, MATCHES, matchColumns("task"));
  const drafts: Record<string, Draft> = {};
  const write = (path: string, text: string): void =>
    void (drafts[path] = draftWith(out, path, text));

  const grades = plan.students.map((student, place) => {
    const grade = gradeOf(plan.tasks, student, (at) =>
      resultsOf(out, matchesFor(plan, student, at)),
    );
    const feedback = feedbackOf(plan, grade);
    for (const { runs } of grade.tasks) runs.forEach(matches.add);
    write(pages[place], feedbackPage(feedback));
    if (forGradescope) write(GRADESCOPE, gradescopeResults(feedback));
    return hasAllRuns ? grade : withWorstRuns(grade);
  });

  const onCanvas = grades.filter(({ student }) => student.site === "Canvas" && student.id);
  const sheets = [GRADES, ...(onCanvas.length > 0 ? [CANVAS] : []), MATCHES];
  if (onCanvas.length > 0) drafts[CANVAS] = draftSheet(out, CANVAS, canvasColumns(plan), onCanvas);
  drafts[MATCHES] = matches.close();
  drafts[GRADES] = draftSheet(out, GRADES, gradeColumns(plan), grades);
  write(REPORT, reportPage({ plan, grades, pages, sheets, hasAllRuns, notes }));
  publishDrafts(out, drafts, coverageOf(plan));
  // What an autograder prints may be shown to its student, and the table names the hidden tasks.
  if (forGradescope) return "";
  const forCanvas = onCanvas.length > 0 ? `, and Canvas imports ${join(out, CANVAS)}` : "";
  warn(`Each student's feedback is in ${join(out, "feedback")}${forCanvas}.`);
  return gradesText(plan, grades);
};
