import { pipe } from "fp-ts/lib/function.js";
import type { World } from "../../model/goofballs/world.js";
import type { Message } from "../../model/message.js";
import { ageDebris, explode } from "./explosions.js";
import { afterKey, repeatHeldKeys } from "./keyboard.js";
import { move, steer } from "./motion.js";
import { afterPointer } from "./mouse.js";

/** Debris ages first, so that it lasts equally long whichever of the two checks made it. */
const tick = (world: World): World => {
  const poised = pipe(world, repeatHeldKeys, ageDebris, explode, steer);
  return poised.paused ? poised : pipe(poised, move, explode);
};

export const update = (world: World, message: Message): World => {
  switch (message.type) {
    case "tick":
      return tick(world);
    case "key":
      return afterKey(world, message);
    case "pointer":
      return afterPointer(world, message);
    default:
      return world;
  }
};
