/** Adds up one scenario's results. What it keeps is bounded, however many matches there are. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords } from "../answer.js";
import type { FaultReason } from "../message.js";
import type { Division, Entry, Plan, Player } from "./plan.js";
import type { Played, SeatResult } from "./result.js";
import { EMPTY, including, intervalOf, type Interval, type Sample } from "./statistics.js";

/** A page with more of either is slow to open and too crowded to read. */
export const MAX_LISTED_MATCHES = 3000;
const MAX_PLOTTED_SEEDS = 50;

/** One entry's part in one match. */
export interface Appearance extends Played {
  readonly own: SeatResult;
}

interface Tally {
  matches: number;
  successes: number;
  /** The matches in which its first fault had this reason. */
  readonly faults: Record<FaultReason, number>;
  /** Matches on one seed share a map and are not independent, so each seed counts as one value. */
  overSeeds: Sample;
  thisSeed: Sample;
  /** Its mean on each of the first seeds. */
  readonly bySeed: number[];
  /** Its part in each of the first matches. */
  readonly listed: Appearance[];
  worst?: Appearance;
  firstFault?: Appearance;
}

export interface Row extends Readonly<Omit<Tally, "overSeeds" | "thisSeed">> {
  readonly entry: Entry;
  /** Equal means share a rank. An entry that could not play has neither. */
  readonly rank: number | null;
  readonly mean: number | null;
  readonly interval: Interval | null;
}

export interface Standings {
  readonly division: Division;
  /** From best to worst. */
  readonly rows: readonly Row[];
  readonly matches: number;
  /** The entries' mean score in each seat. */
  readonly bySeat: readonly number[];
}

const emptyTally = (): Tally => ({
  matches: 0,
  successes: 0,
  faults: { crash: 0, timeout: 0, memory: 0, illegal: 0 },
  overSeeds: EMPTY,
  thisSeed: EMPTY,
  bySeed: [],
  listed: [],
});

const count = (tally: Tally, appearance: Appearance, tableSize: number): void => {
  const { score, succeeded, fault } = appearance.own;
  tally.matches++;
  tally.successes += Number(succeeded);
  if (tally.worst === undefined || score < tally.worst.own.score) tally.worst = appearance;
  if (fault !== undefined) {
    tally.faults[fault.reason]++;
    tally.firstFault ??= appearance;
  }
  tally.thisSeed = including(tally.thisSeed, score);
  if (tally.thisSeed.count < tableSize) return;
  tally.overSeeds = including(tally.overSeeds, tally.thisSeed.mean);
  if (tally.bySeed.length < MAX_PLOTTED_SEEDS) tally.bySeed.push(tally.thisSeed.mean);
  tally.thisSeed = EMPTY;
};

/** Figures are ranked as they are printed, so that two which read alike are a tie. */
const published = (value: number): number => Math.round(value * 100) / 100 + 0;

const rowOf = (entry: Entry, { overSeeds, thisSeed, ...tally }: Tally): Row => {
  const interval = intervalOf(overSeeds);
  return {
    ...tally,
    entry,
    rank: null,
    mean: overSeeds.count === 0 ? null : published(overSeeds.mean),
    interval: interval && { low: published(interval.low), high: published(interval.high) },
  };
};

/** Ties stay in the order of their names. */
const ranked = (rows: readonly Row[]): Row[] => {
  const meanOf = ({ mean }: Row): number => mean ?? -Number.MAX_VALUE;
  const sorted = rows.toSorted((a, b) => meanOf(b) - meanOf(a));
  return sorted.map((row) =>
    row.mean === null
      ? row
      : { ...row, rank: 1 + sorted.findIndex(({ mean }) => mean === row.mean) },
  );
};

/** `results` come in the schedule's order. `hear` is told of each entry's part in each. */
export const standingsOf = (
  { entries }: Plan,
  division: Division,
  results: Iterable<Played>,
  hear: (appearance: Appearance) => void,
): Standings => {
  const tallies = entries.map(emptyTally);
  const byPlayer = new Map<Player, Tally>(
    entries.flatMap(({ player }, at) => (E.isRight(player) ? [[player.right, tallies[at]]] : [])),
  );
  const bySeat = Array.from({ length: division.tableSize }, () => EMPTY);
  let matches = 0;
  for (const { match, result } of results) {
    matches++;
    for (const [place, player] of match.players.entries()) {
      const tally = byPlayer.get(player);
      if (tally === undefined) continue;
      const appearance = { match, result, own: result.seats[place] };
      hear(appearance);
      count(tally, appearance, division.tableSize);
      if (matches <= MAX_LISTED_MATCHES) tally.listed.push(appearance);
      bySeat[place] = including(bySeat[place], appearance.own.score);
    }
  }
  const rows = ranked(entries.map((entry, at) => rowOf(entry, tallies[at])));
  return { division, rows, matches, bySeat: bySeat.map(({ mean }) => mean) };
};

/** Why an entry could not play, or else its first fault, or else nothing. */
export const problemIn = ({ entry, firstFault }: Row): string => {
  if (E.isLeft(entry.player)) return entry.player.left.message;
  return firstFault?.own.fault ? faultInWords(firstFault.own.fault) : "";
};
