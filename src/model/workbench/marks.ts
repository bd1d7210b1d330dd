/** The ticks that the timeline marks: those at which a run has an event or a fault. */
import { faultInWords } from "../answer.js";
import { countWhile, itemAt, sliceOf, type Log } from "../log.js";
import type { FaultMessage } from "../message.js";
import { namesOf } from "../seats.js";
import { clipped, listed } from "../words.js";
import type { Run } from "./run.js";

const MOST_NAMED = 3;

/** The first few of a tick's happenings, and a count of the rest. */
export const summarise = (happenings: readonly string[]): string => {
  const more = happenings.length > MOST_NAMED ? [`${happenings.length - MOST_NAMED} more`] : [];
  return [...happenings.slice(0, MOST_NAMED), ...more].join("; ");
};

type Ticked = { readonly tick: number };

const countUpTo = (log: Log<Ticked>, tick: number): number =>
  countWhile(log, (each) => each.tick <= tick);

const markedLogs = ({ events, faults }: Run): readonly Log<Ticked>[] => [events, faults];

/** The first marked tick after this one. */
export const markAfter = (run: Run, tick: number): number | null => {
  const ticks = markedLogs(run).flatMap((log) => itemAt(log, countUpTo(log, tick))?.tick ?? []);
  return ticks.length === 0 ? null : Math.min(...ticks);
};

/** The last marked tick before this one. */
export const markBefore = (run: Run, tick: number): number | null => {
  const ticks = markedLogs(run).flatMap(
    (log) => itemAt(log, countUpTo(log, tick - 1) - 1)?.tick ?? [],
  );
  return ticks.length === 0 ? null : Math.max(...ticks);
};

const itemsAt = <A extends Ticked>(log: Log<A>, tick: number): A[] =>
  sliceOf(log, countUpTo(log, tick - 1), countUpTo(log, tick));

const LONGEST = { name: 40, cause: 100 };

const eachInFull = ({ header }: Run, faults: readonly FaultMessage[]): string[] =>
  faults.map((fault) => {
    const name = namesOf(header.controllers)[fault.seat];
    const who = name === undefined ? "The controller" : `“${clipped(name, LONGEST.name)}”`;
    return `${who} in seat ${fault.seat} fails (${clipped(faultInWords(fault), LONGEST.cause)})`;
  });

const seatsByReason = (faults: readonly FaultMessage[]): string[] =>
  [...new Set(faults.map(({ reason }) => reason))].map((reason) => {
    const seats = faults.filter((fault) => fault.reason === reason).map(({ seat }) => `${seat}`);
    return `A fault (${reason}) in ${seats.length > 1 ? "seats" : "seat"} ${listed(seats, "and")}`;
  });

/** What happened at a marked tick, in words. Faults come first, and none is left out. */
export const markText = (run: Run, tick: number): string => {
  const faults = itemsAt(run.faults, tick).map(({ message }) => message);
  const failures = faults.length > MOST_NAMED ? seatsByReason(faults) : eachInFull(run, faults);
  return [...failures, ...itemsAt(run.events, tick).map(({ text }) => text)].join("; ");
};
