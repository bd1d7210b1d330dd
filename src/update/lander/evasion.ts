/** How the autopilot keeps clear of asteroids: it flies its options ahead, roughly, and takes a safe one. */
import { distanceToGround, WIDTH } from "../../model/lander/landscape.js";
import type { Pad } from "../../model/lander/pads.js";
import type { Observation } from "../../model/lander/seat.js";
import { FLAME_TIP, FOOT, type Ship } from "../../model/lander/ship.js";
import { CEILING } from "../../model/lander/wrap.js";
import { clamp, hypot, type Point } from "../../model/maths.js";
import { approach, sidewaysPush, WEAK_GRAVITY } from "./guidance.js";

/** Seconds: a forecast's step and its length, and how long a detour lasts before the approach goes on. */
const STEP_SECONDS = 0.5;
const FORECAST_SECONDS = 9;
const DETOUR_SECONDS = 4;
/** Pixels a second. */
const DETOUR_SPEED = 14;
/** The pixels to spare that make a course safe. The ground holds still, so it needs fewer. */
const MARGIN = 12;
const GROUND_MARGIN = 6;
/** The share of the engine's spare push that a forecast counts on, as turning takes time. */
const PUSH_SHARE = 0.7;

/** The ship a step later, having spent it on reaching this velocity in about a second. */
const stepTowards = (seen: Observation, ship: Ship, wanted: Point): Ship => {
  const { gravity, thrust } = seen;
  const up = Math.max(0, -thrust - gravity) * PUSH_SHARE;
  const [across, down] = gravity < WEAK_GRAVITY ? [up, up] : [sidewaysPush(seen, gravity), gravity];
  const vx = ship.vx + clamp(wanted.x - ship.vx, -across, across) * STEP_SECONDS;
  const vy = ship.vy + clamp(wanted.y - ship.vy, -up, down) * STEP_SECONDS;
  const x = ship.x + ((ship.vx + vx) / 2) * STEP_SECONDS;
  const y = Math.max(CEILING, ship.y + ((ship.vy + vy) / 2) * STEP_SECONDS);
  return { ...ship, x, y, vx, vy };
};

const roomFromAsteroids = ({ asteroids }: Observation, ship: Ship, time: number): number =>
  Math.min(
    ...asteroids.map(
      ({ x, y, vx, vy, radius }) => hypot(x + vx * time - ship.x, y + vy * time - ship.y) - radius,
    ),
  ) - FLAME_TIP;

/** Counted so that `MARGIN` is enough. The sides count too, since guidance does not wrap. */
const roomFromGround = ({ landscape }: Observation, ship: Ship): number => {
  const ample = FLAME_TIP + GROUND_MARGIN;
  const shortfall = ample - distanceToGround(landscape, ship, ample);
  return Math.min(MARGIN - shortfall, ship.x, WIDTH - ship.x);
};

const isDown = ({ x, y }: Ship, pad: Pad): boolean =>
  y + FOOT >= pad.y && pad.left < x && x < pad.right;

/** The least room, up to `MARGIN`, on a flight that makes this detour, if any, and then approaches. */
const roomAhead = (seen: Observation, pad: Pad, detour: Point | null): number => {
  let { ship } = seen;
  let room = MARGIN;
  for (let time = STEP_SECONDS; time <= FORECAST_SECONDS; time += STEP_SECONDS) {
    const isOnDetour = detour !== null && time <= DETOUR_SECONDS;
    ship = stepTowards(seen, ship, isOnDetour ? detour : approach({ ...seen, ship }, pad));
    if (isOnDetour) room = Math.min(room, roomFromGround(seen, ship));
    else if (isDown(ship, pad)) break;
    room = Math.min(room, roomFromAsteroids(seen, ship, time));
  }
  return room;
};

/** The velocities to try, those that give up the least of the approach first. */
const detoursFrom = (planned: Point): Point[] =>
  [planned.y, ...[0, -1, 1, -2, 2].map((times) => times * DETOUR_SPEED)].flatMap((y) =>
    [planned.x, 0, -DETOUR_SPEED, DETOUR_SPEED].map((x) => ({ x, y })),
  );

/** The approach if it is safe, or else the first detour that is, or else whichever has most room. */
export const wantedVelocity = (seen: Observation, pad: Pad): Point => {
  const planned = approach(seen, pad);
  if (seen.asteroids.length === 0) return planned;
  let best = { velocity: planned, room: roomAhead(seen, pad, null) };
  for (const velocity of detoursFrom(planned)) {
    if (best.room >= MARGIN) break;
    const room = roomAhead(seen, pad, velocity);
    if (room > best.room) best = { velocity, room };
  }
  return best.velocity;
};
