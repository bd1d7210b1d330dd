/** How a Robot and a SuperBot steer: from their readings and a memory of their last turn alone. */
import { takeStep, turnBy, type Entity } from "../../model/arena/entity.js";
import { NOTHING_NEAR } from "../../model/arena/geometry.js";
import { MAX_ROBOT_TURN } from "../../model/arena/roles.js";
import type { Settings } from "../../model/arena/scenario.js";
import type { Readings } from "../../model/arena/sensors.js";

/** Gives the body as it would be after this tick, if nothing got in its way. */
export type Steering = (self: Entity, readings: Readings, settings: Settings) => Entity;

/** For this many ticks after turning one way, a robot will not turn the other: that would dither. */
const MEMORY_TICKS = 12;
/** The most of the perpendicular that a turn adds to the heading. */
const SHARPEST_TURN = 0.1;
/** The share of its speed that a robot keeps with no room left. */
const LEAST_SPEED_SHARE = 0.3;

const CLOCKWISE = 1;
const ANTICLOCKWISE = -1;
const STRAIGHT = 0;

const holdHeading = (self: Entity, speed: number): Entity =>
  takeStep(self, self.hx, self.hy, speed, self.turn - Math.sign(self.turn));

const leftIsNearer = (left: number, right: number): boolean =>
  right === NOTHING_NEAR || (left !== NOTHING_NEAR && left <= right);

const seesNothing = ({ left, right }: Readings): boolean =>
  left === NOTHING_NEAR && right === NOTHING_NEAR;

/** The way that a robot turns when it wants to turn `away`, but may have just turned the other. */
const turnWithoutDither = (self: Entity, left: number, right: number, away: number): number => {
  if (self.turn === 0 || self.turn > 0 === away > 0) return away;
  const turnedLastTick = Math.abs(self.turn) === MEMORY_TICKS;
  const sidesAgree = left >= 0 && right >= 0 && Math.abs(left - right) <= self.radius;
  return turnedLastTick && sidesAgree ? 0 - away : STRAIGHT;
};

/** Turns away from the nearer side and slows down, both more as the gap shrinks. */
const avoid = (self: Entity, left: number, right: number, settings: Settings): Entity => {
  const { robotSpeed, proximityRange } = settings;
  const away = leftIsNearer(left, right) ? CLOCKWISE : ANTICLOCKWISE;
  const gap = away === CLOCKWISE ? left : right;
  const room = proximityRange === 0 ? 0 : gap / proximityRange;
  const speed = robotSpeed * (LEAST_SPEED_SHARE + (1 - LEAST_SPEED_SHARE) * room);
  const way = turnWithoutDither(self, left, right, away);
  if (way === STRAIGHT) return holdHeading(self, speed);
  const share = way * (SHARPEST_TURN * (1 - room));
  const hx = self.hx - share * self.hy;
  const hy = self.hy + share * self.hx;
  const scale = 1 / Math.sqrt(hx * hx + hy * hy);
  return takeStep(self, hx * scale, hy * scale, speed, way * MEMORY_TICKS);
};

/** Turns towards the nearer side, at full speed. */
const hunt = (self: Entity, left: number, right: number, { robotSpeed }: Settings): Entity => {
  const towards = leftIsNearer(left, right) ? ANTICLOCKWISE : CLOCKWISE;
  const angle = left === right ? 0 : towards * MAX_ROBOT_TURN;
  return holdHeading(turnBy(self, angle), robotSpeed);
};

/** A robot that feels a touch or hears distress keeps its heading, whatever is ahead. */
const holdsCourse = ({ touch, distress }: Readings): boolean => touch === 1 || distress === 1;

/** By default a Robot does not avoid the Player, and does avoid the home base. */
const isUnafraidOf = (type: Readings["entityType"], settings: Settings): boolean =>
  (type === "player" && !settings.robotsAvoidPlayer) ||
  (type === "homeBase" && settings.robotsIgnoreHomeBase);

export const steerRobot: Steering = (self, readings, settings) =>
  seesNothing(readings) || holdsCourse(readings) || isUnafraidOf(readings.entityType, settings)
    ? holdHeading(self, settings.robotSpeed)
    : avoid(self, readings.left, readings.right, settings);

export const steerSuperBot: Steering = (self, readings, settings) => {
  const nearPlayer = readings.entityType === "player";
  if (nearPlayer && settings.superBotsHunt && readings.touch === 0)
    return hunt(self, readings.left, readings.right, settings);
  return seesNothing(readings) || holdsCourse(readings) || nearPlayer
    ? holdHeading(self, settings.robotSpeed)
    : avoid(self, readings.left, readings.right, settings);
};
