import fc from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, it } from "vitest";
import { throughJson } from "../../src/model/json-data.js";
import { MAX_SEED } from "../../src/model/limits.js";
import { Random, seedRandom, withDice } from "../../src/model/random.js";

const plainStream = (seed, stream) => {
  const generator = xoroshiro128plus(seed);
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return generator.getState();
};

const draws = (random, draw, length = 200) =>
  withDice(random, (dice) => Array.from({ length }, () => draw(dice)))[0];

it("gives a seed's stream the same state, whatever was asked before", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(0, 1, MAX_SEED), fc.nat(6))), (asked) => {
      expect(asked.map((each) => seedRandom(...each))).toEqual(
        asked.map((each) => plainStream(...each)),
      );
    }),
  ));

it("gives each seat of a crowd a stream of its own, without starting over for each", () => {
  const streams = Array.from({ length: 30_000 }, (_, seat) => seedRandom(7, seat).join());
  expect(new Set(streams).size).toBe(30_000);
});

it("spreads the first draws of small seeds", () => {
  const tenths = Array.from(
    { length: 100 },
    (_, seed) => draws(seedRandom(seed), (dice) => dice.integer(0, 9), 1)[0],
  );
  expect(new Set(tenths).size).toBe(10);
});

it("goes on from a state that has been through JSON, and leaves the old state alone", () => {
  const start = Object.freeze(seedRandom(3));
  const draw = (dice) => dice.between(0, 1);
  const [first, after] = withDice(start, draw);
  expect(Random.is(after)).toBe(true);
  expect([first, ...draws(throughJson(after), draw, 2)]).toEqual(draws(start, draw, 3));
});

it("reaches every outcome of a draw, and no other", () => {
  const outcomes = (draw) =>
    [...new Set(draws(seedRandom(1), draw))]
      .map(String)
      .sort((a, b) => a.localeCompare(b))
      .join(" ");
  expect(outcomes((dice) => dice.integer(2, 4))).toBe("2 3 4");
  expect(outcomes((dice) => Math.floor(dice.between(2, 4)))).toBe("2 3");
  expect(outcomes((dice) => dice.pick(["a", "b"]))).toBe("a b");
  expect(outcomes((dice) => `${dice.chance(0)},${dice.chance(1)}`)).toBe("false,true");
  expect(outcomes((dice) => dice.shuffle([1, 2, 3]).join(""))).toBe("123 132 213 231 312 321");
});
