/** What the keys and the seat do to the ship. Both come down to the same two presses. */
import { isPress, keysAfter, keysAfterTick, repeats, type HeldKeys } from "../../model/keys.js";
import { fuelOf } from "../../model/lander/instruments.js";
import { TURN_DEGREES, type Ship } from "../../model/lander/ship.js";
import { KEYS, TICK_SECONDS, withChanges, type World } from "../../model/lander/world.js";
import { modulo } from "../../model/maths.js";
import type { KeyMessage } from "../../model/message.js";

const BURN_SECONDS = 0.2;
/** An improved burn covers the next tick, and is over by the one after. */
const IMPROVED_BURN_SECONDS = 1.5 * TICK_SECONDS;

/** Ticks before a held arrow repeats, and between its repeats. */
const REPEAT_DELAY = 6;
const REPEAT_EVERY = 2;

const turned = (ship: Ship, turn: number): Ship => {
  if (turn === 0) return ship;
  const { x, y, vx, vy, burning } = ship;
  return { x, y, vx, vy, angle: modulo(ship.angle + turn * TURN_DEGREES, 360), burning };
};

const rotate = (world: World, turn: number): World =>
  withChanges(world, { ship: turned(world.ship, turn) });

/** A classic burn must end before the next begins. An improved one is renewed, while fuel lasts. */
const ignite = (world: World): World => {
  const { clock, improved } = world;
  const { x, y, vx, vy, angle } = world.ship;
  if (improved ? fuelOf(world) === 0 : world.burn !== null) return world;
  const until = clock + (improved ? IMPROVED_BURN_SECONDS : BURN_SECONDS);
  return withChanges(world, {
    ship: { x, y, vx, vy, angle, burning: true },
    burn: { angle, until },
  });
};

const PRESSES = new Map<string, (world: World) => World>([
  [KEYS.left, (world) => rotate(world, -1)],
  [KEYS.right, (world) => rotate(world, 1)],
  [KEYS.burn, ignite],
]);

/** A press acts at once. */
export const onKey = (world: World, message: KeyMessage): World => {
  const press = PRESSES.get(message.key);
  if (press === undefined) return world;
  const withKeys = { ...world, keys: keysAfter(world.keys, message) };
  return isPress(world.keys, message) ? press(withKeys) : withKeys;
};

const repeatOf = (keys: HeldKeys, key: string): number =>
  Number(repeats(keys, key, REPEAT_DELAY, REPEAT_EVERY));

/** Before a tick, held arrows and the seat turn the ship. Then a held space or the seat burns. */
export const applyControls = (world: World): World => {
  const { keys, action } = world;
  const turn = repeatOf(keys, KEYS.right) - repeatOf(keys, KEYS.left) + (action?.turn ?? 0);
  const ship = turned(world.ship, turn);
  const aimed = withChanges(world, { ship, keys: keysAfterTick(keys), action: null });
  return Object.hasOwn(keys, KEYS.burn) || action?.burn ? ignite(aimed) : aimed;
};
