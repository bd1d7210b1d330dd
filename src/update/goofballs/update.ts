import { pipe } from "fp-ts/lib/function.js";
import type { World } from "../../model/goofballs/world.js";
import { updateFrom } from "../../model/handlers.js";
import { ageDebris, explode } from "./explosions.js";
import { afterKey, repeatHeldKeys } from "./keyboard.js";
import { move, steer } from "./motion.js";
import { afterPointer } from "./mouse.js";

/** Debris ages first, so that it lasts equally long whether made before or after the move. */
const tick = (world: World): World => {
  const steered = pipe(world, repeatHeldKeys, ageDebris, explode, steer);
  return steered.paused ? steered : pipe(steered, move, explode);
};

export const update = updateFrom<World>({ tick, key: afterKey, pointer: afterPointer });
