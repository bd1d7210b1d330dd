/** The built-in pilot. Guidance says how fast to go; this turns the ship and pulses the engine. */
import { standingHeight } from "../../model/lander/instruments.js";
import type { Pad } from "../../model/lander/pads.js";
import type { Observation } from "../../model/lander/seat.js";
import {
  engineAcceleration,
  FOOT,
  tiltOf,
  TURN_DEGREES,
  UPRIGHT,
} from "../../model/lander/ship.js";
import { TICK_SECONDS, type Action } from "../../model/lander/world.js";
import { atan2, clamp, degrees, hypot, type Point } from "../../model/maths.js";
import { memoryless, type BuiltIn } from "../../model/seats.js";
import { pressFor, shortestTurn } from "../../model/turning.js";
import { wantedVelocity } from "./evasion.js";
import { choosePad, sidewaysPush, WEAK_GRAVITY } from "./guidance.js";

/** Seconds in which it tries to make up an error in its velocity. */
const RESPONSE_SECONDS = 0.8;
/** Degrees off its aim at which a burn still does more good than harm. */
const AIM_TOLERANCE = 25;
/** Seconds of push that one press is taken to give. */
const PULSE_SECONDS = 0.2;
/** Spare ticks between standing upright and touching down. */
const SPARE_TICKS = 6;

const COAST: Action = { turn: 0, burn: false };

/** The tilt at which the engine would make up this error in velocity, and carry the weight. */
const aimFor = (seen: Observation, error: Point): number => {
  const { ship, gravity, thrust } = seen;
  const lift = gravity - error.y / RESPONSE_SECONDS;
  const mustPushDown = gravity < WEAK_GRAVITY || (ship.vy < 0 && lift < 0);
  if (mustPushDown) return degrees(atan2(error.x / RESPONSE_SECONDS, lift));
  const up = clamp(lift, gravity, -thrust);
  const spare = sidewaysPush(seen, up);
  return degrees(atan2(clamp(error.x / RESPONSE_SECONDS, -spare, spare), up));
};

/** Whether it is time to stand upright. */
const isTouchingDown = ({ ship, improved }: Observation, pad: Pad): boolean => {
  const tilt = Math.abs(tiltOf(ship));
  const height = pad.y - ship.y;
  const standing = standingHeight(improved);
  // A leaning ship's foot reaches lower than an upright one's.
  const reach = tilt === 0 ? standing : Math.max(standing, hypot(FOOT, FOOT));
  const secondsToStand = (tilt / TURN_DEGREES + SPARE_TICKS) * TICK_SECONDS;
  return ship.vy > 0 && height > standing - 1 && height - reach < 2 + ship.vy * secondsToStand;
};

const steer = (seen: Observation): Action => {
  const pad = choosePad(seen);
  if (pad === undefined) return COAST;
  const { ship, thrust } = seen;
  const wanted = wantedVelocity(seen, pad);
  const error = { x: wanted.x - ship.vx, y: wanted.y - ship.vy };
  const tilt = tiltOf(ship);

  const aim = isTouchingDown(seen, pad) ? 0 : aimFor(seen, error);

  const offAim = shortestTurn(tilt, aim);
  const turn = pressFor(offAim, TURN_DEGREES);
  const nose = engineAcceleration(-1, UPRIGHT + tilt + turn * TURN_DEGREES);
  const isWorthAPulse = error.x * nose.x + error.y * nose.y > (-thrust * PULSE_SECONDS) / 2;
  return { turn, burn: isWorthAPulse && Math.abs(offAim) < AIM_TOLERANCE };
};

export const autopilot: BuiltIn<Observation, Action, null> = memoryless(
  "Picks an easy pad, crosses above the hills, and comes straight down on it.",
  steer,
);
