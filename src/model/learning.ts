/** Actions that a learner makes from numbers, each of them from -1 to 1. */
export interface ContinuousActions<Observation = unknown, Action = unknown> {
  /** What each number controls. There are as many numbers as names. */
  readonly names: readonly string[];
  from(numbers: readonly number[], observation: Observation): Action;
}

/** How a seat looks to a learning algorithm, which knows only numbers. */
export interface Learning<Observation = unknown, Action = unknown> {
  /** The observation as a list of numbers, of the same length each time. */
  numbers(observation: Observation): readonly number[];
  /** What each of those numbers is. */
  readonly names?: readonly string[];
  /** A number beyond this, on either side of 0, is cut to it. Without it, there is no limit. */
  readonly limit?: number;
  /** A list, from which a learner picks by index, or a way to make an action from numbers. */
  readonly actions: readonly Action[] | ContinuousActions<Observation, Action>;
}
