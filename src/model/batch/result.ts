import { faultInWords } from "../answer.js";
import * as c from "../codec.js";
import { FAULT_DETAILS, FaultReason } from "../message.js";
import { Seed } from "../random.js";
import { grouped } from "../words.js";
import type { Match } from "./match.js";

/** A seat's first fault. */
const SeatFault = c.struct({ tick: c.integer(0), reason: FaultReason }, FAULT_DETAILS);

const SeatResult = c.struct(
  { seat: c.integer(0), name: c.string, score: c.number(), succeeded: c.boolean },
  {
    fault: SeatFault,
    /** Why a seat that had no fault did not succeed. */
    why: c.string,
    /** The last lines that its controller logged. */
    log: c.list(c.string),
  },
);
export type SeatResult = c.TypeOf<typeof SeatResult>;

/** How a match went for a seat, in words. */
export const howItWent = ({ fault, succeeded, why }: SeatResult): string => {
  if (fault) return `tick ${grouped(fault.tick)}: ${faultInWords(fault)}`;
  return succeeded ? "succeeded" : (why ?? "did not succeed");
};

/** A match's file. `seats` has one item for each of the match's requests, in their order. */
export const MatchResult = c.struct(
  {
    seed: Seed,
    ticks: c.integer(0),
    /** The outcome's `result`, or null if the match was stopped at the cap. */
    outcome: c.nullable(c.string),
    digest: c.string,
    seats: c.list(SeatResult),
    rerun: c.string,
  },
  {
    /** The task's score, or else that of the first seat that was asked for, or else seat 0's. */
    score: c.number(),
    /** Why a task's run ended, in a sentence. */
    ending: c.string,
    /** The plain values in a task's tally, or in a sketch's state, at the end. */
    measures: c.dictionary(c.union(c.number(), c.boolean, c.string)),
    /** They show damage to either of the match's files. */
    checksums: c.struct({ result: c.string, recording: c.string }),
  },
);
export type MatchResult = c.TypeOf<typeof MatchResult>;

export interface Played {
  readonly match: Match;
  readonly result: MatchResult;
}

/** One controller's part in one match. */
export interface Appearance extends Played {
  readonly own: SeatResult;
}
