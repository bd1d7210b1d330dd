import { detector } from "../../model/goofballs/detection.js";
import { fateOf } from "../../model/goofballs/events.js";
import { goofballOutline, enclosingRadius, robotOutline } from "../../model/goofballs/outline.js";
import type { Outline } from "../../model/goofballs/outline.js";
import { nameOf } from "../../model/goofballs/world.js";
import type { LiveGoofball, LiveRobot, World } from "../../model/goofballs/world.js";
import { hypot } from "../../model/maths.js";
import type { Body, Inspection } from "../../model/presentation.js";

type Readings = Readonly<Record<string, number | string>>;

const bodyOf = (body: LiveGoofball | LiveRobot, outline: Outline): Body => ({
  id: body.id,
  name: nameOf(body),
  x: body.x,
  y: body.y,
  radius: enclosingRadius(outline),
});

const goofballReadings = (goofball: LiveGoofball): Readings => {
  const { x, y, vx, vy, stealthy, grab } = goofball;
  const kind = stealthy ? "Stealth" : "Round";
  const width = 2 * goofballOutline(goofball).half;
  return { kind, x, y, vx, vy, width, selected: grab === null ? "no" : "yes" };
};

const robotReadings = (world: World, robot: LiveRobot): Readings => {
  const { x, y, vx, vy, fuel } = robot;
  if (fuel === null) return { x, y, vx, vy };
  const target = detector(world.goofballs)(robot);
  const chase: Readings = target
    ? { target: nameOf(target), distance: hypot(target.x - x, target.y - y) }
    : { target: "none" };
  return { x, y, vx, vy, fuel, ...chase };
};

export const inspection: Inspection<World> = {
  bodies: ({ goofballs, robots }) => [
    ...goofballs.map((each) => bodyOf(each, goofballOutline(each))),
    ...robots.map((each) => bodyOf(each, robotOutline(each))),
  ],
  readings: (world, id) => {
    const goofball = world.goofballs.find((each) => each.id === id);
    if (goofball) return goofballReadings(goofball);
    const robot = world.robots.find((each) => each.id === id);
    return robot ? robotReadings(world, robot) : {};
  },
  causes: ({ debris }, id) => debris.filter((each) => each.id === id).map(fateOf),
};
