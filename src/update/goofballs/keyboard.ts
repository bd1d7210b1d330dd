import { HEIGHT, MAX_NUMBER, type World } from "../../model/goofballs/world.js";
import { isPress, keysAfter, keysAfterTick, repeats } from "../../model/keys.js";
import { clamp } from "../../model/maths.js";
import type { KeyMessage } from "../../model/message.js";
import { withGoofballs, withRobots } from "./arrivals.js";

type Action = (world: World) => World;

const LAUNCHER_STEP = 10;
/** In ticks: at the usual rate, a held key repeats after 0.3 seconds, 15 times a second. */
const REPEAT_DELAY = 9;
const REPEAT_EVERY = 2;

const createGoofball: Action = (world) =>
  withGoofballs(world, [{ x: 50, y: 75, vx: 5, vy: 3, stealthy: true }]);

/** A robot starts one step of its own velocity from the launcher. */
const launch =
  (vx: number, vy: number, smart: boolean): Action =>
  (world) =>
    withRobots(world, [{ x: world.launcherX + vx, y: world.launcherY + vy, vx, vy, smart }]);

const moveLauncher =
  (dy: number): Action =>
  (world) => ({ ...world, launcherY: clamp(world.launcherY + dy, 0, HEIGHT) });

const clampSpeed = (speed: number): number => clamp(speed, -MAX_NUMBER, MAX_NUMBER);

const accelerateSelected =
  (dx: number, dy: number): Action =>
  (world) => ({
    ...world,
    goofballs: world.goofballs.map((each) =>
      each.grab === null
        ? each
        : { ...each, vx: clampSpeed(each.vx + dx), vy: clampSpeed(each.vy + dy) },
    ),
  });

const REPEATING = new Map<string, Action>([
  ["ArrowLeft", accelerateSelected(-1, 0)],
  ["ArrowRight", accelerateSelected(1, 0)],
  ["ArrowUp", accelerateSelected(0, -1)],
  ["ArrowDown", accelerateSelected(0, 1)],
  ["u", moveLauncher(-LAUNCHER_STEP)],
  ["d", moveLauncher(LAUNCHER_STEP)],
]);

const ACTIONS = new Map<string, Action>([
  ...REPEATING,
  [" ", (world) => ({ ...world, paused: !world.paused })],
  ["n", createGoofball],
  ["s", launch(-10, -3, true)],
  ["r", launch(-5, -3, false)],
]);

export const afterKey = (world: World, { key: typed, down }: KeyMessage): World => {
  // Shift can change between a key's going down and its coming up, so letters have one name.
  const key = typed.length === 1 ? typed.toLowerCase() : typed;
  const action = ACTIONS.get(key);
  if (action === undefined) return world;
  const message: KeyMessage = { type: "key", key, down };
  const acted = isPress(world.keys, message) ? action(world) : world;
  return { ...acted, keys: keysAfter(world.keys, message) };
};

export const repeatHeldKeys = (world: World): World => {
  const keys = keysAfterTick(world.keys);
  if (keys === world.keys) return world;
  let next: World = { ...world, keys };
  for (const [key, action] of REPEATING)
    if (repeats(keys, key, REPEAT_DELAY, REPEAT_EVERY)) next = action(next);
  return next;
};
