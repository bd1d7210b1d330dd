/** Guesses the next player's target, which is secret, from the moves that it makes. */
import {
  isFixed,
  isSame,
  placesOf,
  squaredDistance,
  cellOf,
  type Coordinate,
  type Size,
} from "../../model/labyrinth/board.js";
import type { State } from "../../model/labyrinth/state.js";

export interface TargetGuess {
  /** The colour of the player that it is about. */
  readonly about: string;
  /** For each cell, the chance that it is that player's target. */
  readonly odds: readonly number[];
  /** The cells that our last move left it able to reach. */
  readonly offered: readonly number[];
}

/** The weight of a tile that could hardly be the target, against 1 for one that well could. */
const UNLIKELY = 0.001;
/** After a treasure, the weight of each fixed tile as the next goal, against 1 for going home. */
const ANOTHER_GOAL = 0.05;

const normalise = (weights: readonly number[]): readonly number[] => {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
};

/** The odds now that the rival has moved. At first, any fixed tile but its home may be its goal. */
export const targetOdds = (
  size: Size,
  { current, home, color }: State["plmt"][number],
  guess: TargetGuess | null,
): readonly number[] => {
  const places = placesOf(size);
  const asGoal = (place: Coordinate): number =>
    isFixed(place) && !isSame(place, home) ? 1 : UNLIKELY;
  if (guess?.about !== color) return normalise(places.map(asGoal));

  const offered = new Set(guess.offered);
  const chosen = cellOf(size, current);
  const collected = offered.has(chosen) ? guess.odds[chosen] : 0;
  return normalise(
    places.map((place, cell) => {
      // A player walks to its target if it can, and otherwise tends to end up near it.
      const fit = offered.has(cell) ? UNLIKELY : 1 / (1 + squaredDistance(place, current));
      const asNext = isSame(place, home) ? 1 : ANOTHER_GOAL * asGoal(place);
      return guess.odds[cell] * fit + collected * asNext;
    }),
  );
};
