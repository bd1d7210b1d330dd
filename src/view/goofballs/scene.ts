import { detector, STEALTH_RANGE } from "../../model/goofballs/detection.js";
import { HEIGHT, WIDTH, type LiveRobot, type World } from "../../model/goofballs/world.js";
import type { Box } from "../../model/maths.js";
import type { ViewContext } from "../../model/presentation.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { debrisFigure, FLOOR, goofballFigure, grabFigure } from "./figures.js";
import { launcherFigure, robotFigure } from "./figures.js";
import { emptyHint, pausedHint } from "./hints.js";

/** Room round the arena for the launcher. */
const MARGIN = 18;

export const bounds = (): Box => ({
  x: -MARGIN,
  y: -MARGIN,
  width: WIDTH + 2 * MARGIN,
  height: HEIGHT + 2 * MARGIN,
});

/** For a SAGR under inspection: how far it detects stealth, and a line to what it is after. */
const radar = (world: World, sagr: LiveRobot): VNode => {
  const target = detector(world.goofballs)(sagr);
  return svg("g", { fill: "none", stroke: "orange", "stroke-dasharray": "4 4" }, [
    svg("circle", { cx: sagr.x, cy: sagr.y, r: STEALTH_RANGE }),
    target && svg("line", { x1: sagr.x, y1: sagr.y, x2: target.x, y2: target.y }),
  ]);
};

const layer = (key: string, figures: readonly (VNode | null | false)[]): VNode =>
  svg("g", {}, figures, { key });

export const scene = (
  world: World,
  { selection, camera: { scale } }: ViewContext<World>,
): VNode => {
  const { goofballs, robots, debris, mouse } = world;
  const isEmpty = goofballs.length + robots.length + debris.length === 0;
  const inspected = robots.find(({ id, smart }) => smart && id === selection);
  return svg("g", {}, [
    svg("rect", { width: WIDTH, height: HEIGHT, fill: FLOOR, stroke: colour("stone") }),
    layer("hints", [isEmpty && emptyHint(world.paused, scale), world.paused && pausedHint(scale)]),
    layer(
      "debris",
      debris.map((each) => debrisFigure(each, each.age)),
    ),
    layer(
      "goofballs",
      goofballs.map((each) => goofballFigure(each, scale)),
    ),
    layer("robots", robots.map(robotFigure)),
    layer("marks", [
      launcherFigure({ x: world.launcherX, y: world.launcherY }),
      inspected ? radar(world, inspected) : null,
      mouse && goofballs.some(({ grab }) => grab !== null) && grabFigure(mouse),
    ]),
  ]);
};
