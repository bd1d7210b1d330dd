import { expect, it } from "vitest";
import { DEFAULT_GROUND } from "../../../src/model/lander/terrain.js";
import { workbench } from "../workbench/rig.js";

it("New map gives other ground each time under the same gravity, and a preset goes back", () => {
  const rig = workbench({ simulation: "lander", scenario: "moon" });
  const grounds = [DEFAULT_GROUND];
  for (let maps = 0; maps < 2; maps++) {
    rig.press("newMap");
    grounds.push(rig.world.landscape);
  }
  expect(new Set(grounds.map(String)).size).toBe(3);
  expect([rig.world.gravity, rig.model.notice]).toEqual([1.6, null]);
  rig.send({ type: "preset", name: "classic" });
  expect(rig.world.landscape).toEqual(DEFAULT_GROUND);
});

it("New map leaves a landscape that the user gave, and says so", () => {
  const landscape = [0, 640].map((x) => [x, 400]);
  const rig = workbench({ simulation: "lander", scenario: { landscape } });
  rig.press("newMap");
  expect([rig.world.landscape, rig.world.ship.x]).toEqual([landscape, 320]);
  expect(rig.text).toContain("only one map");
});
