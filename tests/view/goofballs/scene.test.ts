import { describe, expect, it } from "vitest";
import { goofballs } from "../../../src/goofballs.js";
import { dagr, dragged, paused, pressed, released } from "../../model/goofballs/worlds.js";
import { round, running, sagr, stealth, ticked, typed } from "../../model/goofballs/worlds.js";

const leaves = (node) =>
  node.sel === "g"
    ? node.children.flatMap(leaves)
    : [{ tag: node.sel, text: node.text, ...node.data.attrs }];

const sceneOf = (world, selection = null, scale = 1) =>
  goofballs.view(world, { selection, camera: { scale } });

/** The shapes and texts in one layer of the scene. */
const drawn = (world, layer, selection) =>
  leaves(sceneOf(world, selection).children.find(({ key }) => key === layer));

const balls = (world) => drawn(world, "goofballs");

it("draws a white arena 800 wide and 600 high, from the origin at the top left", () => {
  const [floor] = leaves(sceneOf(paused()));
  expect(floor).toMatchObject({ tag: "rect", width: 800, height: 600, fill: "white" });
  expect(goofballs.bounds(paused())).toEqual({ x: -18, y: -18, width: 836, height: 636 });
});

describe("a goofball", () => {
  const centred = { x: 100, y: 200, "text-anchor": "middle", "dominant-baseline": "central" };

  it("if Stealth is a gray outline square of side 35, round its velocity in gray", () => {
    expect(balls(paused([stealth(100, 200, 5, -3)]))).toMatchObject([
      { text: "(5, -3)", fill: "gray", ...centred },
      { tag: "rect", x: 82.5, y: 182.5, width: 35, height: 35, stroke: "gray", fill: "none" },
    ]);
  });

  it("if Round is a blue outline circle of radius 20, round its velocity in blue", () => {
    expect(balls(paused([round(100, 200, -12, 0)]))).toMatchObject([
      { text: "(-12, 0)", fill: "blue", ...centred },
      { tag: "circle", cx: 100, cy: 200, r: 20, stroke: "blue", fill: "none" },
    ]);
  });

  it.each([
    ["left", 12, 200],
    ["right", 788, 200],
    ["top", 100, 12],
    ["bottom", 100, 588],
    ["nearer", 15, 12],
  ])("contracts to the %s wall, in its own shape, in red and with no velocity", (_, x, y) => {
    expect(balls(paused([round(x, y, 1, 1), stealth(x, y, 1, 1)]))).toMatchObject([
      { tag: "circle", cx: x, cy: y, r: 12, stroke: "red", fill: "none" },
      { tag: "rect", x: x - 12, y: y - 12, width: 24, height: 24, stroke: "red", fill: "none" },
    ]);
  });

  it("is red only when smaller than normal", () => {
    const near = [
      round(20, 99, 0, 0),
      round(19, 99, 0, 0),
      stealth(18, 99, 0, 0),
      stealth(17, 99, 0, 0),
    ];
    const strokes = balls(paused(near)).flatMap(({ stroke }) => stroke ?? []);
    expect(strokes).toEqual(["blue", "red", "gray", "red"]);
  });

  it("has no size on or outside a wall", () => {
    const world = paused([round(0, 200, 0, 0), stealth(900, 200, 0, 0)]);
    expect(balls(world)).toMatchObject([{ r: 0 }, { width: 0 }]);
  });

  it("when selected is green, whatever its size, and hides its velocity", () => {
    const world = paused([round(25, 200, 1, 1), stealth(26, 200, 1, 1), round(15, 200, 1, 1)]);
    expect(balls(pressed(world, 20, 200))).toMatchObject(Array(3).fill({ stroke: "green" }));
  });
});

it("marks the grab with a solid orange circle of radius 4, while something is held", () => {
  const dots = (world) => drawn(world, "marks").filter(({ tag }) => tag === "circle");
  const world = paused([round(100, 200, 0, 0)], [dagr(400, 400, 0, 0)]);
  const held = pressed(world, 110, 205);
  expect(dots(held)).toMatchObject([{ cx: 110, cy: 205, r: 4, fill: "orange" }]);
  expect(dots(dragged(held, 300, 300))).toMatchObject([{ cx: 300, cy: 300 }]);
  expect(dots(released(held, 110, 205))).toEqual([]);
  expect(dots(pressed(world, 500, 500))).toEqual([]);
  expect(dots(ticked(dragged(held, 400, 400)))).toEqual([]);
});

it("draws a SAGR as a solid orange square of side 11, and a DAGR as a black one of 15", () => {
  expect(drawn(paused([], [sagr(100, 200, 0, 0), dagr(300, 200, 0, 0)]), "robots")).toMatchObject([
    { tag: "rect", x: 94.5, y: 194.5, width: 11, height: 11, fill: "orange" },
    { tag: "rect", x: 292.5, y: 192.5, width: 15, height: 15, fill: "black" },
  ]);
});

it("points the launcher at its position", () => {
  expect(drawn(typed(paused(), "u"), "marks")[0].points).toMatch(/^800,490 /);
});

it("draws debris for 30 ticks, all within 30 pixels of the goofball's last position", () => {
  const world = paused([round(300, 200, 0, 0)], [dagr(310, 200, 0, 0)]);
  for (let ticks = 1; ticks <= 30; ticks++) {
    const [flash, shards] = drawn(ticked(world, ticks), "debris");
    const reaches = [...shards.d.matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) =>
      Math.hypot(x - 300, y - 200),
    );
    expect(flash).toMatchObject({ cx: 300, cy: 200 });
    expect(reaches).toHaveLength(24);
    expect(Math.max(flash.r, ...reaches) + shards["stroke-width"] / 2).toBeLessThanOrEqual(30);
  }
  expect(drawn(ticked(world, 31), "debris")).toEqual([]);
});

it("says what to do while the arena is empty, and when it is paused", () => {
  const words = (world) => drawn(world, "hints").flatMap(({ text }) => text ?? []);
  expect(words(running())).toEqual([
    "The arena is empty",
    "Add goofballs and robots.",
    "Start a skirmish",
  ]);
  expect(words(paused())).toContain("Run it, then add goofballs and robots.");
  expect(words(typed(paused(), "n"))).toEqual(["Paused"]);
  expect(words(typed(running(), "r"))).toEqual([]);
});

it("sets a velocity beside its goofball where it could not be read inside", () => {
  const label = leaves(sceneOf(running([round(100, 200, 5, 3)]), null, 0.25)).find(
    ({ text }) => text,
  );
  expect(label).toMatchObject({ text: "(5, 3)", x: 100, y: 246.4, "font-size": 44 });
});

it("shows an inspected SAGR's range for stealth, and what it is after", () => {
  const world = paused([round(100, 200, 0, 0)], [sagr(400, 300, 0, 0)]);
  expect(drawn(world, "marks", 2).slice(1)).toMatchObject([
    { tag: "circle", cx: 400, cy: 300, r: 50 },
    { tag: "line", x1: 400, y1: 300, x2: 100, y2: 200 },
  ]);
  expect(drawn(world, "marks", 1)).toHaveLength(1);
});
