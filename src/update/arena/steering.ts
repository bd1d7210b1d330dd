/** How a Robot and a SuperBot steer: from their readings and a memory of their last turn alone. */
import { stepped, turned, type Entity } from "../../model/arena/entity.js";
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
const CRAWL = 0.3;

const CLOCKWISE = 1;
const ANTICLOCKWISE = -1;
const STRAIGHT = 0;

const straightOn = (self: Entity, speed: number): Entity =>
  stepped(self, self.hx, self.hy, speed, self.turn - Math.sign(self.turn));

const leftIsNearer = ({ left, right }: Readings): boolean =>
  right === NOTHING_NEAR || (left !== NOTHING_NEAR && left <= right);

const seesNothing = ({ left, right }: Readings): boolean =>
  left === NOTHING_NEAR && right === NOTHING_NEAR;

/** The way that a robot really turns when it wants to turn `away`, given its memory. */
const steadied = (self: Entity, { left, right }: Readings, away: number): number => {
  if (self.turn === 0 || self.turn > 0 === away > 0) return away;
  const turnedLastTick = Math.abs(self.turn) === MEMORY_TICKS;
  const sidesAgree = left >= 0 && right >= 0 && Math.abs(left - right) <= self.radius;
  return turnedLastTick && sidesAgree ? 0 - away : STRAIGHT;
};

/** Turns away from the nearer side and slows down, both more as the gap shrinks. */
const avoid: Steering = (self, readings, { robotSpeed, proximityRange }) => {
  const away = leftIsNearer(readings) ? CLOCKWISE : ANTICLOCKWISE;
  const gap = away === CLOCKWISE ? readings.left : readings.right;
  const room = proximityRange === 0 ? 0 : gap / proximityRange;
  const speed = robotSpeed * (CRAWL + (1 - CRAWL) * room);
  const way = steadied(self, readings, away);
  if (way === STRAIGHT) return straightOn(self, speed);
  const share = way * (SHARPEST_TURN * (1 - room));
  const hx = self.hx - share * self.hy;
  const hy = self.hy + share * self.hx;
  const scale = 1 / Math.sqrt(hx * hx + hy * hy);
  return stepped(self, hx * scale, hy * scale, speed, way * MEMORY_TICKS);
};

/** Turns towards the nearer side, at full speed. */
const hunt: Steering = (self, readings, { robotSpeed }) => {
  const towards = leftIsNearer(readings) ? ANTICLOCKWISE : CLOCKWISE;
  const angle = readings.left === readings.right ? 0 : towards * MAX_ROBOT_TURN;
  return straightOn(turned(self, angle), robotSpeed);
};

/** Just after a bounce, and on the way to a rescue, a robot pays no heed to what is ahead. */
const isCommitted = ({ touch, distress }: Readings): boolean => touch === 1 || distress === 1;

export const steerRobot: Steering = (self, readings, settings) => {
  const isHeedless =
    (readings.entityType === "player" && !settings.robotsAvoidPlayer) ||
    (readings.entityType === "homeBase" && settings.robotsIgnoreHomeBase);
  return seesNothing(readings) || isCommitted(readings) || isHeedless
    ? straightOn(self, settings.robotSpeed)
    : avoid(self, readings, settings);
};

export const steerSuperBot: Steering = (self, readings, settings) => {
  const nearPlayer = readings.entityType === "player";
  if (nearPlayer && settings.superBotsHunt && readings.touch === 0)
    return hunt(self, readings, settings);
  return seesNothing(readings) || isCommitted(readings) || nearPlayer
    ? straightOn(self, settings.robotSpeed)
    : avoid(self, readings, settings);
};
