/** Where the autopilot wants to go, and how fast. */
import { standingHeight } from "../../model/lander/instruments.js";
import { summitBetween } from "../../model/lander/landscape.js";
import { middleOf, widthOf, type Pad } from "../../model/lander/pads.js";
import type { Observation } from "../../model/lander/seat.js";
import { FLAME_TIP, FOOT } from "../../model/lander/ship.js";
import { clamp, type Point } from "../../model/maths.js";

/** Pixels from the centre to the ground while crossing it, and to the top of the window. */
const CLEARANCE = 40;
const HEADROOM = 25;
/** Pixels a second. */
const SPEED = { touchdown: 6, climb: 12, creep: 3, cruise: 40, descent: 45 };
/** The share of the engine's spare push that plans count on. The rest corrects errors. */
const BRAKING_SHARE = 0.35;
/** Seconds over which the last of a distance is closed. It leaves time to turn the ship round. */
const EASING_SECONDS = 2;

/** Under weaker gravity than this, waiting to fall is too slow, so it turns over and burns down. */
export const WEAK_GRAVITY = 1;

/** The most that it pushes sideways while it pushes `up`. Sideways push is given up before lift is. */
export const sidewaysPush = ({ thrust }: Observation, up: number): number =>
  Math.max(-thrust * 0.2, Math.min(-thrust - up, up));

/** A pad this wide is as easy as any wider one. Among asteroids, a short flight matters more. */
const AMPLE_WIDTH = { usual: 60, amongAsteroids: 45 };
/** The autopilot flies this many pixels further for a pad that is one pixel wider. */
const DISTANCE_PER_WIDTH = 30;

/** The easiest pad that is open to the sky: wide first, then near. */
export const choosePad = ({ pads, landscape, ship, asteroids }: Observation): Pad | undefined => {
  const ample = asteroids.length > 0 ? AMPLE_WIDTH.amongAsteroids : AMPLE_WIDTH.usual;
  const difficulty = (pad: Pad): number =>
    Math.abs(middleOf(pad) - ship.x) - DISTANCE_PER_WIDTH * Math.min(widthOf(pad), ample);
  const isOpen = (pad: Pad): boolean =>
    summitBetween(landscape, middleOf(pad) - FOOT, middleOf(pad) + FOOT) >= pad.y;
  return pads.toSorted((one, other) => difficulty(one) - difficulty(other)).find(isOpen);
};

/** The greatest speed from which this braking stops the ship within `distance`, with its sign. */
const approachSpeed = (distance: number, braking: number): number =>
  Math.sign(distance) *
  Math.min(Math.sqrt(2 * braking * Math.abs(distance)), Math.abs(distance) / EASING_SECONDS);

/** The velocity that crosses to the pad above the hills, and descends once it is over the pad. */
export const approach = (seen: Observation, pad: Pad): Point => {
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
