import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import * as c from "./codec.js";
import { MAX_SEED } from "./limits.js";

export const Seed = c.integer(0, MAX_SEED);

/** A generator's state, as plain data that a World can hold. */
export const Random = c.list(c.integer(), 4, 4);
export type Random = c.TypeOf<typeof Random>;

/** A stream is one jump past the one before, so seating a crowd goes on from the last seat's. */
let latest: { readonly seed: number; readonly stream: number; readonly random: Random } | undefined;

/** Each `stream` of a seed is a sequence of its own. The World's is 0. */
export const seedRandom = (seed: number, stream = 0): Random => {
  const from = latest?.seed === seed && latest.stream < stream ? latest : undefined;
  const generator = from ? xoroshiro128plusFromState(from.random) : xoroshiro128plus(seed);
  // Small seeds all start with much the same draws, so even stream 0 jumps once.
  for (let at = from?.stream ?? -1; at < stream; at++) generator.jump();
  latest = { seed, stream, random: generator.getState() };
  return generator.getState();
};

export interface Dice {
  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number;
  /** From `min` to `max`, inclusive. */
  integer(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<A>(items: readonly A[]): A;
  shuffle<A>(items: readonly A[]): A[];
}

/** Runs `draw` with dice that start from `random`, and returns its result and the state after. */
export const withDice = <A>(random: Random, draw: (dice: Dice) => A): readonly [A, Random] => {
  const generator = xoroshiro128plusFromState(random);
  const result = draw({
    between: (min, max) => min + (max - min) * uniformFloat64(generator),
    integer: (min, max) => uniformInt(generator, min, max),
    chance: (probability) => uniformFloat64(generator) < probability,
    pick: (items) => items[uniformInt(generator, 0, items.length - 1)],
    shuffle: (items) => {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = uniformInt(generator, 0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
  });
  return [result, generator.getState()];
};

/** A whole number for a controller to seed a generator of its own with. */
export const seedFrom = (random: Random): number =>
  withDice(random, (dice) => dice.integer(0, MAX_SEED))[0];
