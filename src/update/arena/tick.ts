import { judge } from "../../model/arena/ending.js";
import { amended, directionOf, stepped, turned, type Entity } from "../../model/arena/entity.js";
import type { EntityType } from "../../model/arena/scenario.js";
import { survey, surveyed } from "../../model/arena/survey.js";
import { playerOf, type World } from "../../model/arena/world.js";
import { keysAfterTick } from "../../model/keys.js";
import { withDice, type Random } from "../../model/random.js";
import { changeRobots, metBy } from "./consequences.js";
import { bounceAll, collide } from "./contacts.js";
import { afterHolding, batteryAfter, conditionAfter, inCondition } from "./player.js";
import { steerRobot, steerSuperBot } from "./steering.js";

/** The chance in each tick that a home base takes a new heading. */
const WANDER_CHANCE = 1 / 120;

const onwards = (self: Entity): Entity => stepped(self, self.hx, self.hy, self.speed, 0);

/** A body that stands still has no bounce to remember. */
const still = (self: Entity): Entity => (self.bounce === null ? self : onwards(self));

/** A tick in the making. Only home bases move its generator on. */
interface Moving {
  readonly world: World;
  random: Random;
}

const wander = (self: Entity, moving: Moving): Entity => {
  const [heading, random] = withDice(moving.random, (dice) =>
    dice.chance(WANDER_CHANCE) ? directionOf(dice.between(0, 360)) : null,
  );
  moving.random = random;
  return onwards(heading === null ? self : amended(self, { hx: heading.x, hy: heading.y }));
};

/** One motion for each type: where the body would be after this tick, with nothing in its way. */
const MOTIONS: Readonly<Record<EntityType, (self: Entity, moving: Moving) => Entity>> = {
  player: (self, { world }) => onwards(afterHolding(self, world)),
  robot: (self, { world }) => steerRobot(self, surveyed(self), world.settings),
  superBot: (self, { world }) => steerSuperBot(self, surveyed(self), world.settings),
  homeBase: wander,
  rechargeStation: still,
  obstacle: still,
};

/** A controller's order takes the place of the body's own steering. */
const aimAll = (moving: Moving): Entity[] => {
  const { entities, orders } = moving.world;
  const aims = entities.slice();
  for (let id = 0; id < aims.length; id++) {
    const self = entities[id];
    aims[id] = self.frozen ? still(self) : MOTIONS[self.type](self, moving);
  }
  for (const { id, turn, speed } of orders)
    if (!entities[id].frozen) aims[id] = onwards(turned(amended(entities[id], { speed }), turn));
  return aims;
};

/** One tick: sense, steer, move, contacts, battery, outcome. */
export const tick = (world: World): World => {
  const close = survey(world);
  const moving = { world, random: world.random };
  const entities = aimAll(moving);
  const { contacts, blocks } = collide(world, entities, close);
  if (contacts.length > 0) {
    bounceAll(world, entities, blocks);
    changeRobots(world, entities, contacts);
  }

  let { battery, player, outcome } = world;
  const id = playerOf(world)?.id;
  if (id !== undefined) {
    const met = contacts.length > 0 ? metBy(world, id, contacts) : [];
    battery = batteryAfter(world, entities[id].speed, met);
    player = conditionAfter(player, entities[id].speed, met);
    entities[id] = inCondition(entities[id], player);
    outcome = judge(entities, battery);
  }

  return {
    tick: world.tick + 1,
    settings: world.settings,
    entities,
    contacts,
    battery,
    player,
    held: keysAfterTick(world.held),
    orders: world.orders.length === 0 ? world.orders : [],
    abandoned: world.abandoned,
    random: moving.random,
    outcome,
  };
};
