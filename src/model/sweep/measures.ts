/** What a sweep measures of each run, and the means over its seeds. */
import { meanOf } from "../assignment/points.js";
import type { Played } from "../batch/result.js";
import {
  EMPTY,
  including,
  intervalOf,
  shareIntervalOf,
  type Interval,
} from "../batch/statistics.js";
import { groupBy } from "../lists.js";
import type { Run } from "./plan.js";
import type { Varied } from "./vary.js";

export interface PlayedRun extends Run, Played {}

export interface Measure {
  readonly name: string;
  /** It is 0 or 1 in each run, so its mean is a share of the runs. */
  readonly isShare: boolean;
  readonly of: (run: PlayedRun) => number | undefined;
}

/** A mean, with its 95% confidence interval if it has more than one seed behind it. */
export interface Estimate {
  readonly mean: number;
  readonly interval: Interval | null;
  readonly isShare: boolean;
}

/** The names in the runs' tallies, in the order in which each first comes. */
export const tallyNames = (runs: readonly PlayedRun[]): string[] => [
  ...new Set(runs.flatMap(({ result }) => Object.keys(result.measures ?? {}))),
];

const tallyMeasure = (runs: readonly PlayedRun[], name: string): Measure => ({
  name,
  isShare: runs.some(({ result }) => typeof result.measures?.[name] === "boolean"),
  of: ({ result }) => {
    const value = result.measures?.[name];
    return typeof value === "number" || typeof value === "boolean" ? Number(value) : undefined;
  },
});

/** Where runs end in different ways, how often each comes about is a measure too. */
const outcomeMeasures = (runs: readonly PlayedRun[]): Measure[] => {
  const outcomes = [...new Set(runs.map(({ result }) => result.outcome))];
  return (outcomes.length > 1 ? outcomes.filter((each) => each !== null).sort() : []).map(
    (outcome) => ({
      name: outcome,
      isShare: true,
      of: ({ result }) => Number(result.outcome === outcome),
    }),
  );
};

export const measuresOf = (runs: readonly PlayedRun[]): Measure[] =>
  [
    { name: "score", isShare: false, of: ({ result }: PlayedRun) => result.score },
    ...tallyNames(runs).map((name) => tallyMeasure(runs, name)),
    ...outcomeMeasures(runs),
    { name: "ticks", isShare: false, of: ({ result }: PlayedRun) => result.ticks },
  ].filter(({ of }) => runs.some((run) => of(run) !== undefined));

/** Runs on one seed share a map and are not independent, so each seed counts as one value. */
export const estimateOf = (
  runs: readonly PlayedRun[],
  { of, isShare }: Measure,
): Estimate | null => {
  const sample = [...groupBy(runs, ({ match }) => String(match.seed)).values()]
    .map((ofSeed) => ofSeed.flatMap((run) => of(run) ?? []))
    .filter((values) => values.length > 0)
    .map(meanOf)
    .reduce(including, EMPTY);
  if (sample.count === 0) return null;
  const interval = isShare ? shareIntervalOf(sample) : intervalOf(sample);
  return { mean: sample.mean, interval, isShare };
};

/** The runs of each cell and controller, in the plan's order. */
export const groupsOf = (runs: readonly PlayedRun[]): PlayedRun[][] => [
  ...groupBy(runs, ({ cell, controller }) => `${cell.places.join()}/${controller.name}`).values(),
];

/** The varied fields that made no difference to any run's length, score, outcome or tally. */
export const idleFields = (varied: readonly Varied[], runs: readonly PlayedRun[]): string[] => {
  const ending = ({ result: { ticks, score, outcome, measures } }: PlayedRun): string =>
    JSON.stringify([ticks, score, outcome, measures]);
  const isIdle = (at: number): boolean => {
    const apartFromIt = ({ cell, controller, match }: PlayedRun): string =>
      JSON.stringify([cell.places.toSpliced(at, 1), controller.name, match.seed]);
    return [...groupBy(runs, apartFromIt).values()].every(
      (alike) => new Set(alike.map(ending)).size === 1,
    );
  };
  return varied
    .filter(({ values }, at) => values.length > 1 && isIdle(at))
    .map(({ field }) => field);
};
