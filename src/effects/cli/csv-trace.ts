/** A trace as a table: a row for each tick, and a column for each value that any World holds. */
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { hasParts } from "../../model/difference.js";
import { grouped } from "../../model/words.js";
import { textLines } from "../recordings/text-lines.js";
import { csvHeading, csvRow } from "./csv.js";
import { orRefuse, systemProblem } from "./failure.js";
import { lineFile } from "./line-file.js";
import { warn } from "./report.js";
import type { Trace } from "./trace.js";

/** The most that Excel and LibreOffice open. */
const SHEET = { rows: 1_048_576, columns: 16_384 };

const stepTo = (whole: unknown, key: string): string => {
  if (Array.isArray(whole)) return `[${key}]`;
  return /^[\w#-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
};

/** A World's values by column. `columns` gains the path of each that it has not met before. */
const cellsOf = (world: unknown, tick: number, columns: Map<string, number>): unknown[] => {
  const cells: unknown[] = [tick];
  const visit = (value: unknown, path: string): void => {
    if (hasParts(value)) for (const key in value) visit(value[key], path + stepTo(value, key));
    else if (value !== undefined) {
      const column = columns.get(path) ?? columns.size;
      columns.set(path, column);
      cells[column] = value;
    }
  };
  visit(world, "world");
  return cells;
};

const writeTable = async (path: string, names: readonly string[], rowsPath: string) => {
  const table = lineFile(path);
  table.write(csvHeading(names));
  let rows = 1;
  for await (const lines of textLines(createReadStream(rowsPath), Infinity))
    for (const { text } of lines) {
      const cells: readonly unknown[] = JSON.parse(text);
      table.write(csvRow(names.map((_, column) => cells[column])));
      rows++;
    }
  table.close();
  if (rows > SHEET.rows || names.length > SHEET.columns)
    warn(
      `${path}: ${grouped(rows)} rows of ${grouped(names.length)} columns; a spreadsheet opens only ${grouped(SHEET.rows)} of ${grouped(SHEET.columns)}`,
    );
};

/** Any tick may bring a new column, so the rows wait in a temporary file until the heading is known. */
export const csvTrace = (path: string, first: unknown): Trace => {
  const folder = orRefuse(
    E.tryCatch(() => mkdtempSync(join(tmpdir(), "tickfold-")), systemProblem(tmpdir())),
  );
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const rowsPath = join(folder, "rows.jsonl");
  const rows = lineFile(rowsPath);
  const columns = new Map([["tick", 0]]);
  cellsOf(first, 0, columns);
  return {
    ...rows,
    add: (world, tick) => rows.write(JSON.stringify(cellsOf(world, tick, columns))),
    close: async () => {
      rows.close();
      if (rows.isOpen()) await writeTable(path, [...columns.keys()], rowsPath);
    },
  };
};
