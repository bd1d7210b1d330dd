/** The invariant that has to look ahead, and so needs the rules as well as the World. */
import { directionOf, takeStep, withChanges, type Entity } from "../../model/arena/entity.js";
import { gapToWalls } from "../../model/arena/geometry.js";
import type { World } from "../../model/arena/world.js";
import { distance } from "../../model/maths.js";
import type { Invariants } from "../../model/simulation.js";
import { tick } from "./tick.js";

const TICKS_TO_GET_AWAY = 30;

/** Whether a step of its radius, in some direction, leaves a body clear of every wall. */
const hasWayOut = ({ settings }: World, self: Entity): boolean =>
  Array.from({ length: 24 }, (_, index) => directionOf(15 * index)).some(
    ({ x, y }) => gapToWalls(takeStep(self, x, y, self.radius, 0), settings) > 0,
  );

/** Whether a body that is alone among the walls, and only drives on, gets half a step away. */
const getsAway = (world: World, self: Entity): boolean => {
  const orders = [{ id: 0, turn: 0, speed: self.speed }];
  let alone: World = { ...world, entities: [withChanges(self, { id: 0 })], contacts: [] };
  for (let ticks = 0; ticks < TICKS_TO_GET_AWAY; ticks++) {
    alone = tick({ ...alone, orders });
    if (distance(alone.entities[0], self) >= self.speed / 2) return true;
  }
  return false;
};

export const lookaheadInvariants: Invariants<World> = {
  "no body sticks in a corner": (world, previous) =>
    world.tick === previous.tick ||
    world.contacts.every(({ a, b }) => {
      const self = world.entities[a];
      const isCornered = b === "wall" && previous.entities[a].bounce !== null;
      return !isCornered || getsAway(world, self) || !hasWayOut(world, self);
    }),
};
