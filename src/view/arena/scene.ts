import { settingsFor } from "../../model/arena/draft.js";
import { isCalling, isRobot, type Entity } from "../../model/arena/entity.js";
import type { Settings } from "../../model/arena/scenario.js";
import type { Ui } from "../../model/arena/ui.js";
import { playerOf, type World } from "../../model/arena/world.js";
import { clamp, type Box } from "../../model/maths.js";
import type { ViewContext } from "../../model/presentation.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { body, type Drawn } from "./bodies.js";
import { cones } from "./cones.js";
import { crowd } from "./crowd.js";
import { draftBodies, handles } from "./editor.js";
import { distressRings, playerSignals } from "./signals.js";
import { wallsPath } from "./walls.js";

type Camera = ViewContext<World, Ui>["camera"];

/** With more bodies than this in sight, they lose their glyphs; with more robots, their overlays. */
const MOST_DETAILED = 350;
const MOST_OVERLAID = 80;

export const bounds = ({ settings: { width, height } }: World): Box => ({
  x: 0,
  y: 0,
  width,
  height,
});

const floor = ({ width, height, walls }: Settings, scale: number): VNode => {
  let step = 64;
  while (step * scale < 28) step *= 4;
  const lines = (span: number, line: (at: number) => string): string =>
    Array.from({ length: Math.min(200, Math.ceil(span / step) - 1) }, (_, index) =>
      line((index + 1) * step),
    ).join("");
  return svg("g", {}, [
    svg("rect", { width, height, fill: colour("ground") }),
    svg("path", {
      d: lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`),
      stroke: colour("line"),
      "stroke-opacity": 0.45,
      "stroke-width": 1 / scale,
      "shape-rendering": "crispEdges",
    }),
    svg("rect", {
      width,
      height,
      fill: "none",
      stroke: colour("stone"),
      "stroke-width": 2 / scale,
    }),
    // A wall may run on past the arena, where a nested picture cuts it off.
    walls !== undefined &&
      svg("svg", { width, height }, [wallsPath(walls, clamp(4, 1 / scale, 5 / scale))]),
  ]);
};

const inSight = <A extends Drawn>(
  all: readonly A[],
  { x, y, width, height }: Box,
  margin = 0,
): A[] =>
  all.filter(
    (self) =>
      Math.abs(self.x - x - width / 2) <= width / 2 + self.radius + margin &&
      Math.abs(self.y - y - height / 2) <= height / 2 + self.radius + margin,
  );

const bodies = (all: readonly (Drawn & { readonly id: number })[], camera: Camera): VNode => {
  const shown = inSight(all, camera.visible);
  return shown.length > MOST_DETAILED
    ? svg("g", {}, [crowd(shown, camera.visible, camera.scale)], { key: "crowd" })
    : svg(
        "g",
        {},
        shown.map((self) => body(self, self.id)),
        { key: "bodies" },
      );
};

const steers = (self: Entity): boolean => isRobot(self) && !self.frozen;

const few = <A>(items: readonly A[]): readonly A[] => (items.length > MOST_OVERLAID ? [] : items);

export const view = (world: World, { ui, camera, selection }: ViewContext<World, Ui>): VNode => {
  const { entities, settings } = world;
  if (ui.editor !== null)
    return svg("g", {}, [
      floor(settingsFor(ui.editor.draft, settings), camera.scale),
      bodies(draftBodies(ui.editor, settings), camera),
      handles(ui.editor, settings),
    ]);

  const player = playerOf(world);
  const calling = inSight(entities.filter(isCalling), camera.visible, settings.distressRange);
  const overlaid = ui.sensors ? few(inSight(entities.filter(steers), camera.visible)) : [];
  const selected = selection === null ? undefined : entities[selection];
  const isAdded = selected !== undefined && isRobot(selected) && !overlaid.includes(selected);
  return svg("g", {}, [
    floor(settings, camera.scale),
    // A nested picture clips what it holds, which keeps rings and cones inside the walls.
    svg("svg", { width: settings.width, height: settings.height }, [
      svg(
        "g",
        {},
        few(calling).map((self) => distressRings(world, self)),
      ),
      cones(world, isAdded ? [...overlaid, selected] : overlaid, camera.scale),
    ]),
    bodies(entities, camera),
    player !== undefined && playerSignals(world, player, camera.scale),
  ]);
};
