import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as tickfold from "../../src/index.js";
import { laws } from "../../src/testing.js";
import { accepted } from "../results.js";

const {
  circle,
  group,
  line,
  move,
  picture,
  polygon,
  rectangle,
  rotate,
  sketch,
  start,
  tap,
  text,
  TICK,
} = tickfold;

const made = (parts) => sketch({ init: 0, draw: () => [], ...parts });
const after = (simulation, messages, options) =>
  messages.reduce(simulation.update, accepted(start(simulation, options)));
const down = (key) => ({ type: "key", key, down: true });

const example = (name) => {
  const body = readFileSync(`docs/examples/sketches/${name}.js`, "utf8")
    .replace(/import (.*) from "tickfold"/, "const $1 = tickfold")
    .replace("export default", "return");
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function("tickfold", body)(tickfold);
};

describe.each(["windmill", "ball", "snake", "coins"])("%s", (name) => {
  it.each(Object.entries(laws(example(name))))("keeps the law that %s", (_, law) =>
    fc.assert(law, { numRuns: 8 }),
  );
});

it("calls onKey for a press, and not for its repeat or its release", () => {
  const typing = made({ init: "", onKey: (typed, key) => typed + key });
  expect(after(typing, [down("a"), down("a"), ...tap("b"), ...tap("b")]).state).toBe("abb");
});

it("tells onTick of the held keys, the settings and the tick", () => {
  const onTick = (x, { held, settings, tick }) => x + (held.d - held.a) * settings.speed + tick;
  const walker = made({ settings: { speed: 10 }, onTick });
  const messages = [down("d"), TICK, TICK, down("a"), TICK];
  expect(after(walker, messages, { scenario: { speed: 100 } }).state).toBe(203);
});

it("rolls on with each call, the same for one seed and otherwise for another", () => {
  const rolls = made({ init: [], onTick: (all, { dice }) => [...all, dice.between(0, 1)] });
  const [one, again, other] = [1, 1, 2].map((seed) => after(rolls, [TICK, TICK], { seed }).state);
  expect(again).toEqual(one);
  expect(new Set([...one, ...other]).size).toBe(4);
});

it("passes on the pointer, and stops for good when stopWhen holds", () => {
  const follower = made({ onPointer: (_, { x }) => x, stopWhen: (x) => x > 5 });
  const at = (x) => ({ type: "pointer", phase: "down", x, y: 0 });
  const world = after(follower, [at(1), at(7), at(2), TICK]);
  expect([world.state, world.tick, follower.outcome(world)]).toEqual([7, 0, { result: "ended" }]);
});

it("takes -0 as 0, and lets a state gain a field of its own", () => {
  const turning = made({ init: { vy: [0] }, onTick: ({ vy }) => ({ vy: [-vy[0]], vx: 1 }) });
  expect(after(turning, [TICK]).state).toStrictEqual({ vy: [0], vx: 1 });
});

it.each([
  ["a table", example("snake"), ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]],
  ["held keys and a press", example("coins"), ["ArrowLeft", "ArrowRight", " "]],
  ["a key that waits", made({ onKey: (n, key) => (n > 9 && key === "r" ? 0 : n) }), ["r"]],
  ["any key", made({ onKey: (n) => n + 1 }), [" "]],
  ["its own list", made({ keys: ["q"] }), ["q"]],
  ["none", example("windmill"), []],
])("finds the keys of a sketch with %s", (_, simulation, keys) => {
  expect(simulation.controls.flatMap((control) => control.keys)).toEqual(keys);
});

it("draws each shape in the theme's colours, with text as text", () => {
  const shapes = made({
    size: [100, 50],
    draw: () => [
      move(rotate(group(circle(1, 2, 3, "Red"), false, [line(0, 0, 4, 4)]), 90), 5, 6),
      rectangle(10, 10, -4, 4, "#f80"),
      polygon([[0, 0], { x: 1, y: 2 }], "black"),
      text(1, 1, "<b>"),
    ],
  });
  const drawn = picture(shapes, after(shapes, []), {}, "dark");
  for (const part of [
    'viewBox="0 0 100 50"',
    '<g transform="translate(5 6)"><g transform="rotate(90 0 0)"><g><circle cx="1" cy="2" r="3" fill="#ff7a8c"',
    '<line x1="0" y1="0" x2="4" y2="4" stroke="#e8ebf2"',
    '<rect x="6" y="10" width="4" height="4" fill="#f80"',
    '<polygon points="0,0 1,2" fill="#e8ebf2"',
    "&lt;b&gt;",
  ])
    expect(drawn).toContain(part);
});
