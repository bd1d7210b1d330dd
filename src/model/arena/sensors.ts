/**
 * The five sensors. Each is a pure function of a World and an owner, and is read off the events
 * that reach that owner, so the inspector can show why it reads what it does.
 */
import * as c from "../codec.js";
import { hypot, type Point } from "../maths.js";
import { isCalling, type Entity } from "./entity.js";
import {
  coneOf,
  discReach,
  distanceToWall,
  gapBetween,
  LEFT,
  NOTHING_NEAR,
  wallReach,
  readingOf,
  RIGHT,
  WALLS,
} from "./geometry.js";
import { ENTITY_TYPES, type EntityType } from "./scenario.js";
import type { World } from "./world.js";

export type Side = "left" | "right";

/** An entity of the World, or its id. */
export type Owner = Entity | number;

export const Readings = c.struct({
  left: c.number(NOTHING_NEAR),
  right: c.number(NOTHING_NEAR),
  distress: c.choice(0, 1),
  entityType: c.choice(...ENTITY_TYPES, "wall", "none"),
  touch: c.choice(0, 1),
});
export type Readings = c.TypeOf<typeof Readings>;

/** Who an event reaches, what it comes from, and where that is. */
interface Signal {
  readonly owner: number;
  readonly source: number | "wall";
  readonly at: Point;
}

export type CollisionEvent = Signal & { readonly type: "collision" };
export type DistressEvent = Signal & { readonly type: "distressCall" };
export type ProximityEvent = Signal & {
  readonly type: "proximity";
  readonly side: Side;
  readonly gap: number;
};
export type TypeEvent = Signal & {
  readonly type: "typeEmitted";
  readonly emitted: EntityType | "wall";
  readonly gap: number;
};
export type SensorEvent = CollisionEvent | DistressEvent | ProximityEvent | TypeEvent;

const bodyOf = ({ entities }: World, owner: Owner): Entity => {
  const body = typeof owner === "number" ? entities.find(({ id }) => id === owner) : owner;
  if (body === undefined) throw new RangeError(`the World has no entity ${JSON.stringify(owner)}`);
  return body;
};

/** The other bodies whose rims are about `range` from the owner's or nearer, lowest id first. */
const around = ({ entities }: World, self: Entity, range: number): Entity[] =>
  entities
    .filter((other) => other.id !== self.id && gapBetween(self, other) <= range + 1)
    .sort((a, b) => a.id - b.id);

const along = (from: Point, direction: Point, distance: number): Point => ({
  x: from.x + direction.x * distance,
  y: from.y + direction.y * distance,
});

const from = (self: Entity, { id, x, y }: Entity): Signal => ({
  owner: self.id,
  source: id,
  at: { x, y },
});

const fromWall = (self: Entity, wall: Point, { settings }: World): Signal => ({
  owner: self.id,
  source: "wall",
  at: along(self, wall, distanceToWall(self, wall, settings)),
});

const proximityEvents = (world: World, self: Entity, side: Side): ProximityEvent[] => {
  const { settings } = world;
  const sign = side === "left" ? LEFT : RIGHT;
  const event = (signal: Signal, reach: number): ProximityEvent => {
    const gap = readingOf(reach, self.radius, settings.proximityRange);
    return { type: "proximity", ...signal, side, gap };
  };
  const cone = coneOf(settings.fieldOfView);
  const ahead = ({ x, y }: Point): number => x * self.hx + y * self.hy;
  const aside = ({ x, y }: Point): number => sign * (y * self.hx - x * self.hy);
  const reachTo = (other: Entity): number => {
    const to = { x: other.x - self.x, y: other.y - self.y };
    return discReach(cone, ahead(to), aside(to), hypot(to.x, to.y), other.radius);
  };
  const reachToWall = (wall: Point): number =>
    wallReach(cone, ahead(wall), aside(wall), distanceToWall(self, wall, settings));
  return [
    ...around(world, self, settings.proximityRange).map((other) =>
      event(from(self, other), reachTo(other)),
    ),
    ...WALLS.map((wall) => event(fromWall(self, wall, world), reachToWall(wall))),
  ].filter(({ gap }) => gap !== NOTHING_NEAR);
};

const distressEvents = (world: World, self: Entity): DistressEvent[] => {
  const range = world.settings.distressRange;
  return around(world, self, range)
    .filter((other) => isCalling(other) && hypot(other.x - self.x, other.y - self.y) <= range)
    .map((other) => ({ type: "distressCall", ...from(self, other) }));
};

const typeEvents = (world: World, self: Entity): TypeEvent[] => {
  const { settings } = world;
  const event = (signal: Signal, emitted: TypeEvent["emitted"], gap: number): TypeEvent => ({
    type: "typeEmitted",
    ...signal,
    emitted,
    gap,
  });
  return [
    ...around(world, self, settings.typeRange).map((other) =>
      event(from(self, other), other.type, gapBetween(self, other)),
    ),
    ...WALLS.map((wall) =>
      event(
        fromWall(self, wall, world),
        "wall",
        distanceToWall(self, wall, settings) - self.radius,
      ),
    ),
  ].filter(({ gap }) => gap <= settings.typeRange);
};

const collisionEvents = ({ contacts }: World, self: Entity): CollisionEvent[] =>
  contacts
    .filter(({ a, b }) => a === self.id || b === self.id)
    .map(({ a, b, normal }) => ({
      type: "collision",
      owner: self.id,
      source: a === self.id ? b : a,
      at: along(self, normal, a === self.id ? self.radius : -self.radius),
    }));

/** The first of the events with the smallest gap. */
const nearest = <E extends { readonly gap: number }>(events: readonly E[]): E | undefined =>
  events.reduce<E | undefined>(
    (best, each) => (best && best.gap <= each.gap ? best : each),
    undefined,
  );

/** The gap from the owner's rim to the nearest thing in that half of its cone, or -1 for none. */
export const proximity = (world: World, owner: Owner, side: Side): number =>
  nearest(proximityEvents(world, bodyOf(world, owner), side))?.gap ?? NOTHING_NEAR;

/** 1 if another Robot is frozen within range, centre to centre. It gives no direction. */
export const distress = (world: World, owner: Owner): 0 | 1 =>
  distressEvents(world, bodyOf(world, owner)).length > 0 ? 1 : 0;

/** The type of the nearest thing within range, rim to rim. On a tie, the lower id; walls last. */
export const entityType = (world: World, owner: Owner): Readings["entityType"] =>
  nearest(typeEvents(world, bodyOf(world, owner)))?.emitted ?? "none";

/** 1 if the owner had a contact in the tick that made this World. */
export const touch = (world: World, owner: Owner): 0 | 1 =>
  collisionEvents(world, bodyOf(world, owner)).length > 0 ? 1 : 0;

/** Where on the owner's rim those contacts are. */
export const touchPoints = (world: World, owner: Owner): readonly Point[] =>
  collisionEvents(world, bodyOf(world, owner)).map(({ at }) => at);

export const readings = (world: World, owner: Owner): Readings => ({
  left: proximity(world, owner, "left"),
  right: proximity(world, owner, "right"),
  distress: distress(world, owner),
  entityType: entityType(world, owner),
  touch: touch(world, owner),
});

/** Every event that reaches the owner's sensors in this World. */
export const sensorEvents = (world: World, owner: Owner): readonly SensorEvent[] => {
  const self = bodyOf(world, owner);
  return [
    ...collisionEvents(world, self),
    ...proximityEvents(world, self, "left"),
    ...proximityEvents(world, self, "right"),
    ...distressEvents(world, self),
    ...typeEvents(world, self),
  ];
};
