/** The step that each body means to take in a tick, before anything gets in its way. */
import { ENTITY_TYPES, TYPE_TABLE, type Motion } from "../../model/arena/entity-types.js";
import {
  directionOf,
  takeStep,
  turnBy,
  withChanges,
  type Entity,
} from "../../model/arena/entity.js";
import { readingsOf, type Sensed } from "../../model/arena/sensors.js";
import type { World } from "../../model/arena/world.js";
import { withDice, type Random } from "../../model/random.js";
import { applyHeldKeys } from "./player.js";
import { steerRobot, steerSuperBot } from "./steering.js";

/** The chance in each tick that a wandering body takes a new heading. */
const WANDER_CHANCE = 1 / 120;

/** What a motion may use. One that draws a random number puts the advanced generator back. */
interface Context {
  readonly world: World;
  readonly sensed: Sensed;
  random: Random;
}

const goStraight = (self: Entity): Entity => takeStep(self, self.hx, self.hy, self.speed, 0);

/** A body that stands still only forgets its last bounce. */
const standStill = (self: Entity): Entity => (self.bounce === null ? self : goStraight(self));

const wander = (self: Entity, context: Context): Entity => {
  const [heading, random] = withDice(context.random, (dice) =>
    dice.chance(WANDER_CHANCE) ? directionOf(dice.between(0, 360)) : null,
  );
  context.random = random;
  return goStraight(heading === null ? self : withChanges(self, { hx: heading.x, hy: heading.y }));
};

const MOTIONS: Readonly<Record<Motion, (self: Entity, context: Context) => Entity>> = {
  keys: (self, { world }) => goStraight(applyHeldKeys(self, world)),
  robotSteering: (self, { world, sensed }) =>
    steerRobot(self, readingsOf(sensed, self), world.settings),
  superBotSteering: (self, { world, sensed }) =>
    steerSuperBot(self, readingsOf(sensed, self), world.settings),
  wandering: wander,
  none: standStill,
};

const MOTION_OF_TYPE = Object.fromEntries(
  ENTITY_TYPES.map((type) => [type, MOTIONS[TYPE_TABLE[type].motion]] as const),
);

/**
 * Each body's aim: the entity that it would be after this tick, with nothing in its way. A
 * controller's order takes the place of the body's own motion.
 */
export const aimAll = (
  world: World,
  sensed: Sensed,
): { readonly aims: Entity[]; readonly random: Random } => {
  const { entities, orders } = world;
  const context = { world, sensed, random: world.random };
  const aims = entities.slice();
  for (let id = 0; id < aims.length; id++) {
    const self = entities[id];
    aims[id] = self.frozen ? standStill(self) : MOTION_OF_TYPE[self.type](self, context);
  }
  for (const { id, turn, speed } of orders)
    if (!entities[id].frozen)
      aims[id] = goStraight(turnBy(withChanges(entities[id], { speed }), turn));
  return { aims, random: context.random };
};
