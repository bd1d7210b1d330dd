import * as c from "../codec.js";
import { atan2, cos, degrees, modulo, radians, sin, unsigned, type Point } from "../maths.js";
import { PlainEntity } from "./plain-entity.js";
import { EntityType, Radius, Speed, type Settings } from "./scenario.js";

const Unit = c.number(-1.001, 1.001);
export const Direction = c.struct({ x: Unit, y: Unit });

export const Entity = c.struct({
  id: c.integer(0),
  type: EntityType,
  x: c.number(),
  y: c.number(),
  radius: Radius,
  /** The heading as a unit vector, so that a tick needs no trigonometry. */
  hx: Unit,
  hy: Unit,
  speed: Speed,
  frozen: c.boolean,
  /** Its memory of its last turn: the ticks that it still counts for, positive if clockwise. */
  turn: c.integer(),
  /** If it bounced in the last tick, the direction of what it bounced off. */
  bounce: c.nullable(Direction),
});
export type Entity = c.TypeOf<typeof Entity>;

/** The entity with some fields changed. One made by object spread would slow the whole tick. */
export const amended = (self: Entity, changes: Partial<Entity> = {}): Entity =>
  new PlainEntity(
    {
      id: self.id,
      type: changes.type ?? self.type,
      radius: self.radius,
      frozen: changes.frozen ?? self.frozen,
    },
    unsigned(changes.x ?? self.x),
    unsigned(changes.y ?? self.y),
    unsigned(changes.hx ?? self.hx),
    unsigned(changes.hy ?? self.hy),
    changes.speed ?? self.speed,
    changes.turn ?? self.turn,
    changes.bounce ?? self.bounce,
  );

/** The entity one free step on, with this heading, speed and memory. */
export const stepped = (
  self: Entity,
  hx: number,
  hy: number,
  speed: number,
  turn: number,
): Entity =>
  new PlainEntity(self, self.x + hx * speed, self.y + hy * speed, hx, hy, speed, turn, null);

const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The unit vector of a heading in degrees. It is exact along the axes. */
export const directionOf = (heading: number): Point => {
  const angle = modulo(heading, 360);
  return AXES[angle / 90] ?? { x: cos(radians(angle)), y: sin(radians(angle)) };
};

/** In degrees clockwise from +x, from 0 up to 360. */
export const headingOf = ({ hx, hy }: Pick<Entity, "hx" | "hy">): number =>
  modulo(degrees(atan2(hy, hx)), 360);

/** The entity turned clockwise by an angle in degrees. */
export const turned = (self: Entity, angle: number): Entity => {
  if (angle === 0) return self;
  const { x, y } = directionOf(headingOf(self) + angle);
  return amended(self, { hx: x, hy: y });
};

export const isRobot = ({ type }: Pick<Entity, "type">): boolean =>
  type === "robot" || type === "superBot";

export const isFixture = ({ type }: Pick<Entity, "type">): boolean =>
  type === "obstacle" || type === "rechargeStation";

/** The most that a body can move in a tick. */
export const topSpeedOf = (self: Pick<Entity, "type" | "speed">, settings: Settings): number => {
  if (self.type === "player") return settings.playerSpeed;
  return isRobot(self) ? Math.max(self.speed, settings.robotSpeed) : self.speed;
};

/** A frozen Robot calls for help. A frozen Player does not. */
export const isCalling = (self: Entity): boolean => self.frozen && self.type === "robot";

export const TYPE_NAMES: Readonly<Record<EntityType, string>> = {
  player: "Player",
  robot: "Robot",
  superBot: "SuperBot",
  homeBase: "Home base",
  rechargeStation: "Station",
  obstacle: "Obstacle",
};

export const nameOf = ({ type, id }: Pick<Entity, "type" | "id">): string =>
  type === "player" ? TYPE_NAMES.player : `${TYPE_NAMES[type]} ${id}`;
