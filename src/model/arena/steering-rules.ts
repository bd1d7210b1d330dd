/**
 * Which rule a Robot or a SuperBot steers by: that follows from its readings and a memory of its last
 * turn alone. The tick makes the rule's move, and the inspector shows its words.
 */
import { counted } from "../words.js";
import type { Entity } from "./entity.js";
import { NOTHING_NEAR } from "./geometry.js";
import type { Settings } from "./scenario.js";
import type { Readings } from "./sensors.js";

/** For this many ticks after turning one way, a robot will not turn the other: that would dither. */
export const MEMORY_TICKS = 12;

const CLOCKWISE = 1;
const ANTICLOCKWISE = -1;
export const STRAIGHT = 0;

export interface SteeringRule {
  /** To cruise is to hold the heading at full speed. To avoid is to slow, and to turn `way`. */
  readonly move: "cruise" | "avoid" | "hunt";
  readonly way: number;
  readonly words: string;
}

const rule = (move: SteeringRule["move"], way: number, words: string): SteeringRule => ({
  move,
  way,
  words,
});

const cruise = (why: string): SteeringRule =>
  rule("cruise", STRAIGHT, `${why}, so it holds its heading at full speed.`);

const wayInWords = (way: number): string => (way > 0 ? "right" : "left");

/** The rules for something that is nearer on one side. `away` is the way that leads from it. */
const rulesForSide = (away: number) => {
  const [side, other] = [wayInWords(-away), wayInWords(away)];
  const near = `Something is nearest on its ${side}`;
  return {
    turnAway: rule("avoid", away, `${near}, so it slows and turns ${other}.`),
    goStraight: rule(
      "avoid",
      STRAIGHT,
      `${near}, but it has lately turned ${side}, so it slows and goes straight.`,
    ),
    keepTurning: rule(
      "avoid",
      -away,
      `${near}, but it has just turned ${side} and both sides read much the same, so it slows and keeps turning ${side}.`,
    ),
    hunt: rule("hunt", -away, `It hunts the Player, so it turns ${side} at full speed.`),
  };
};

// Each rule is made once, so that choosing one costs a tick nothing.
const ON_LEFT = rulesForSide(CLOCKWISE);
const ON_RIGHT = rulesForSide(ANTICLOCKWISE);
const CLEAR = cruise("Its proximity sensors read nothing");
const TOUCHING = cruise("It feels a touch");
const HEARING = cruise("It hears a distress call");
const NEAR_PLAYER = cruise("It senses the Player, which it does not avoid");
const NEAR_HOME = cruise("It senses the home base, which it does not avoid");
const HUNTING_AHEAD = rule(
  "hunt",
  STRAIGHT,
  "It hunts the Player, and both sides read the same, so it goes straight at full speed.",
);

export const leftIsNearer = (left: number, right: number): boolean =>
  right === NOTHING_NEAR || (left !== NOTHING_NEAR && left <= right);

/** A robot turns away from the nearer side, unless it has lately turned the other way. */
export const avoidance = (self: Entity, left: number, right: number): SteeringRule => {
  const rules = leftIsNearer(left, right) ? ON_LEFT : ON_RIGHT;
  if (self.turn === 0 || self.turn > 0 === rules.turnAway.way > 0) return rules.turnAway;
  const turnedLastTick = Math.abs(self.turn) === MEMORY_TICKS;
  const sidesAgree = left >= 0 && right >= 0 && Math.abs(left - right) <= self.radius;
  return turnedLastTick && sidesAgree ? rules.keepTurning : rules.goStraight;
};

/** A robot that feels a touch or hears distress keeps its heading, whatever is ahead. */
const reasonToCruise = ({ touch, distress, left, right }: Readings): SteeringRule | null => {
  if (touch === 1) return TOUCHING;
  if (distress === 1) return HEARING;
  return left === NOTHING_NEAR && right === NOTHING_NEAR ? CLEAR : null;
};

/** The rule that keeps a robot from avoiding what it senses, or null if none does. */
type Override = (readings: Readings, settings: Settings) => SteeringRule | null;

/** By default a Robot does not avoid the Player, and does avoid the home base. */
export const robotOverride: Override = (readings, settings) => {
  const cruising = reasonToCruise(readings);
  if (cruising !== null) return cruising;
  const { entityType } = readings;
  if (entityType === "player" && !settings.robotsAvoidPlayer) return NEAR_PLAYER;
  return entityType === "homeBase" && settings.robotsIgnoreHomeBase ? NEAR_HOME : null;
};

/** A SuperBot never avoids the Player, and may hunt it. */
export const superBotOverride: Override = (readings, settings) => {
  const { entityType, touch, left, right } = readings;
  if (entityType !== "player") return reasonToCruise(readings);
  if (!settings.superBotsHunt || touch === 1) return reasonToCruise(readings) ?? NEAR_PLAYER;
  if (left === right) return HUNTING_AHEAD;
  return leftIsNearer(left, right) ? ON_LEFT.hunt : ON_RIGHT.hunt;
};

const ruleUnder =
  (override: Override) =>
  (self: Entity, readings: Readings, settings: Settings): SteeringRule =>
    override(readings, settings) ?? avoidance(self, readings.left, readings.right);

export const robotRule = ruleUnder(robotOverride);
export const superBotRule = ruleUnder(superBotOverride);

/** What a robot remembers of its last turn, and what that rules out. */
export const memoryInWords = ({ turn }: Entity): string => {
  if (turn === 0) return "It remembers no turn, so it may turn either way.";
  const remaining = Math.abs(turn);
  const ago = counted(MEMORY_TICKS + 1 - remaining, "tick");
  return `It remembers turning ${wayInWords(turn)} ${ago} ago, and will not turn ${wayInWords(-turn)} to avoid anything for ${counted(remaining, "more tick")}.`;
};
