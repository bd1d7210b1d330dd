import { describe, expect, it } from "vitest";
import { cars } from "../../src/cars.js";
import {
  accept,
  codec as c,
  defineSimulation,
  picture,
  start,
  svg,
  TICK,
} from "../../src/index.js";
import { accepted } from "../results.js";

const LEAST = {
  id: "counter",
  fields: {},
  World: c.integer(0),
  init: () => accept(0),
  update: (count, { type }) => (type === "tick" ? count + 1 : count),
  bounds: () => ({ x: 0, y: 0, width: 10, height: 10 }),
  view: (count) => svg("circle", { r: count }),
};

describe("a simulation of only the seven parts that it needs", () => {
  const counter = defineSimulation({ ...LEAST, outcome: undefined });

  it("has the defaults that the guide lists", () => {
    expect(counter).toMatchObject({ title: "Counter", rules: 1, tickRate: 30, controls: [] });
    expect([counter.presets, counter.invariants]).toEqual([{ default: {} }, {}]);
    expect([counter.outcome(9), counter.events(8, 9), counter.asks(9)]).toEqual([null, [], []]);
    expect(counter.goal(9)).toBe("Watch what happens.");
  });

  it("starts, ticks and is drawn", () => {
    const world = [TICK, TICK].reduce(counter.update, accepted(start(counter)));
    expect(picture(counter, world)).toContain('<circle r="2"');
  });
});

it("keeps the parts that are given, and members of the user's own", () => {
  const { asks: _, ...parts } = { ...cars, title: "Derby", rules: 4, author: "Ada" };
  expect(defineSimulation(parts)).toMatchObject(parts);
});

it.each(Object.keys(LEAST))("names %s when it is missing", (name) => {
  const { [name]: _, ...rest } = LEAST;
  expect(() => defineSimulation(rest)).toThrow(
    new RegExp(`^defineSimulation: ${name}: expected .*, found nothing$`),
  );
});

const withSeats = (change) => ({ ...cars, seats: { ...cars.seats, ...change } });
const withRole = (change) =>
  withSeats({ roles: { driver: { ...cars.seats.roles.driver, ...change } } });

it.each([
  ["expected an object, found nothing", undefined],
  ['id: expected a name, found ""', { ...LEAST, id: "" }],
  ["World: expected a codec", { ...LEAST, World: { count: c.integer() } }],
  ["fields.speed: expected an object, found 3", { ...LEAST, fields: { speed: 3 } }],
  ["fields.speed.label: expected text", { ...LEAST, fields: { speed: c.number() } }],
  ["bounds: expected a function, found an object", { ...LEAST, bounds: LEAST.bounds() }],
  ['goal: expected a function, found "Count."', { ...LEAST, goal: "Count." }],
  ["outcome: expected a function, found null", { ...LEAST, outcome: null }],
  ["tickRate: expected a number above 0, found 0", { ...LEAST, tickRate: 0 }],
  ['rules: expected a whole number of 0 or more, found "2"', { ...LEAST, rules: "2" }],
  ["presets: expected an object, found a list of 1", { ...LEAST, presets: [{}] }],
  ["invariants.it counts: expected a function", { ...LEAST, invariants: { "it counts": true } }],
  ["controls[0].keys: expected a list", { ...LEAST, controls: [{ label: "Go", keys: "g" }] }],
  ["inspection.readings: expected a function", { ...LEAST, inspection: { bodies: () => [] } }],
  ['unknown member "tickrate"; did you mean "tickRate"?', { ...LEAST, tickrate: 5 }],
  ['unknown member "invariant"; did you mean "invariants"?', { ...LEAST, invariant: {} }],
  ["seats.scores: expected a function, found nothing", withSeats({ scores: undefined })],
  ['seats.countField: unknown field "car"; did you mean "cars"?', withSeats({ countField: "car" })],
  ['seats.roles.driver.best: unknown built-in "planer"', withRole({ best: "planer" })],
  ["seats.roles.driver.default: expected the name of a built-in", withRole({ default: undefined })],
  ["seats.roles.driver.builtIns.idle: expected an object", withRole({ builtIns: { idle() {} } })],
])("says: %s", (message, parts) => {
  expect(() => defineSimulation(parts)).toThrow(TypeError);
  expect(() => defineSimulation(parts)).toThrow(`defineSimulation: ${message}`);
});
