/** How a seat looks to a learning algorithm, which knows only numbers. */
export interface Learning<Observation = unknown, Action = unknown> {
  /** The observation as a list of numbers, of the same length each time. */
  numbers(observation: Observation): readonly number[];
  readonly actions: readonly Action[];
}
