/** What the tasks for one robot with only its sensors have in common. */
import type { Entity } from "../../../model/arena/entity.js";
import { seatedBodies } from "../../../model/arena/roles.js";
import type { Scenario } from "../../../model/arena/scenario.js";
import { touch } from "../../../model/arena/sensors.js";
import type { World } from "../../../model/arena/world.js";
import { seedRandom, withDice, type Dice } from "../../../model/random.js";

export const robotIn = (world: World, seat: number): Entity => seatedBodies(world)[seat];

/** A scenario that is drawn from the run's seed. */
export const scenarioFromDice =
  (draw: (dice: Dice) => Partial<Scenario>) =>
  (seed: number): Partial<Scenario> =>
    withDice(seedRandom(seed), draw)[0];

/** The sentence that ends a run in which the robot has just touched something. */
export const endingIfTouching = (world: World, seat: number): string | false =>
  touch(world, robotIn(world, seat)) === 1 && "The robot touched something, which ends the run.";

/** For how many ticks in a row it has stood still. Turning on the spot is standing still. */
export const ticksStillAfter = (ticks: number, self: Entity): number =>
  self.speed === 0 ? ticks + 1 : 0;

/** Wide enough to keep a wall at the robot's side in view. */
export const FOLLOWING_VIEW = 120;
