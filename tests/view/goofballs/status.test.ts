import { describe, expect, it } from "vitest";
import { goofballs } from "../../../src/goofballs.js";
import { dagr, paused, pressed, round, sagr } from "../../model/goofballs/worlds.js";
import { stealth, ticked, typed } from "../../model/goofballs/worlds.js";

const world = paused(
  [stealth(10, 100, 5, 3), round(300, 200, 1, 2), stealth(500, 500, 0, 0)],
  [sagr(330, 240, -10, -3), dagr(500, 500, -5, -3)],
);

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

it("counts each kind", () => {
  expect(
    goofballs.gauges(typed(world, "r", "r")).map(({ label, text }) => `${label} ${text}`),
  ).toEqual(["Stealth 2", "Round 1", "SAGRs 1", "DAGRs 3"]);
});

it("lists all ten keys as controls, and each does something", () => {
  const held = pressed(world, 300, 200);
  const keys = goofballs.controls.flatMap((control) => control.keys);
  expect(new Set(keys).size).toBe(10);
  for (const key of keys) expect(typed(held, key)).not.toEqual(held);
});

it("offers each preset as a button", () => {
  const buttons = goofballs
    .panel(world)
    .flatMap(descendants)
    .filter(({ sel }) => sel === "button");
  expect(buttons.map(({ data }) => data.emit.click())).toEqual([
    { type: "amend", fields: goofballs.presets.skirmish },
    { type: "amend", fields: goofballs.presets.empty },
  ]);
});

describe("the inspector", () => {
  const { bodies, readings, causes } = goofballs.inspection;

  it("names every body", () => {
    expect(bodies(world)).toMatchObject([
      { name: "Goofball 1" },
      { id: 2, name: "Goofball 2", x: 300, y: 200, radius: 20 },
      { name: "Goofball 3" },
      { name: "SAGR 4" },
      { name: "DAGR 5" },
    ]);
  });

  it("reads a goofball's size and selection, and a SAGR's fuel and target", () => {
    expect(readings(world, 1)).toMatchObject({ kind: "Stealth", vx: 5, width: 20, selected: "no" });
    expect(readings(pressed(world, 300, 200), 2)).toMatchObject({ kind: "Round", selected: "yes" });
    expect(readings(world, 4)).toMatchObject({ fuel: 400, target: "Goofball 2", distance: 50 });
    expect(readings(typed(paused(), "s"), 1)).toMatchObject({ target: "none" });
    expect(readings(world, 5)).toEqual({ x: 500, y: 500, vx: -5, vy: -3 });
  });

  it("follows a body by its number, and says what became of it", () => {
    expect(readings(ticked(world), 4)).toMatchObject({ vx: -8, vy: -8 });
    expect(readings(ticked(world), 3)).toEqual({});
    expect(causes(ticked(world), 3)).toEqual(["Goofball 3 destroyed by a DAGR"]);
  });
});
