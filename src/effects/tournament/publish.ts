/** Reads the results back in the schedule's order, and writes the spreadsheets and the report. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { digest } from "../../model/digest.js";
import type { Simulation } from "../../model/simulation.js";
import { MATCHES, REPORT, STANDINGS } from "../../model/tournament/paths.js";
import type { Division, Plan } from "../../model/tournament/plan.js";
import type { Played } from "../../model/tournament/result.js";
import { matchesIn } from "../../model/tournament/schedule.js";
import { standingsOf, type Standings } from "../../model/tournament/standings.js";
import { reportPage } from "../../view/tournament/report.js";
import { MATCH_COLUMNS, STANDING_COLUMNS, type Columns } from "../../view/tournament/sheets.js";
import { orRefuse } from "../cli/failure.js";
import { lineFile } from "../cli/line-file.js";
import { warn } from "../cli/report.js";
import { attempt, draftOf, writeWhole } from "./disk.js";
import { storedResult } from "./folder.js";
import type { Prepared } from "./prepare.js";

/** Where the comma is the decimal mark, spreadsheets split a cell at a bare semicolon. */
const CSV = { escape_formulas: true, quoted_match: /[;\t]/, eof: false };

/** Without a byte order mark, Excel reads "José" as "JosÃ©". */
const sheet = <Item>(out: string, path: string, columns: Columns<Item>) => {
  const draft = draftOf(out, path);
  const file = lineFile(draft.path);
  file.write(stringify([Object.keys(columns)], { ...CSV, bom: true }));
  return {
    add: (item: Item): void =>
      file.write(stringify([Object.values(columns).map((cell) => cell(item))], CSV)),
    finish: (): void => {
      file.close();
      draft.finish();
    },
  };
};

function* resultsIn(out: string, plan: Plan, division: Division): Generator<Played> {
  for (const match of matchesIn(plan, division))
    yield { match, result: orRefuse(storedResult(out, match)) };
}

/** A run over part of a class must not cost the standings of the whole. */
const keepFuller = (out: string, rows: number): void => {
  const path = join(out, STANDINGS);
  const earlier = existsSync(path) ? attempt(path, () => readFileSync(path, "utf8")) : "";
  if (earlier.trimEnd().split("\n").length - 1 <= rows) return;
  const kept = `standings-${digest(earlier)}.csv`;
  writeWhole(out, kept, earlier);
  warn(`The earlier standings had more rows, and are kept as ${join(out, kept)}.`);
};

export const publish = (
  out: string,
  { title }: Simulation,
  { plan, notes }: Prepared,
): Standings[] => {
  const matches = sheet(out, MATCHES, MATCH_COLUMNS);
  const all = plan.divisions.map((division) =>
    standingsOf(plan, division, resultsIn(out, plan, division), matches.add),
  );
  matches.finish();
  writeWhole(out, REPORT, reportPage({ title, plan, notes, all }));
  keepFuller(out, plan.divisions.length * plan.entries.length);
  const standings = sheet(out, STANDINGS, STANDING_COLUMNS);
  for (const { division, rows } of all) for (const row of rows) standings.add({ ...row, division });
  standings.finish();
  return all;
};
