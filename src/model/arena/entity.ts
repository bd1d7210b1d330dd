import * as c from "../codec.js";
import { PlainEntity } from "../kernel/index.js";
import { atan2, cos, degrees, modulo, radians, sin, unsigned, type Point } from "../maths.js";
import { EntityType, TYPE_TABLE } from "./entity-types.js";
import { Radius, Speed, type Settings } from "./scenario.js";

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
  /** For how many more ticks it remembers its last turn. It is positive if that was clockwise. */
  turn: c.integer(),
  /** If it bounced in the last tick, the direction of what it bounced off. */
  bounce: c.nullable(Direction),
});
export type Entity = c.TypeOf<typeof Entity>;

/** The entity with some fields changed. One made by object spread would slow the whole tick. */
export const withChanges = (self: Entity, changes: Partial<Entity> = {}): Entity =>
  new PlainEntity(
    {
      id: changes.id ?? self.id,
      type: changes.type ?? self.type,
      radius: changes.radius ?? self.radius,
      frozen: changes.frozen ?? self.frozen,
    },
    unsigned(changes.x ?? self.x),
    unsigned(changes.y ?? self.y),
    unsigned(changes.hx ?? self.hx),
    unsigned(changes.hy ?? self.hy),
    changes.speed ?? self.speed,
    changes.turn ?? self.turn,
    changes.bounce === undefined ? self.bounce : changes.bounce,
  );

/** The entity after one unblocked step with this heading and speed, and this memory of a turn. */
export const takeStep = (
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
export const turnBy = (self: Entity, angle: number): Entity => {
  if (angle === 0) return self;
  const { x, y } = directionOf(headingOf(self) + angle);
  return withChanges(self, { hx: x, hy: y });
};

/** Robots and SuperBots have sensors to steer by, and seats for controllers. */
export const isRobot = ({ type }: Pick<Entity, "type">): boolean =>
  type === "robot" || type === "superBot";

/** A fixture never moves. */
export const isFixture = ({ type }: Pick<Entity, "type">): boolean =>
  TYPE_TABLE[type].motion === "none";

/** The most that a body can move in a tick. A robot steers at `robotSpeed`, however it started. */
export const topSpeedOf = (self: Pick<Entity, "type" | "speed">, settings: Settings): number => {
  if (self.type === "player") return settings.playerSpeed;
  return isRobot(self) ? settings.robotSpeed : self.speed;
};

/** A frozen Robot calls for help. A frozen Player does not. */
export const isCalling = (self: Entity): boolean => self.frozen && self.type === "robot";

export const nameOf = ({ type, id }: Pick<Entity, "type" | "id">): string =>
  type === "player" ? TYPE_TABLE.player.name : `${TYPE_TABLE[type].name} ${id}`;
