/** The spreadsheets, each as a table of columns. Numbers stay numbers, so none is escaped as text. */
import { recordingPath } from "../../model/tournament/paths.js";
import type { Division, Plan } from "../../model/tournament/plan.js";
import { problemIn, type Appearance, type Row } from "../../model/tournament/standings.js";

export type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | undefined>>;

/** Against one opponent the ranks are blank, so that an entry's row is the same in any class. */
export const standingColumns = ({
  against,
}: Plan): Columns<Row & { readonly division: Division }> => ({
  name: ({ entry }) => entry.name,
  scenario: ({ division }) => division.name,
  mean: ({ mean }) => mean ?? undefined,
  ci_low: ({ interval }) => interval?.low,
  ci_high: ({ interval }) => interval?.high,
  matches: ({ matches }) => matches,
  successes: ({ successes }) => successes,
  crashes: ({ faults }) => faults.crash,
  timeouts: ({ faults }) => faults.timeout,
  out_of_memory: ({ faults }) => faults.memory,
  illegal_moves: ({ faults }) => faults.illegal,
  problem: problemIn,
  id: ({ entry }) => entry.id,
  rank: ({ rank }) => (against ? undefined : (rank ?? undefined)),
  best_rank: ({ range }) => (against ? undefined : range?.best),
  worst_rank: ({ range }) => (against ? undefined : range?.worst),
});

export const MATCH_COLUMNS: Columns<Appearance> = {
  name: ({ own }) => own.name,
  scenario: ({ match }) => match.division.name,
  seed: ({ match }) => match.seed,
  seat: ({ own }) => own.seat,
  score: ({ own }) => own.score,
  succeeded: ({ own }) => Number(own.succeeded),
  fault: ({ own }) => own.fault?.reason,
  ticks: ({ result }) => result.ticks,
  digest: ({ result }) => result.digest,
  recording: ({ match }) => recordingPath(match.id),
  rerun: ({ result }) => result.rerun,
};
