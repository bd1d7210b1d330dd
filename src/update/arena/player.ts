/** The Player's own rules: its keys, its battery, and being frozen. */
import type { EffectOnPlayer } from "../../model/arena/entity-types.js";
import { withChanges, turnBy, type Entity } from "../../model/arena/entity.js";
import type { Settings } from "../../model/arena/scenario.js";
import { FULL_BATTERY, TICK_RATE, type Condition, type World } from "../../model/arena/world.js";
import { repeats } from "../../model/keys.js";
import { clamp } from "../../model/maths.js";

export const PRESS_DEGREES = 10;
const HOLD_TICKS = 12;
const HELD_DEGREES = 3;
const HELD_SPEED = 1 / 6;

const STUN_TICKS = 2 * TICK_RATE;
const GRACE_TICKS = 1.5 * TICK_RATE;
const FEE_FREE_TICKS = 30;

export const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** Turns and speeds up by these steps, for each arrow that is `active`. There is no reverse. */
const applyArrows = (
  player: Entity,
  settings: Settings,
  active: (key: string) => boolean,
  degrees: number,
  speedStep: number,
): Entity => {
  if (player.frozen) return player;
  const turn = Number(active("ArrowRight")) - Number(active("ArrowLeft"));
  const throttle = Number(active("ArrowUp")) - Number(active("ArrowDown"));
  const speed = clamp(player.speed + throttle * speedStep, 0, settings.playerSpeed);
  return turnBy(throttle === 0 ? player : withChanges(player, { speed }), turn * degrees);
};

export const applyPress = (player: Entity, pressed: string, { settings }: World): Entity =>
  applyArrows(player, settings, (key) => key === pressed, PRESS_DEGREES, 1);

export const applyHeldKeys = (player: Entity, { settings, held }: World): Entity =>
  applyArrows(player, settings, (key) => repeats(held, key, HOLD_TICKS), HELD_DEGREES, HELD_SPEED);

/** What the contacts of one tick do to the Player. */
type Effects = readonly EffectOnPlayer[];

/** The battery drains every tick, more with speed and by a fee for a bump. A station fills it. */
export const batteryAfter = (world: World, speed: number, effects: Effects): number => {
  if (effects.includes("recharge")) return FULL_BATTERY;
  const { idleDrain, speedDrain, bumpFee } = world.settings;
  const fee = effects.includes("bump") && world.player.feeFreeFor === 0 ? bumpFee : 0;
  return Math.max(0, world.battery - (idleDrain + speedDrain * speed) - fee);
};

/** A SuperBot's hit freezes the Player, unless it is still frozen or immune from the last one. */
export const conditionAfter = (before: Condition, speed: number, effects: Effects): Condition => {
  const isStunned = effects.includes("stun") && before.immuneFor === 0;
  return {
    frozenFor: isStunned ? STUN_TICKS : Math.max(0, before.frozenFor - 1),
    immuneFor: isStunned ? STUN_TICKS + GRACE_TICKS : Math.max(0, before.immuneFor - 1),
    feeFreeFor: effects.includes("bump") ? FEE_FREE_TICKS : Math.max(0, before.feeFreeFor - 1),
    resumeSpeed: isStunned ? speed : before.resumeSpeed,
  };
};

/** The Player's body stops when it freezes, and takes up its old speed when it thaws. */
export const applyCondition = (player: Entity, { frozenFor, resumeSpeed }: Condition): Entity => {
  const frozen = frozenFor > 0;
  return frozen === player.frozen
    ? player
    : withChanges(player, { frozen, speed: frozen ? 0 : resumeSpeed });
};
