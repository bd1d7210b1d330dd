/** Reads the results back in the schedule's order, and writes the spreadsheets and the report. */
import type { Simulation } from "../../model/simulation.js";
import { MATCHES, REPORT, STANDINGS } from "../../model/tournament/paths.js";
import type { Division, Plan } from "../../model/tournament/plan.js";
import type { Played } from "../../model/tournament/result.js";
import { matchesIn } from "../../model/tournament/schedule.js";
import { standingsOf, type Standings } from "../../model/tournament/standings.js";
import { reportPage } from "../../view/tournament/report.js";
import { MATCH_COLUMNS, standingColumns, type Columns } from "../../view/tournament/sheets.js";
import { csvHeading, csvRow } from "../cli/csv.js";
import { orRefuse } from "../cli/failure.js";
import { lineFile } from "../cli/line-file.js";
import { recordCoverage, whyNotCovered } from "./coverage.js";
import { draftOf, draftWith, type Draft } from "./disk.js";
import { replaceKeepingEdits } from "./edits.js";
import type { Prepared } from "./prepare.js";
import { storedResult } from "./stored-match.js";

const sheet = <Item>(out: string, path: string, columns: Columns<Item>) => {
  const draft = draftOf(out, path);
  const file = lineFile(draft.path);
  file.write(csvHeading(Object.keys(columns)));
  return {
    add: (item: Item): void => file.write(csvRow(Object.values(columns).map((cell) => cell(item)))),
    close: (): Draft => {
      file.close();
      return draft;
    },
  };
};

function* resultsIn(out: string, plan: Plan, division: Division): Generator<Played> {
  for (const match of matchesIn(plan, division))
    yield { match, result: orRefuse(storedResult(out, match)) };
}

export const publish = (
  out: string,
  { title }: Simulation,
  { plan, notes }: Prepared,
): Standings[] => {
  const matches = sheet(out, MATCHES, MATCH_COLUMNS);
  const all = plan.divisions.map((division) =>
    standingsOf(plan, division, resultsIn(out, plan, division), matches.add),
  );
  const report = draftWith(out, REPORT, reportPage({ title, plan, notes, all }));
  const standings = sheet(out, STANDINGS, standingColumns(plan));
  for (const { division, rows } of all) for (const row of rows) standings.add({ ...row, division });
  const drafts = { [MATCHES]: matches.close(), [REPORT]: report, [STANDINGS]: standings.close() };
  replaceKeepingEdits(out, drafts, whyNotCovered(out, plan));
  recordCoverage(out, plan);
  return all;
};
