import { outcomeOf } from "../../model/arena/ending.js";
import { senseAll } from "../../model/arena/sensors.js";
import { playerOf, type World } from "../../model/arena/world.js";
import { keysAfterTick } from "../../model/keys.js";
import { changeRobots, effectsOnPlayer } from "./consequences.js";
import { bounceAll, collide } from "./contacts.js";
import { aimAll } from "./motions.js";
import { applyCondition, batteryAfter, conditionAfter } from "./player.js";

/** One tick: sense, steer, move, contacts, battery, outcome. */
export const tick = (world: World): World => {
  const sensed = senseAll(world);
  const { aims: entities, random } = aimAll(world, sensed);
  const { contacts, blocks } = collide(world, entities, sensed.survey);
  if (contacts.length > 0) {
    bounceAll(world, entities, blocks);
    changeRobots(world, entities, contacts);
  }

  let { battery, player, outcome } = world;
  const id = playerOf(world)?.id;
  if (id !== undefined) {
    const effects = contacts.length > 0 ? effectsOnPlayer(world, id, contacts) : [];
    battery = batteryAfter(world, entities[id].speed, effects);
    player = conditionAfter(player, entities[id].speed, effects);
    entities[id] = applyCondition(entities[id], player);
    outcome = outcomeOf(entities, battery);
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
    random,
    outcome,
  };
};
