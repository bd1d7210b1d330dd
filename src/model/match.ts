/** How a match stands once it has been played. */
import * as c from "./codec.js";
import { FAULT_DETAILS, FaultReason, type FaultMessage } from "./message.js";
import type { TaskProgress } from "./task-progress.js";

export const MatchFault = c.struct(
  { seat: c.integer(0), tick: c.integer(0), reason: FaultReason },
  FAULT_DETAILS,
);
export type MatchFault = c.TypeOf<typeof MatchFault>;

export const matchFaultOf = ({ type, seat, ...fault }: FaultMessage, tick: number): MatchFault => ({
  seat,
  tick,
  ...fault,
});

export interface MatchStanding {
  readonly ticks: number;
  readonly world: unknown;
  readonly faults: readonly MatchFault[];
  /** Null unless a task was played. */
  readonly task: (TaskProgress & { readonly score: number }) | null;
}
