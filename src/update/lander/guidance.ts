/** Where the autopilot wants to go, and how fast. */
import { standingHeight } from "../../model/lander/instruments.js";
import { summitBetween } from "../../model/lander/landscape.js";
import { middleOf, widthOf, type Pad } from "../../model/lander/pads.js";
import type { Observation } from "../../model/lander/seat.js";
import { FLAME_TIP, FOOT } from "../../model/lander/ship.js";
import type { Asteroid } from "../../model/lander/world.js";
import { clamp, hypot, type Point } from "../../model/maths.js";

/** Pixels from the centre to the ground while crossing it, and to the top of the window. */
const CLEARANCE = 40;
const HEADROOM = 25;
/** Pixels a second. */
const SPEED = { touchdown: 6, climb: 12, creep: 3, cruise: 40, descent: 45 };
/** The share of the engine's spare push that plans count on. The rest corrects errors. */
const BRAKING_SHARE = 0.35;
/** Seconds over which the last of a distance is closed. It leaves time to turn the ship round. */
const EASING_SECONDS = 2;

/** A pad this wide is as easy as any wider one. */
const AMPLE_WIDTH = 60;
/** The autopilot flies this many pixels further for a pad that is one pixel wider. */
const DISTANCE_PER_WIDTH = 30;

/** The easiest pad that is open to the sky: wide first, then near. */
export const choosePad = ({ pads, landscape, ship }: Observation): Pad | undefined => {
  const difficulty = (pad: Pad): number =>
    Math.abs(middleOf(pad) - ship.x) - DISTANCE_PER_WIDTH * Math.min(widthOf(pad), AMPLE_WIDTH);
  const isOpen = (pad: Pad): boolean =>
    summitBetween(landscape, middleOf(pad) - FOOT, middleOf(pad) + FOOT) >= pad.y;
  return pads.toSorted((one, other) => difficulty(one) - difficulty(other)).find(isOpen);
};

/** The greatest speed from which this braking stops the ship within `distance`, with its sign. */
const approachSpeed = (distance: number, braking: number): number =>
  Math.sign(distance) *
  Math.min(Math.sqrt(2 * braking * Math.abs(distance)), Math.abs(distance) / EASING_SECONDS);

/** The velocity that crosses to the pad above the hills, and descends once it is over the pad. */
const approach = (seen: Observation, pad: Pad): Point => {
  const { ship, landscape, gravity, thrust, improved } = seen;
  const braking = Math.max(0, -thrust - gravity) * BRAKING_SHARE;
  const target = middleOf(pad);
  const soon = ship.x + ship.vx;
  const leeway = Math.max(2, widthOf(pad) / 2 - FOOT - 2);
  const across = clamp(approachSpeed(target - ship.x, braking), -SPEED.cruise, SPEED.cruise);

  if (Math.abs(ship.x - target) < leeway && Math.abs(soon - target) < leeway) {
    const drop = pad.y - ship.y - standingHeight(improved);
    return {
      x: across,
      y: Math.min(SPEED.touchdown + approachSpeed(drop, braking), SPEED.descent),
    };
  }
  const summit = summitBetween(
    landscape,
    Math.min(ship.x, soon, target) - FLAME_TIP,
    Math.max(ship.x, soon, target) + FLAME_TIP,
  );
  const drop = Math.max(HEADROOM, summit - CLEARANCE) - ship.y;
  const isTooLow = drop < -CLEARANCE / 2;
  return {
    x: isTooLow ? clamp(across, -SPEED.creep, SPEED.creep) : across,
    y: clamp(approachSpeed(drop, braking), -SPEED.climb, SPEED.descent),
  };
};

/** Seconds for which it looks ahead for asteroids, and the pixels that it wants to spare. */
const LOOKAHEAD_SECONDS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4];
const ASTEROID_MARGIN = 12;
/** Seconds that the ship takes to reach a new velocity. */
const LAG_SECONDS = 2;

/** The least room between the ship and an asteroid, if the ship now sets out to fly at `wanted`. */
const roomFrom = ({ ship }: Observation, wanted: Point, asteroid: Asteroid): number =>
  Math.min(
    ...LOOKAHEAD_SECONDS.map((time) => {
      const changed =
        time < LAG_SECONDS ? (time * time) / (2 * LAG_SECONDS) : time - LAG_SECONDS / 2;
      const dx = (ship.vx - asteroid.vx) * time + (wanted.x - ship.vx) * changed;
      const dy = (ship.vy - asteroid.vy) * time + (wanted.y - ship.vy) * changed;
      return hypot(ship.x - asteroid.x + dx, ship.y - asteroid.y + dy);
    }),
  ) -
  asteroid.radius -
  FLAME_TIP;

/** The approach, unless an asteroid is in its way: then it holds its height, stops or climbs. */
export const wantedVelocity = (seen: Observation, pad: Pad): Point => {
  const planned = approach(seen, pad);
  const room = (wanted: Point): number =>
    Math.min(
      ASTEROID_MARGIN,
      ...seen.asteroids.map((asteroid) => roomFrom(seen, wanted, asteroid)),
    );
  const options = [planned.y, 0, -SPEED.climb, -2 * SPEED.climb].flatMap((y) => [
    { x: planned.x, y },
    { x: 0, y },
  ]);
  return options.reduce((best, option) => (room(option) > room(best) ? option : best));
};
