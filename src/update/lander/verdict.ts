import { isSlowEnough, isSteadyEnough, isUpright } from "../../model/lander/instruments.js";
import { lowestLevelOf, groundBetween, HEIGHT, WIDTH } from "../../model/lander/landscape.js";
import { isLevel, type Segment } from "../../model/lander/segments.js";
import { FOOT, edgesOf, CLASSIC_OUTLINE, type Ship } from "../../model/lander/ship.js";
import type { CrashReason, LossReason, Outcome, World } from "../../model/lander/world.js";
import { modulo } from "../../model/maths.js";
import { groundContact, isHitByAsteroid } from "./contact.js";

/** Whether the ship is above a flat at this height, which runs under both feet and between them. */
const standsOn = ({ landscape, ship }: World, y: number): boolean =>
  ship.y < y &&
  [ship.x - FOOT, ship.x, ship.x + FOOT]
    .map((x) => (x < 0 || x > WIDTH ? modulo(x, WIDTH) : x))
    .every((x) => groundBetween(landscape, x, x).some((flat) => isLevel(flat) && flat[0].y === y));

/** The first condition of a landing that this contact breaks, or null if it breaks none. */
const crashReason = (world: World, before: Ship, ground: Segment): CrashReason | null => {
  const { ship } = world;
  const [{ y }] = ground;
  if (!isLevel(ground)) return "slope";
  if (!isUpright(ship)) return "tilted";
  // At the top of an arc, the ship can rise into an underside and end the tick falling.
  if (ship.vy < 0 || (ship.y < before.y && ship.y > y)) return "rising";
  if (!isSlowEnough(ship)) return "too fast";
  if (!isSteadyEnough(world)) return "sliding";
  return world.improved && !standsOn(world, y) ? "off the edge" : null;
};

const touchdown = (world: World, before: Ship, ground: Segment): Outcome => {
  const reason = crashReason(world, before, ground);
  if (reason !== null) return { result: "crashed", reason };
  const { x } = world.ship;
  const pad = world.pads.find(({ left, right, y }) => y === ground[0].y && left <= x && x <= right);
  return { result: "landed", multiplier: pad?.multiplier ?? 1 };
};

const hasFallenPast = ({ ship, landscape }: World): boolean => {
  if (ship.y <= HEIGHT) return false;
  const lowestLevel = lowestLevelOf(landscape);
  return edgesOf(ship, CLASSIC_OUTLINE).every(
    ([from, to]) => from.y > lowestLevel && to.y > lowestLevel,
  );
};

/** The side by which the ship has left, if any. The improved rules leave only the bottom open. */
const lossReason = (world: World): LossReason | null => {
  const { x, y } = world.ship;
  if (x < 0) return "left";
  if (x > WIDTH) return "right";
  if (y < 0) return "top";
  return hasFallenPast(world) ? "bottom" : null;
};

/** How the move from `before` ended the flight, or null if it goes on. */
export const outcomeOfMove = (world: World, before: Ship): Outcome | null => {
  if (isHitByAsteroid(world)) return { result: "crashed", reason: "asteroid" };
  const ground = groundContact(world, before);
  if (ground !== undefined) return touchdown(world, before, ground);
  const reason = lossReason(world);
  return reason === null ? null : { result: "lost", reason };
};
