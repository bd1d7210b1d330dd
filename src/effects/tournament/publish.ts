/** Reads the results back in the schedule's order, and writes the spreadsheets and the report. */
import { MATCHES, REPORT } from "../../model/batch/paths.js";
import { coverageOf, STANDINGS } from "../../model/tournament/plan.js";
import { matchesIn } from "../../model/tournament/schedule.js";
import { standingsOf } from "../../model/tournament/standings.js";
import { matchColumns } from "../../view/batch/columns.js";
import { reportPage } from "../../view/tournament/report.js";
import { standingColumns } from "../../view/tournament/sheets.js";
import { standingsText } from "../../view/tournament/terminal.js";
import { draftWith } from "../batch/disk.js";
import { draftSheet, openSheet, publishDrafts } from "../batch/outputs.js";
import { resultsOf } from "../batch/stored-match.js";
import type { Prepared } from "./prepare.js";

/** Gives the standings as text. */
export const publish = (out: string, title: string, { plan, notes }: Prepared): string => {
  const matches = openSheet(out, MATCHES, matchColumns("scenario"));
  const all = plan.divisions.map((division) =>
    standingsOf(plan, division, resultsOf(out, matchesIn(plan, division)), matches.add),
  );
  const rows = all.flatMap(({ division, rows }) => rows.map((row) => ({ ...row, division })));
  const drafts = {
    [MATCHES]: matches.close(),
    [REPORT]: draftWith(out, REPORT, reportPage({ title, plan, notes, all })),
    [STANDINGS]: draftSheet(out, STANDINGS, standingColumns(plan), rows),
  };
  publishDrafts(out, drafts, coverageOf(plan));
  return all.map(standingsText).join("\n");
};
