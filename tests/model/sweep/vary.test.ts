import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { lander } from "../../../src/lander.js";
import { shareIntervalOf } from "../../../src/model/batch/statistics.js";
import { playableOf } from "../../../src/model/playable.js";
import { fieldsFor } from "../../../src/model/sketch/world.js";
import { MAX_RUNS, planSweep } from "../../../src/model/sweep/plan.js";
import { MAX_VALUES, parseVaried } from "../../../src/model/sweep/vary.js";
import { scaleAbout } from "../../../src/view/batch/scale.js";
import { expectValueOrClearRefusal, mutated } from "../mutations.js";

const FIELDS = { ...lander.fields, ...fieldsFor({ x: 0, word: "a", pair: [0, 0] }) };

it.each([
  ["gravity=4,7,10", [4, 7, 10]],
  [" x = -1, .5 ,1e2", [-1, 0.5, 100]],
  ["x=1..3,10", [1, 2, 3, 10]],
  ["x=-0.3..0.3:0.1", [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]],
  ["seeded=true,false", [true, false]],
  ["word=red,7,true", ["red", "7", "true"]],
  ['word="a,b","c"', ["a,b", "c"]],
  ["pair=[1,2],null", [[1, 2], null]],
])("reads %s", (text, values) => {
  expect(parseVaried(FIELDS, text).right.values).toEqual(values);
});

it.each([
  ["gravity", "such as gravity=4,7,10"],
  ["gravty=4", 'did you mean "gravity"'],
  ["seed=1,2", "--seeds sets the seeds"],
  ["gravity=4,,7", "a value is missing"],
  ["gravity=4;7", 'found "4;7"'],
  ["asteroids=1,1.5", "asteroids: expected a whole number from 0 to 50, found 1.5"],
  ["x=1,1.0", "1 is given twice"],
  ["x=0.1..0.5", "needs a step"],
  ["x=5..1", "must run upwards"],
  ["x=1..5:0", "a step above 0"],
  ["x=1..1e999", "limit"],
  ["pair=[1,2", "is not JSON"],
])("refuses %s", (text, cause) => {
  expect(parseVaried(FIELDS, text).left.message).toContain(cause);
});

it("gives any mistyped list a clear refusal, or values that its field takes", () => {
  const texts = ["x=0..1:0.25,7", "pair=[1,2],{}", "asteroids=1,2..4"].map(mutated);
  fc.assert(
    fc.property(fc.oneof(...texts), (text) =>
      expectValueOrClearRefusal(parseVaried(FIELDS, text), ({ field, values }) =>
        expect(values.length > 0 && values.every(FIELDS[field].codec.is)).toBe(true),
      ),
    ),
  );
});

const plan = (simulation, more) =>
  planSweep(playableOf(simulation), {
    subject: { id: simulation.id },
    scenario: {},
    varied: [],
    compared: [{ name: "", requests: [] }],
    seeds: { first: 1, last: 1 },
    ...more,
  });

it("takes up to its limits, and no more", () => {
  const sized = (extra) => [
    parseVaried(FIELDS, `x=1..${MAX_VALUES + extra}`),
    parseVaried(FIELDS, `x=0,2..${MAX_VALUES + extra}`),
    plan(lander, { seeds: { first: 1, last: MAX_RUNS + extra } }),
  ];
  expect(sized(0).every(E.isRight)).toBe(true);
  for (const refused of sized(1)) expect(refused.left.message).toContain("limit");
});

it("refuses a field that would change nothing, or values that do not go together", () => {
  const varied = [{ field: "robots", values: [0, 900] }];
  expect(
    plan(arena, { scenario: { entities: [] }, varied: [{ field: "robots", values: [0] }] }).left
      .message,
  ).toContain('varying robots changes nothing, since "entities" takes its place');
  expect(plan(arena, { scenario: { width: 500, height: 500 }, varied }).left.message).toMatch(
    /^robots 900: /,
  );
  expect(plan(arena, { varied: [...varied, ...varied] }).left.message).toContain("given twice");
});

it("has Wilson's interval for a share", () => {
  const { low, high } = shareIntervalOf({ count: 10, mean: 0.8 });
  expect([low, high]).toEqual([expect.closeTo(0.4902, 4), expect.closeTo(0.9433, 4)]);
});

it("spans any measures with a few ticks, however large, small or alike they are", () => {
  const values = fc.array(fc.double({ min: -1e300, max: 1e300, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(values, (all) => {
      const { ticks, share } = scaleAbout(all);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThanOrEqual(8);
      expect(all.map(share).every(Number.isFinite)).toBe(true);
    }),
  );
  expect(scaleAbout([0.001, 0.003]).share(0.002)).toBeCloseTo(0.5);
});
