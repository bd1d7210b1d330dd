/** The spreadsheets and pages that a batch ends with. */
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { coverageValues, whyNotCovered, type Coverage } from "../../model/batch/coverage.js";
import * as c from "../../model/codec.js";
import type { Columns } from "../../view/batch/columns.js";
import { csvHeading, csvRow } from "../cli/csv.js";
import { lineFile } from "../cli/line-file.js";
import { draftOf, readJson, writeWhole, type Draft } from "./disk.js";
import { replaceKeepingEdits } from "./edits.js";

const COVERAGE = "coverage.json";

export interface Sheet<Item> {
  readonly add: (item: Item) => void;
  readonly close: () => Draft;
}

/** A spreadsheet that is written a row at a time. */
export const openSheet = <Item>(out: string, path: string, columns: Columns<Item>): Sheet<Item> => {
  const draft = draftOf(out, path);
  const file = lineFile(draft.path);
  file.write(csvHeading(columns.map(([name]) => name)));
  return {
    add: (item) => file.write(csvRow(columns.map(([, cell]) => cell(item)))),
    close: () => {
      file.close();
      return draft;
    },
  };
};

export const draftSheet = <Item>(
  out: string,
  path: string,
  columns: Columns<Item>,
  items: Iterable<Item>,
): Draft => {
  const sheet = openSheet(out, path, columns);
  for (const item of items) sheet.add(item);
  return sheet.close();
};

/** Moves the drafts into place. What they replace is copied if it was edited, or covered more. */
export const publishDrafts = (
  out: string,
  drafts: Readonly<Record<string, Draft>>,
  coverage: Coverage,
): void => {
  const earlier = E.getOrElseW(() => null)(readJson(join(out, COVERAGE), c.json));
  replaceKeepingEdits(out, drafts, whyNotCovered(earlier, coverage));
  writeWhole(out, COVERAGE, `${JSON.stringify(coverageValues(coverage), null, 2)}\n`);
};
