/** From scores to points. The grader and the published site both come here, so they agree. */

export interface Worth {
  readonly points: number;
  /** The mean score that earns all of the points. */
  readonly full: number;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Adding 0 turns -0 into 0. */
export const toHundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

export const meanOf = (scores: readonly number[]): number =>
  scores.length === 0 ? 0 : sum(scores) / scores.length;

/** What a task earns, to two decimals. `scores` has one for each seed, in the seeds' order. */
export const pointsFor = ({ points, full }: Worth, scores: readonly number[]): number =>
  toHundredths(points * Math.min(1, Math.max(0, meanOf(scores) / full)));

/** Adds up points as they are reported, so that a row's figures make its total. */
export const totalOf = (points: readonly number[]): number => toHundredths(sum(points));
