import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { goofballs } from "../../../src/goofballs.js";
import { tap, TICK } from "../../../src/index.js";
import { invariants, laws } from "../../../src/testing.js";
import { crowds, dagr, paused, pressed, round, running, sagr } from "./worlds.js";

describe("from crowded starts, which the table of fields does not yield", () => {
  const options = { scenarios: crowds(12), length: 12 };
  const properties = { ...laws(goofballs, options), ...invariants(goofballs, options) };
  it.each(Object.entries(properties))("%s", (_, law) => fc.assert(law, { numRuns: 15 }));
});

it("keeps every invariant while goofballs are dragged, steered and shot at", () => {
  const near = fc.integer({ min: -25, max: 60 });
  const phase = fc.constantFrom("down", "move", "move");
  const messages = fc.oneof(
    fc.constant(TICK),
    fc.record({ type: fc.constant("pointer"), phase, x: near, y: near }),
    fc.record({
      type: fc.constant("key"),
      key: fc.constantFrom(" ", "ArrowLeft", "ArrowUp"),
      down: fc.boolean(),
    }),
  );
  const run = fc.array(messages, { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(crowds(8), run, (scenario, sent) => {
      sent.reduce(
        (previous, message) => {
          const world = goofballs.update(previous, message);
          const broken = Object.entries(goofballs.invariants).filter(
            ([, holds]) => !holds(world, previous, message),
          );
          expect(broken).toEqual([]);
          expect(goofballs.World.is(world)).toBe(true);
          return world;
        },
        paused(scenario.goofballs, scenario.robots),
      );
    }),
  );
});

describe("each invariant notices a World that breaks it", () => {
  const ball = round(100, 100, 1, 1);
  const robot = dagr(300, 300, 1, 1);
  const two = paused([ball, round(200, 200, 0, 0)]);
  const [key] = tap("x");
  const breaches = [
    [running([], [dagr(801, 0, 0, 0)]), running(), TICK],
    [paused([{ ...ball, x: 101 }]), paused([ball]), TICK],
    [paused([ball, ball]), paused(), TICK],
    [paused([], [robot, sagr(300, 305, 0, 0)]), paused(), TICK],
    [running([{ ...ball, vy: 2 }]), running([ball]), TICK],
    [paused(), paused([ball]), TICK],
    [paused(), paused([], [robot]), key],
    [paused([], [{ ...robot, vx: -1 }]), paused([], [robot]), key],
    [{ ...pressed(two, 100, 100), mouse: { x: 0, y: 0 } }, two, key],
    [{ ...two, goofballs: two.goofballs.toReversed() }, two, key],
  ];
  it.each(Object.keys(goofballs.invariants).map((name, index) => [name, breaches[index]]))(
    "%s",
    (name, breach) => expect(goofballs.invariants[name](...breach)).toBe(false),
  );
});
