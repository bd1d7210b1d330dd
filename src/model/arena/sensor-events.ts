/** What reaches one body's sensors, and from where. The inspector lists these events. */
import { coneOf, discReach, offsetToSegment, reachToSegment, wallReach } from "../kernel/index.js";
import { hypot, type Point } from "../maths.js";
import type { EntityType } from "./entity-types.js";
import { isCalling, type Entity } from "./entity.js";
import {
  distanceToEdge,
  gapBetween,
  LEFT,
  NOTHING_NEAR,
  readingOf,
  RIGHT,
  EDGES,
} from "./geometry.js";
import type { Wall } from "./scenario.js";
import { bodiesWithin, type Surroundings } from "./surroundings.js";
import type { World } from "./world.js";

export type Side = "left" | "right";

/** Who an event reaches, what it comes from, and where that is. */
interface Signal {
  readonly owner: number;
  readonly source: number | "wall";
  readonly at: Point;
}

type CollisionEvent = Signal & { readonly type: "collision" };
type DistressEvent = Signal & { readonly type: "distressCall" };
type ProximityEvent = Signal & {
  readonly type: "proximity";
  readonly side: Side;
  readonly gap: number;
};
type TypeEvent = Signal & {
  readonly type: "typeEmitted";
  readonly emitted: EntityType | "wall";
  readonly gap: number;
};
export type SensorEvent = CollisionEvent | DistressEvent | ProximityEvent | TypeEvent;

const pointAlong = (from: Point, direction: Point, distance: number): Point => ({
  x: from.x + direction.x * distance,
  y: from.y + direction.y * distance,
});

const signalFromBody = (self: Entity, { id, x, y }: Entity): Signal => ({
  owner: self.id,
  source: id,
  at: { x, y },
});

/** A wall as one body has it: its nearest point, and how far away that is. */
interface NearWall {
  readonly signal: Signal;
  readonly distance: number;
  /** The direction of one of the four round the arena, or else the wall itself. */
  readonly wall: Point | Wall;
}

const wallsWithin = ({ settings }: World, self: Entity, gap: number): NearWall[] => {
  const near: NearWall[] = [];
  const consider = (wall: Point | Wall, at: Point, distance: number): void => {
    if (distance - self.radius <= gap)
      near.push({ signal: { owner: self.id, source: "wall", at }, distance, wall });
  };
  for (const edge of EDGES) {
    const distance = distanceToEdge(self, edge, settings);
    consider(edge, pointAlong(self, edge, distance), distance);
  }
  for (const wall of settings.walls ?? []) {
    const offset = offsetToSegment(self, wall);
    consider(wall, pointAlong(self, offset, 1), hypot(offset.x, offset.y));
  }
  return near;
};

/** Something that may be in sight, and how far from the owner's centre the half cone meets it. */
interface Sighting {
  readonly signal: Signal;
  readonly reach: number;
}

export const sightings = (surroundings: Surroundings, self: Entity, side: Side): Sighting[] => {
  const { settings } = surroundings.world;
  const sign = side === "left" ? LEFT : RIGHT;
  const cone = coneOf(settings.fieldOfView);
  const ahead = ({ x, y }: Point): number => x * self.hx + y * self.hy;
  const aside = ({ x, y }: Point): number => sign * (y * self.hx - x * self.hy);
  const reachTo = (other: Entity): number => {
    const to = { x: other.x - self.x, y: other.y - self.y };
    return discReach(cone, ahead(to), aside(to), hypot(to.x, to.y), other.radius);
  };
  const reachToWall = ({ distance, wall }: NearWall): number =>
    "toX" in wall
      ? reachToSegment(cone, self, sign, wall)
      : wallReach(cone, ahead(wall), aside(wall), distance);
  // The extra unit keeps a thing at exactly the range, in spite of rounding.
  const range = settings.proximityRange + 1;
  return [
    ...bodiesWithin(surroundings, self, range).map((other) => ({
      signal: signalFromBody(self, other),
      reach: reachTo(other),
    })),
    ...wallsWithin(surroundings.world, self, range).map((near) => ({
      signal: near.signal,
      reach: reachToWall(near),
    })),
  ];
};

export const proximityEvents = (
  surroundings: Surroundings,
  self: Entity,
  side: Side,
): ProximityEvent[] =>
  sightings(surroundings, self, side).flatMap(({ signal, reach }) => {
    const gap = readingOf(reach, self.radius, surroundings.world.settings.proximityRange);
    return gap === NOTHING_NEAR ? [] : [{ type: "proximity", ...signal, side, gap }];
  });

export const distressEvents = (surroundings: Surroundings, self: Entity): DistressEvent[] => {
  const range = surroundings.world.settings.distressRange;
  return bodiesWithin(surroundings, self, range)
    .filter((other) => isCalling(other) && hypot(other.x - self.x, other.y - self.y) <= range)
    .map((other) => ({ type: "distressCall", ...signalFromBody(self, other) }));
};

export const typeEvents = (surroundings: Surroundings, self: Entity): TypeEvent[] => {
  const { settings } = surroundings.world;
  const event = (signal: Signal, emitted: TypeEvent["emitted"], gap: number): TypeEvent => ({
    type: "typeEmitted",
    ...signal,
    emitted,
    gap,
  });
  return [
    ...bodiesWithin(surroundings, self, settings.typeRange).map((other) =>
      event(signalFromBody(self, other), other.type, gapBetween(self, other)),
    ),
    ...wallsWithin(surroundings.world, self, settings.typeRange).map(({ signal, distance }) =>
      event(signal, "wall", distance - self.radius),
    ),
  ].filter(({ gap }) => gap <= settings.typeRange);
};

export const collisionEvents = ({ contacts }: World, self: Entity): CollisionEvent[] =>
  contacts
    .filter(({ a, b }) => a === self.id || b === self.id)
    .map(({ a, b, normal }) => ({
      type: "collision",
      owner: self.id,
      source: a === self.id ? b : a,
      at: pointAlong(self, normal, a === self.id ? self.radius : -self.radius),
    }));
