/** What the ship touches after a move. */
import { groundBetween, summitBetween, WIDTH } from "../../model/lander/landscape.js";
import type { Landscape } from "../../model/lander/landscape.js";
import { distanceTo, segmentsMeet, isLevel, type Segment } from "../../model/lander/segments.js";
import { FLAME_TIP, HULL, edgesOf, CLASSIC_OUTLINE, type Ship } from "../../model/lander/ship.js";
import { TICK_SECONDS, type World } from "../../model/lander/world.js";
import { wrapShifts } from "../../model/lander/wrap.js";

/** The segments of ground that the edges meet, in the order of the edges. */
const groundTouchedBy = (
  edges: readonly Segment[],
  ground: readonly Segment[],
): readonly Segment[] =>
  edges.flatMap((edge) => ground.filter((segment) => segmentsMeet(edge, segment)));

/** The segments that come within `reach` of the centre, along each axis. */
const groundNear = (landscape: Landscape, { x, y }: Ship, reach: number): readonly Segment[] =>
  groundBetween(landscape, x - reach, x + reach).filter(
    ([from, to]) => Math.max(from.y, to.y) >= y - reach && Math.min(from.y, to.y) <= y + reach,
  );

/** Most of a flight is above every point of the ground, which is quick to see. */
const isAboveAll = (landscape: Landscape, y: number): boolean =>
  landscape.every((point) => point[1] > y);

/** As in the course's sample, the first hit decides. */
const classicContact = ({ landscape, ship }: World): Segment | undefined => {
  if (isAboveAll(landscape, ship.y + FLAME_TIP + 1)) return undefined;
  const near = groundNear(landscape, ship, FLAME_TIP + 1);
  return near.length === 0 ? undefined : groundTouchedBy(edgesOf(ship, CLASSIC_OUTLINE), near)[0];
};

/** Where the ground is higher on one side than on the other, the step between them is a wall. */
const seamWalls = (landscape: Landscape): readonly Segment[] => {
  const [left, right] = [0, WIDTH].map((x) => summitBetween(landscape, x, x));
  if (left === Infinity || right === Infinity) return [];
  return [0, WIDTH].map((x) => [
    { x, y: left },
    { x, y: right },
  ]);
};

/** The ship, and its other half while it crosses a side. */
const wrappedCopiesOf = (ship: Ship, reach: number): readonly Ship[] =>
  wrapShifts(ship.x, reach).map((shift) => ({ ...ship, x: ship.x + shift }));

/** Tests the centre's path as well as the hull, since a fast ship could pass through the ground. */
const improvedContact = ({ landscape, ship }: World, before: Ship): Segment | undefined => {
  const [dx, dy] = [((before.vx + ship.vx) / 2) * TICK_SECONDS, ship.y - before.y];
  const reach = FLAME_TIP + Math.abs(dx) + Math.abs(dy);
  const copies = wrappedCopiesOf(ship, reach);
  const walls = copies.length > 1 ? seamWalls(landscape) : [];
  const touched = copies.flatMap((copy) =>
    groundTouchedBy(
      [...edgesOf(copy, HULL), [{ x: copy.x - dx, y: copy.y - dy }, copy]],
      [...groundNear(landscape, copy, reach), ...walls],
    ),
  );
  // A foot on the very end of a flat touches its neighbour too.
  return touched.find(isLevel) ?? touched[0];
};

/** The segment of ground that decides the flight, if the ship has met any. */
export const groundContact = (world: World, before: Ship): Segment | undefined =>
  world.improved ? improvedContact(world, before) : classicContact(world);

export const isHitByAsteroid = ({ ship, asteroids }: World): boolean =>
  asteroids.length > 0 &&
  wrappedCopiesOf(ship, FLAME_TIP)
    .flatMap((copy) => edgesOf(copy, HULL))
    .some((edge) => asteroids.some((asteroid) => distanceTo(edge, asteroid) < asteroid.radius));
