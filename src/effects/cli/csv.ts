import { stringify, type Options } from "csv-stringify/sync";

/** Text stays text. Where the comma is the decimal mark, spreadsheets split at a bare semicolon. */
const CSV: Options = {
  escape_formulas: true,
  quoted_match: /[;\t]/,
  eof: false,
  cast: { boolean: String },
};

/** A row for a spreadsheet, without its line break. */
export const csvRow = (cells: readonly unknown[]): string => stringify([cells], CSV);

/** The first row. Without a byte order mark, Excel reads "José" as "JosÃ©". */
export const csvHeading = (names: readonly string[]): string =>
  stringify([names], { ...CSV, bom: true });
