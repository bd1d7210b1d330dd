/** What the ship touches after a move. */
import { groundBetween, summitBetween, WIDTH } from "../../model/lander/landscape.js";
import type { Landscape } from "../../model/lander/landscape.js";
import { distanceTo, hits, isLevel, type Segment } from "../../model/lander/segments.js";
import { FLAME_TIP, HULL, legsOf, SAMPLE_PATH, type Ship } from "../../model/lander/ship.js";
import { TICK_SECONDS, type World } from "../../model/lander/world.js";
import { shiftsAt } from "../../model/lander/wrap.js";

/** Each leg in turn against each segment in turn. */
const allHits = (legs: readonly Segment[], ground: readonly Segment[]): readonly Segment[] =>
  legs.flatMap((leg) => ground.filter((segment) => hits(leg, segment)));

/** The segments that come within `reach` of the centre, along each axis. */
const groundNear = (landscape: Landscape, { x, y }: Ship, reach: number): readonly Segment[] =>
  groundBetween(landscape, x - reach, x + reach).filter(
    ([from, to]) => Math.max(from.y, to.y) >= y - reach && Math.min(from.y, to.y) <= y + reach,
  );

/** As in the course's sample, the first hit decides. */
const classicContact = ({ landscape, ship }: World): Segment | undefined => {
  const near = groundNear(landscape, ship, FLAME_TIP + 1);
  return near.length === 0 ? undefined : allHits(legsOf(ship, SAMPLE_PATH), near)[0];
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
const copiesOf = (ship: Ship, reach: number): readonly Ship[] =>
  shiftsAt(ship.x, reach).map((shift) => ({ ...ship, x: ship.x + shift }));

/** The hull counts, and so does the centre's track: with sides that wrap, speed has no limit. */
const improvedContact = ({ landscape, ship }: World, before: Ship): Segment | undefined => {
  const [dx, dy] = [((before.vx + ship.vx) / 2) * TICK_SECONDS, ship.y - before.y];
  const reach = FLAME_TIP + Math.abs(dx) + Math.abs(dy);
  const copies = copiesOf(ship, reach);
  const walls = copies.length > 1 ? seamWalls(landscape) : [];
  const touched = copies.flatMap((copy) =>
    allHits(
      [...legsOf(copy, HULL), [{ x: copy.x - dx, y: copy.y - dy }, copy]],
      [...groundNear(landscape, copy, reach), ...walls],
    ),
  );
  // A foot on the very end of a flat touches its neighbour too.
  return touched.find(isLevel) ?? touched[0];
};

/** The segment of ground that decides the flight, if the ship has met any. */
export const groundContact = (world: World, before: Ship): Segment | undefined =>
  world.improved ? improvedContact(world, before) : classicContact(world);

export const isStruck = ({ ship, asteroids }: World): boolean =>
  asteroids.length > 0 &&
  copiesOf(ship, FLAME_TIP)
    .flatMap((copy) => legsOf(copy, HULL))
    .some((leg) => asteroids.some((asteroid) => distanceTo(leg, asteroid) < asteroid.radius));
