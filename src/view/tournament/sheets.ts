import type { Division, Plan } from "../../model/tournament/plan.js";
import { problemIn, type Row } from "../../model/tournament/standings.js";
import type { Columns } from "../batch/columns.js";

/** Against one opponent the ranks are blank, so that an entry's row is the same in any class. */
export const standingColumns = ({
  against,
}: Plan): Columns<Row & { readonly division: Division }> => [
  ["name", ({ entry }) => entry.name],
  ["scenario", ({ division }) => division.name],
  ["mean", ({ mean }) => mean ?? undefined],
  ["ci_low", ({ interval }) => interval?.low],
  ["ci_high", ({ interval }) => interval?.high],
  ["matches", ({ matches }) => matches],
  ["successes", ({ successes }) => successes],
  ["crashes", ({ faults }) => faults.crash],
  ["timeouts", ({ faults }) => faults.timeout],
  ["out_of_memory", ({ faults }) => faults.memory],
  ["illegal_moves", ({ faults }) => faults.illegal],
  ["problem", problemIn],
  ["id", ({ entry }) => entry.id],
  ["rank", ({ rank }) => (against ? undefined : (rank ?? undefined))],
  ["best_rank", ({ range }) => (against ? undefined : range?.best)],
  ["worst_rank", ({ range }) => (against ? undefined : range?.worst)],
];
