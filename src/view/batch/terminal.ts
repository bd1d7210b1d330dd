/** One long name should not push every other row's figures off the screen. */
export const WIDEST = 32;

/** A line for each row. No cell can start another line or move the cursor. */
export const alignedText = (
  rows: readonly (readonly string[])[],
  toRight: readonly number[] = [],
): string => {
  const widths = rows[0].map((_, at) =>
    Math.min(
      WIDEST,
      rows.reduce((most, row) => Math.max(most, row[at].length), 0),
    ),
  );
  const fitted = (cell: string, at: number): string =>
    toRight.includes(at) ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  const lineOf = (row: readonly string[]): string =>
    row
      .map(fitted)
      .join("  ")
      .replace(/\p{Cc}/gu, " ")
      .trimEnd();
  return rows.map((row) => `${lineOf(row)}\n`).join("");
};
