/** A spreadsheet as a list of columns. Numbers stay numbers, so none is escaped as text. */
import { recordingPath } from "../../model/batch/paths.js";
import type { Appearance } from "../../model/batch/result.js";

export type Cell = string | number | boolean | undefined;
export type Column<Item> = readonly [heading: string, cell: (item: Item) => Cell];
export type Columns<Item> = readonly Column<Item>[];

/** A row for each controller in each match. `setup` heads the column of what was played. */
export const matchColumns = (setup: string): Columns<Appearance> => [
  ["name", ({ own }) => own.name],
  [setup, ({ match }) => match.setup.name],
  ["seed", ({ match }) => match.seed],
  ["seat", ({ own }) => own.seat],
  ["score", ({ own }) => own.score],
  ["succeeded", ({ own }) => Number(own.succeeded)],
  ["fault", ({ own }) => own.fault?.reason],
  ["ticks", ({ result }) => result.ticks],
  ["digest", ({ result }) => result.digest],
  ["recording", ({ match }) => recordingPath(match.id)],
  ["rerun", ({ result }) => result.rerun],
];
