/** The noise of a proximity sensor. It is a hash of the World, so reading it changes nothing. */
import type { Entity } from "./entity.js";
import { NOTHING_NEAR, readingOf } from "./geometry.js";
import type { World } from "./world.js";

/** Each bit of the hash and of the value changes about half the bits of the result. */
const mix = (hash: number, value: number): number => {
  const once = Math.imul(hash ^ value ^ ((hash ^ value) >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

/** Twelve uniform numbers add up to a bell curve of deviation 1, and need no logarithm. */
const bellCurve = (hash: number): number => {
  let sum = 0;
  for (let draw = 0; draw < 12; draw++) sum += mix(hash, draw) / 0x1_0000_0000;
  return sum;
};

/** A half cone's reach as its sensor takes it. What is in range stays so, and so does what is not. */
export const withNoise = (world: World, self: Entity, side: number, reach: number): number => {
  const { proximityRange, proximityNoise } = world.settings;
  if (!proximityNoise || readingOf(reach, self.radius, proximityRange) === NOTHING_NEAR)
    return reach;
  const hash = [...world.random, world.tick, self.id, side].reduce(mix);
  return Math.min(reach + proximityNoise * bellCurve(hash), self.radius + proximityRange);
};
