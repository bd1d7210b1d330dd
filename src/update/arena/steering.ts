/** The moves that the steering rules call for. */
import { takeStep, turnBy, type Entity } from "../../model/arena/entity.js";
import { MAX_ROBOT_TURN } from "../../model/arena/roles.js";
import type { Settings } from "../../model/arena/scenario.js";
import type { Readings } from "../../model/arena/sensors.js";
import {
  avoidance,
  leftIsNearer,
  MEMORY_TICKS,
  robotOverride,
  STRAIGHT,
  superBotOverride,
} from "../../model/arena/steering-rules.js";

/** Gives the body as it would be after this tick, if nothing got in its way. */
export type Steering = (self: Entity, readings: Readings, settings: Settings) => Entity;

/** The most of the perpendicular that a turn adds to the heading. */
const SHARPEST_TURN = 0.1;
/** The share of its speed that a robot keeps with no room left. */
const LEAST_SPEED_SHARE = 0.3;

const holdHeading = (self: Entity, speed: number): Entity =>
  takeStep(self, self.hx, self.hy, speed, self.turn - Math.sign(self.turn));

/** Turns as the rule says and slows down, both more as the gap on the nearer side shrinks. */
const avoid = (self: Entity, left: number, right: number, settings: Settings): Entity => {
  const { robotSpeed, proximityRange } = settings;
  const { way } = avoidance(self, left, right);
  const gap = leftIsNearer(left, right) ? left : right;
  const room = proximityRange === 0 ? 0 : gap / proximityRange;
  const speed = robotSpeed * (LEAST_SPEED_SHARE + (1 - LEAST_SPEED_SHARE) * room);
  if (way === STRAIGHT) return holdHeading(self, speed);
  const share = way * (SHARPEST_TURN * (1 - room));
  const hx = self.hx - share * self.hy;
  const hy = self.hy + share * self.hx;
  const scale = 1 / Math.sqrt(hx * hx + hy * hy);
  return takeStep(self, hx * scale, hy * scale, speed, way * MEMORY_TICKS);
};

/**
 * A tick spends much of its time here. Cruising is kept small enough for V8 to inline whole, which
 * is worth a tenth of the tick.
 */
export const steerRobot: Steering = (self, readings, settings) =>
  robotOverride(readings, settings) === null
    ? avoid(self, readings.left, readings.right, settings)
    : holdHeading(self, settings.robotSpeed);

export const steerSuperBot: Steering = (self, readings, settings) => {
  const rule = superBotOverride(readings, settings);
  if (rule === null) return avoid(self, readings.left, readings.right, settings);
  const turned = rule.move === "hunt" ? turnBy(self, rule.way * MAX_ROBOT_TURN) : self;
  return holdHeading(turned, settings.robotSpeed);
};
