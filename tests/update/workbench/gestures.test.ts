import { expect, it } from "vitest";
import { isPanning } from "../../../src/model/workbench/camera.js";
import { lensFor } from "../../../src/model/workbench/queries.js";
import { QUICK_WIN, workbench } from "./rig.js";

const touch = (phase, { x, y }) => ({ type: "touch", phase, id: 1, x, y });

it("selects a Robot on a first click, and leaves the run waiting", () => {
  const rig = workbench({ scenario: QUICK_WIN });
  const [{ visible, scale }, robot] = [lensFor(rig.model), rig.world.entities[1]];
  const pixel = { x: (robot.x - visible.x) * scale, y: (robot.y - visible.y) * scale };
  rig.send(touch("down", pixel), touch("up", pixel));
  expect([rig.model.inspector.selection, rig.model.panel, rig.mode]).toEqual([
    1,
    "inspect",
    "ready",
  ]);
});

it.each([
  ["a drag of a zoomed scene", ["zoomIn"], 40, true],
  ["an unsteady click on one", ["zoomIn"], 3, false],
  ["a drag of a scene that cannot move", [], 40, false],
])("knows whether %s pans", (_, buttons, pixels, expected) => {
  const rig = workbench({ simulation: "labyrinth" });
  rig.press(...buttons);
  rig.send(touch("down", { x: 300, y: 300 }), touch("move", { x: 300 + pixels, y: 300 }));
  expect(isPanning(rig.model.camera)).toBe(expected);
});
