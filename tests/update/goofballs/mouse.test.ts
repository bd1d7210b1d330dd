import { describe, expect, it } from "vitest";
import { worldAfterMouseEvent } from "../../../src/goofballs.js";
import { dagr, dragged, paused, pressed, released, round } from "../../model/goofballs/worlds.js";
import { running, sagr, selection, stealth, ticked } from "../../model/goofballs/worlds.js";

describe("a press", () => {
  it.each([
    ["on a circle", round(100, 100, 0, 0), 112, 116, true],
    ["just off a circle", round(100, 100, 0, 0), 115, 114, false],
    ["in a square's corner", stealth(100, 100, 0, 0), 117, 83, true],
    ["just beside a square", stealth(100, 100, 0, 0), 118, 100, false],
    ["just above a square", stealth(100, 100, 0, 0), 100, 82, false],
    ["on a contracted square", stealth(10, 100, 0, 0), 20, 110, true],
    ["just off a contracted square", stealth(10, 100, 0, 0), 21, 100, false],
    ["just off a contracted circle", round(100, 590, 0, 0), 111, 590, false],
    ["that rounds to the outline", round(100, 100, 0, 0), 120.4, 99.6, true],
    ["that rounds to beyond it", round(100, 100, 0, 0), 120.5, 100, false],
  ])("%s", (_, goofball, x, y, isSelected) => {
    expect(selection(pressed(paused([goofball]), x, y))).toEqual([isSelected]);
  });

  it("selects every goofball that holds it, and unselects the rest", () => {
    const world = paused([round(100, 100, 0, 0), stealth(110, 100, 0, 0), round(300, 100, 0, 0)]);
    expect(selection(pressed(pressed(world, 300, 100), 105, 100))).toEqual([true, true, false]);
  });

  it("stops a goofball where it is, while the others and the robots go on", () => {
    const world = running([round(100, 100, 5, 3), round(300, 100, 5, 3)], [dagr(500, 400, -5, 1)]);
    expect(ticked(pressed(world, 110, 105), 2)).toMatchObject({
      goofballs: [
        { x: 100, y: 100, vx: 5, vy: 3 },
        { x: 310, y: 106 },
      ],
      robots: [{ x: 490, y: 402 }],
    });
  });

  it("never stores -0", () => {
    expect(pressed(paused([round(0, 0, 0, 0)]), -0.2, -0.2).mouse).toEqual({ x: 0, y: 0 });
  });
});

describe.each([
  ["paused", paused, 0],
  ["running", running, 1],
])("a drag while %s", (_, worldWith, moves) => {
  it("moves each selected goofball smoothly, by its own offset", () => {
    const three = [round(100, 100, 5, 3), stealth(115, 110, 5, 3), round(400, 400, 5, 3)];
    const world = dragged(dragged(pressed(worldWith(three), 110, 105), 111, 105), 310, 55);
    expect(world.goofballs).toMatchObject([
      { x: 300, y: 50, vx: 5, vy: 3 },
      { x: 315, y: 60 },
      { x: 400, y: 400 },
    ]);
    expect(selection(world)).toEqual([true, true, false]);
  });

  it.each([round, stealth])(
    "lets go of a goofball once it shrinks from under the mouse",
    (make) => {
      const held = pressed(worldWith([make(100, 100, 5, 3)]), 110, 100);
      expect(selection(dragged(held, 20, 100))).toEqual([true]);
      const dropped = dragged(held, 19, 100);
      expect(selection(dropped)).toEqual([false]);
      expect(ticked(dragged(dropped, 200, 200)).goofballs).toMatchObject([
        { x: 9 + 5 * moves, y: 100 + 3 * moves },
      ]);
    },
  );

  it("ends with a release anywhere, which leaves goofballs in place with their velocity", () => {
    const held = pressed(worldWith([round(100, 100, 5, 3), round(101, 100, 0, 0)]), 100, 100);
    const world = released(held, 700, -40);
    expect(selection(world)).toEqual([false, false]);
    expect(ticked(world).goofballs[0]).toMatchObject({ x: 100 + 5 * moves, y: 100 + 3 * moves });
  });
});

it("clamps a dragged centre to the arena, but not the mouse", () => {
  const held = pressed(paused([round(100, 100, 0, 0)]), 100, 100);
  expect(dragged(held, 900, -50).goofballs).toMatchObject([{ x: 800, y: 0, grab: null }]);
  expect(dragged(held, -1e300, 1e300).goofballs).toMatchObject([{ x: 0, y: 600, grab: null }]);
  expect(selection(dragged(held, 800, 600))).toEqual([true]);
});

it("never selects by dragging", () => {
  const world = paused([round(100, 100, 0, 0), round(300, 100, 0, 0)]);
  expect(dragged(world, 100, 100)).toBe(world);
  expect(selection(dragged(pressed(world, 100, 100), 305, 100))).toEqual([true, false]);
});

it("takes no notice of other mouse events", () => {
  const held = pressed(paused([round(100, 100, 0, 0)]), 100, 100);
  for (const event of ["move", "enter", "leave"])
    expect(worldAfterMouseEvent(held, 200, 200, event)).toBe(held);
});

describe("a selected goofball", () => {
  it("is still detected and hit", () => {
    const world = pressed(running([round(100, 100, 0, 0)], [sagr(200, 100, 0, 0)]), 100, 100);
    expect(ticked(world).robots).toMatchObject([{ vx: -8, vy: 0 }]);
    expect(ticked(world, 10).goofballs).toEqual([]);
  });

  it("stays selected when damaged, unless its circle misses the mouse's last position", () => {
    const world = paused([stealth(100, 100, 0, 0)], [sagr(300, 100, 0, 0)]);
    const draggedIntoSagr = (offset) =>
      ticked(dragged(pressed(world, 100 + offset, 100 + offset), 300 + offset, 100 + offset));
    expect(draggedIntoSagr(14).goofballs).toMatchObject([{ stealthy: false, grab: { x: 14 } }]);
    expect(draggedIntoSagr(15).goofballs).toMatchObject([{ stealthy: false, grab: null }]);
  });
});
