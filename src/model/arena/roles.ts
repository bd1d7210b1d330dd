/** What a controller sees and may do in the arena, and how it is scored. */
import * as c from "../codec.js";
import { EntityType } from "./entity-types.js";
import { headingOf, isRobot, type Entity } from "./entity.js";
import { Wall } from "./scenario.js";
import { readings, Readings } from "./sensors.js";
import { censusOf, playerOf, TICK_RATE, type World } from "./world.js";

const SeenBody = c.struct({
  id: c.integer(0),
  type: EntityType,
  x: c.number(),
  y: c.number(),
  radius: c.number(0),
  heading: c.number(0, 360),
  speed: c.number(0),
  frozen: c.boolean,
});
export type SeenBody = c.TypeOf<typeof SeenBody>;

/** What a person sees. It has `walls` only if there are any besides the four round the arena. */
export const PlayerObservation = c.struct(
  {
    tick: c.integer(0),
    width: c.number(0),
    height: c.number(0),
    topSpeed: c.number(0),
    battery: c.number(0, 100),
    self: SeenBody,
    others: c.list(SeenBody),
  },
  { walls: c.list(Wall) },
);
export type PlayerObservation = c.TypeOf<typeof PlayerObservation>;

const Press = c.choice(-1, 0, 1);

/** One press of an arrow on each axis: `turn` 1 is right, and `throttle` 1 is up. */
export const PlayerAction = c.struct({ turn: Press, throttle: Press });
export type PlayerAction = c.TypeOf<typeof PlayerAction>;

/** About the sharpest turn that the built-in steering makes, in degrees a tick. */
export const MAX_ROBOT_TURN = 6;

/** A robot has no place and no map: only its readings, its own state and its limits. */
export const RobotObservation = c.struct({
  tick: c.integer(0),
  readings: Readings,
  type: c.choice("robot", "superBot"),
  frozen: c.boolean,
  proximityRange: c.number(0),
  topSpeed: c.number(0),
  maxTurn: c.number(0),
});
export type RobotObservation = c.TypeOf<typeof RobotObservation>;

/** Degrees clockwise and units a tick. Each is cut to its limit. */
export const RobotAction = c.struct({ turn: c.number(), speed: c.number() });
export type RobotAction = c.TypeOf<typeof RobotAction>;

/** The body in each seat: the Player if there is one, then the Robots and SuperBots in id order. */
export const seatedBodies = (world: World): readonly Entity[] => {
  const player = playerOf(world);
  const robots = world.entities.filter(isRobot);
  return player === undefined ? robots : [player, ...robots];
};

export const owesAnswer = (world: World, { id }: Entity): boolean =>
  !world.abandoned.includes(id) && !world.orders.some((order) => order.id === id);

const seenBodyOf = (entity: Entity): SeenBody => {
  const { id, type, x, y, radius, speed, frozen } = entity;
  return { id, type, x, y, radius, heading: headingOf(entity), speed, frozen };
};

export const observe = (
  world: World,
  seat: number,
): PlayerObservation | RobotObservation | null => {
  const self = seatedBodies(world)[seat];
  if (self === undefined || !owesAnswer(world, self)) return null;
  const { tick, settings, battery, entities } = world;
  if (self.type === "player") {
    const { width, height, playerSpeed: topSpeed, walls } = settings;
    const others = entities.filter((other) => other !== self).map(seenBodyOf);
    const seen = { tick, width, height, topSpeed, battery, self: seenBodyOf(self), others };
    return walls === undefined ? seen : { ...seen, walls };
  }
  return {
    tick,
    readings: readings(world, self),
    type: self.type === "superBot" ? "superBot" : "robot",
    frozen: self.frozen,
    proximityRange: settings.proximityRange,
    topSpeed: settings.robotSpeed,
    maxTurn: MAX_ROBOT_TURN,
  };
};

/** A win earns a point more for each second under this. */
const PAR_SECONDS = 300;

const playerScore = ({ outcome, tick, entities }: World): number => {
  if (outcome?.result === "won") return 100 + Math.max(0, PAR_SECONDS - tick / TICK_RATE);
  const { robots, frozen, superBots } = censusOf(entities);
  return frozen === 0 ? 0 : (100 * frozen) / (robots + superBots);
};

const robotScore = ({ outcome }: World, { type, frozen }: Entity): number =>
  (type === "superBot" ? 100 : frozen ? 0 : 50) + (outcome?.result === "lost" ? 100 : 0);

export const scores = (world: World): readonly number[] =>
  seatedBodies(world).map((body) => {
    if (world.abandoned.includes(body.id)) return 0;
    return body.type === "player" ? playerScore(world) : robotScore(world, body);
  });

/** The Player has to win. A robot has to stay free. */
export const succeeded = (world: World, seat: number): boolean => {
  const body = seatedBodies(world)[seat];
  if (body === undefined || world.abandoned.includes(body.id)) return false;
  return body.type === "player" ? world.outcome?.result === "won" : !body.frozen;
};
