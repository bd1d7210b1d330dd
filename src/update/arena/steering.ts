/** The moves that the steering rules call for. */
import { takeStep, turnBy, type Entity } from "../../model/arena/entity.js";
import { MAX_ROBOT_TURN } from "../../model/arena/roles.js";
import type { Settings } from "../../model/arena/scenario.js";
import type { Readings } from "../../model/arena/sensors.js";
import {
  leftIsNearer,
  MEMORY_TICKS,
  robotRule,
  STRAIGHT,
  superBotRule,
  type SteeringRule,
} from "../../model/arena/steering-rules.js";

/** Gives the body as it would be after this tick, if nothing got in its way. */
export type Steering = (self: Entity, readings: Readings, settings: Settings) => Entity;

/** The most of the perpendicular that a turn adds to the heading. */
const SHARPEST_TURN = 0.1;
/** The share of its speed that a robot keeps with no room left. */
const LEAST_SPEED_SHARE = 0.3;

const holdHeading = (self: Entity, speed: number): Entity =>
  takeStep(self, self.hx, self.hy, speed, self.turn - Math.sign(self.turn));

/** Turns this way and slows down, both more as the gap on the nearer side shrinks. */
const avoid = (self: Entity, way: number, gap: number, settings: Settings): Entity => {
  const { robotSpeed, proximityRange } = settings;
  const room = proximityRange === 0 ? 0 : gap / proximityRange;
  const speed = robotSpeed * (LEAST_SPEED_SHARE + (1 - LEAST_SPEED_SHARE) * room);
  if (way === STRAIGHT) return holdHeading(self, speed);
  const share = way * (SHARPEST_TURN * (1 - room));
  const hx = self.hx - share * self.hy;
  const hy = self.hy + share * self.hx;
  const scale = 1 / Math.sqrt(hx * hx + hy * hy);
  return takeStep(self, hx * scale, hy * scale, speed, way * MEMORY_TICKS);
};

const follow = (
  { move, way }: SteeringRule,
  self: Entity,
  { left, right }: Readings,
  settings: Settings,
): Entity => {
  switch (move) {
    case "cruise":
      return holdHeading(self, settings.robotSpeed);
    case "avoid":
      return avoid(self, way, leftIsNearer(left, right) ? left : right, settings);
    case "hunt":
      return holdHeading(turnBy(self, way * MAX_ROBOT_TURN), settings.robotSpeed);
  }
};

export const steerRobot: Steering = (self, readings, settings) =>
  follow(robotRule(self, readings, settings), self, readings, settings);

export const steerSuperBot: Steering = (self, readings, settings) =>
  follow(superBotRule(self, readings, settings), self, readings, settings);
