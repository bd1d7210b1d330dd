/** Adds up one scenario's results. Past the first matches, it keeps one number for each entry and seed. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords } from "../answer.js";
import { toHundredths } from "../assignment/points.js";
import type { StoredRequest } from "../batch/match.js";
import type { Appearance, Played } from "../batch/result.js";
import { MAX_LISTED_MATCHES } from "../batch/shard.js";
import { clearT, EMPTY, including, intervalOf, pairedT } from "../batch/statistics.js";
import type { Interval, Sample } from "../batch/statistics.js";
import type { FaultReason } from "../message.js";
import type { Division, Entry, Plan } from "./plan.js";

interface Tally {
  matches: number;
  successes: number;
  /** The matches in which its first fault had this reason. */
  readonly faults: Record<FaultReason, number>;
  /** Matches on one seed share a map and are not independent, so each seed counts as one value. */
  overSeeds: Sample;
  thisSeed: Sample;
  /** Its mean on each seed. */
  readonly bySeed: number[];
  /** Its part in each of the first matches. */
  readonly listed: Appearance[];
  worst?: Appearance;
  firstFault?: Appearance;
}

/** The ranks that an entry could truly deserve. Differences within them may be only luck. */
interface RankRange {
  readonly best: number;
  readonly worst: number;
}

export interface Row extends Readonly<Omit<Tally, "overSeeds" | "thisSeed">> {
  readonly entry: Entry;
  /** Equal means share a rank. An entry that could not play has neither. */
  readonly rank: number | null;
  readonly mean: number | null;
  readonly interval: Interval | null;
  /** One seed gives none. */
  readonly range: RankRange | null;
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
  tally.bySeed.push(tally.thisSeed.mean);
  tally.thisSeed = EMPTY;
};

/** Figures are ranked as they are printed, so that two which read alike are a tie. */
const rowOf = (entry: Entry, { overSeeds, thisSeed, ...tally }: Tally): Row => {
  const interval = intervalOf(overSeeds);
  return {
    ...tally,
    entry,
    rank: null,
    range: null,
    mean: overSeeds.count === 0 ? null : toHundredths(overSeeds.mean),
    interval: interval && { low: toHundredths(interval.low), high: toHundredths(interval.high) },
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

/** An entry ranks below all who clearly lead it, and above all whom it clearly leads. */
const withRanges = (rows: readonly Row[]): readonly Row[] => {
  const played = rows.filter(({ rank }) => rank !== null);
  const seeds = played[0]?.bySeed.length ?? 0;
  if (seeds < 2) return rows;
  const leads = played.map((behind, place) =>
    played
      .slice(0, place)
      .map((ahead) => (ahead.rank === behind.rank ? 0 : pairedT(ahead.bySeed, behind.bySeed))),
  );
  const least = clearT(leads.flat(), seeds - 1);
  const ranges = played.map(() => ({ best: 1, worst: played.length }));
  for (const [behind, overIt] of leads.entries())
    for (const [ahead, lead] of overIt.entries())
      if (lead > least) {
        ranges[ahead].worst--;
        ranges[behind].best++;
      }
  return rows.map((row, place) => ({ ...row, range: ranges[place] ?? null }));
};

/** The places at which a group starts: everyone above it clearly leads everyone from there down. */
export const groupStarts = (rows: readonly Row[]): number[] => {
  const ranges = rows.flatMap(({ range }) => range ?? []);
  const splitsAt = (place: number): boolean =>
    ranges.every(({ best, worst }, at) => (at < place ? worst <= place : best > place));
  return [...ranges.keys()].slice(1).filter(splitsAt);
};

/** `results` come in the schedule's order. `hear` is told of each entry's part in each. */
export const standingsOf = (
  { entries }: Plan,
  division: Division,
  results: Iterable<Played>,
  hear: (appearance: Appearance) => void,
): Standings => {
  const tallies = entries.map(emptyTally);
  const byPlayer = new Map<StoredRequest, Tally>(
    entries.flatMap(({ request }, at) =>
      E.isRight(request) ? [[request.right, tallies[at]]] : [],
    ),
  );
  const bySeat = Array.from({ length: division.tableSize }, () => EMPTY);
  let matches = 0;
  for (const { match, result } of results) {
    matches++;
    for (const [place, request] of match.requests.entries()) {
      const tally = byPlayer.get(request);
      if (tally === undefined) continue;
      const appearance = { match, result, own: result.seats[place] };
      hear(appearance);
      count(tally, appearance, division.tableSize);
      if (matches <= MAX_LISTED_MATCHES) tally.listed.push(appearance);
      bySeat[place] = including(bySeat[place], appearance.own.score);
    }
  }
  const rows = withRanges(ranked(entries.map((entry, at) => rowOf(entry, tallies[at]))));
  return { division, rows, matches, bySeat: bySeat.map(({ mean }) => mean) };
};

/** Why an entry could not play, or else its first fault, or else nothing. */
export const problemIn = ({ entry, firstFault }: Row): string => {
  if (E.isLeft(entry.request)) return entry.request.left.message;
  return firstFault?.own.fault ? faultInWords(firstFault.own.fault) : "";
};
