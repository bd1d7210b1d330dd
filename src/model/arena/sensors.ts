/**
 * The sensors, each a pure function of a World and an owner. A new one is a plain function of the
 * `Surroundings` and a body, with a field in `Readings` and a line in `readSensors`.
 */
import * as c from "../codec.js";
import { surveyorOf, type Measurements, type Survey } from "../kernel/index.js";
import type { Point } from "../maths.js";
import { ENTITY_TYPES, type EntityType } from "./entity-types.js";
import { isCalling, topSpeedOf, type Entity } from "./entity.js";
import { LEFT, NOTHING_NEAR, readingOf, RIGHT } from "./geometry.js";
import { withNoise } from "./noise.js";
import { surroundingsOf, type Surroundings } from "./surroundings.js";
import {
  collisionEvents,
  distressEvents,
  proximityEvents,
  sightings,
  typeEvents,
  type SensorEvent,
  type Side,
} from "./sensor-events.js";
import type { World } from "./world.js";

export type { SensorEvent, Side };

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

type Measured = Measurements<EntityType>;

/** What a proximity sensor reports when its half of the cone first meets something at `reach`. */
const readProximity = ({ world }: Surroundings, self: Entity, reach: number): number =>
  readingOf(reach, self.radius, world.settings.proximityRange);

/** The one list of a body's sensors. The tick, controllers and the inspector all read through it. */
const readSensors = (surroundings: Surroundings, self: Entity, measured: Measured): Readings => ({
  left: readProximity(surroundings, self, measured.leftReach),
  right: readProximity(surroundings, self, measured.rightReach),
  distress: measured.hearsCall ? 1 : 0,
  entityType: measured.nearestType,
  touch: measured.isTouched ? 1 : 0,
});

/** Every body's readings in one World, and what may meet in the coming tick. */
export interface Sensed {
  readonly surroundings: Surroundings;
  readonly survey: Survey<EntityType>;
}

const survey = surveyorOf<Entity, World["settings"]>({ isCalling, topSpeedOf });

/** Noise wraps the whole survey, so that a World without any pays nothing for it body by body. */
const noisy = (world: World, exact: Survey<EntityType>): Survey<EntityType> => ({
  mayMeet: exact.mayMeet,
  segmentsAtHand: exact.segmentsAtHand,
  measurementsOf: (id) => {
    const [self, measured] = [world.entities[id], exact.measurementsOf(id)];
    return {
      ...measured,
      leftReach: withNoise(world, self, LEFT, measured.leftReach),
      rightReach: withNoise(world, self, RIGHT, measured.rightReach),
    };
  },
});

export const senseAll = (world: World): Sensed => ({
  surroundings: surroundingsOf(world),
  survey: world.settings.proximityNoise ? noisy(world, survey(world)) : survey(world),
});

/** The same as `readings` of the World that was sensed, but without a search. */
export const readingsOf = (sensed: Sensed, self: Entity): Readings =>
  readSensors(sensed.surroundings, self, sensed.survey.measurementsOf(self.id));

const leastReach = (surroundings: Surroundings, self: Entity, side: Side): number =>
  withNoise(
    surroundings.world,
    self,
    side === "left" ? LEFT : RIGHT,
    sightings(surroundings, self, side).reduce(
      (least, { reach }) => Math.min(least, reach),
      Infinity,
    ),
  );

const nearestType = (surroundings: Surroundings, self: Entity): Readings["entityType"] =>
  typeEvents(surroundings, self).sort((a, b) => a.gap - b.gap)[0]?.emitted ?? "none";

/** The kernel's measurements for one body alone, taken from the events that reach it. */
const measureOne = (surroundings: Surroundings, self: Entity): Measured => ({
  leftReach: leastReach(surroundings, self, "left"),
  rightReach: leastReach(surroundings, self, "right"),
  nearestType: nearestType(surroundings, self),
  hearsCall: distressEvents(surroundings, self).length > 0,
  isTouched: collisionEvents(surroundings.world, self).length > 0,
});

const bodyOf = ({ entities }: World, owner: Owner): Entity => {
  const body = typeof owner === "number" ? entities.find(({ id }) => id === owner) : owner;
  if (body === undefined) throw new RangeError(`the World has no entity ${JSON.stringify(owner)}`);
  return body;
};

/** All of the owner's sensors at once. */
export const readings = (world: World, owner: Owner): Readings => {
  const [surroundings, self] = [surroundingsOf(world), bodyOf(world, owner)];
  return readSensors(surroundings, self, measureOne(surroundings, self));
};

/** The gap from the owner's rim to the nearest thing in that half of its cone, or -1 for none. */
export const proximity = (world: World, owner: Owner, side: Side): number => {
  const [surroundings, self] = [surroundingsOf(world), bodyOf(world, owner)];
  return readProximity(surroundings, self, leastReach(surroundings, self, side));
};

/** 1 if another Robot is frozen within range, centre to centre. It gives no direction. */
export const distress = (world: World, owner: Owner): 0 | 1 =>
  distressEvents(surroundingsOf(world), bodyOf(world, owner)).length > 0 ? 1 : 0;

/** The type of the nearest thing within range, rim to rim. On a tie, the lower id; walls last. */
export const entityType = (world: World, owner: Owner): Readings["entityType"] =>
  nearestType(surroundingsOf(world), bodyOf(world, owner));

/** 1 if the owner had a contact in the tick that made this World. */
export const touch = (world: World, owner: Owner): 0 | 1 =>
  collisionEvents(world, bodyOf(world, owner)).length > 0 ? 1 : 0;

/** Where on the owner's rim those contacts are. */
export const touchPoints = (world: World, owner: Owner): readonly Point[] =>
  collisionEvents(world, bodyOf(world, owner)).map(({ at }) => at);

/** Every event that reaches the owner's sensors in this World. */
export const sensorEvents = (world: World, owner: Owner): readonly SensorEvent[] => {
  const [surroundings, self] = [surroundingsOf(world), bodyOf(world, owner)];
  return [
    ...collisionEvents(world, self),
    ...proximityEvents(surroundings, self, "left"),
    ...proximityEvents(surroundings, self, "right"),
    ...distressEvents(surroundings, self),
    ...typeEvents(surroundings, self),
  ];
};
