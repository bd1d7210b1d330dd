import { HEIGHT, summitBetween, WIDTH, type Landscape } from "../../model/lander/landscape.js";
import { TICK_SECONDS, type Asteroid, type World } from "../../model/lander/world.js";
import { cos, radians, sin } from "../../model/maths.js";
import { withDice, type Dice } from "../../model/random.js";

const RADIUS = [6, 13] as const;
/** Pixels a second. */
const SPEED = [12, 28] as const;
/** Degrees below the horizontal. */
const DIVE_DEGREES = [-15, 30] as const;
/** The heights at which they enter. The start is above these, so no flight opens with a hit. */
const ENTRY_HEIGHTS = [80, 230] as const;

/** An asteroid just outside one side, on its way in. */
const newAsteroid = (dice: Dice, id: number): Asteroid => {
  const radius = dice.between(...RADIUS);
  const speed = dice.between(...SPEED);
  const dive = radians(dice.between(...DIVE_DEGREES));
  const isFromLeft = dice.chance(0.5);
  return {
    id,
    x: isFromLeft ? -radius : WIDTH + radius,
    y: dice.between(...ENTRY_HEIGHTS),
    vx: (isFromLeft ? speed : -speed) * cos(dive),
    vy: speed * sin(dive),
    radius,
  };
};

/** The first ones are already on their way across. Ids count from 1, as the ship is body 0. */
export const firstAsteroids = (dice: Dice, count: number): readonly Asteroid[] =>
  Array.from({ length: count }, (_, index) => ({
    ...newAsteroid(dice, index + 1),
    x: dice.between(0, WIDTH),
  }));

/** It has left the window, or sunk into the ground. */
const isGone = (landscape: Landscape, { x, y, radius }: Asteroid): boolean =>
  x < -radius ||
  x > WIDTH + radius ||
  y < -radius ||
  y - radius > Math.min(HEIGHT, summitBetween(landscape, x, x));

/** Asteroids drift in straight lines, and a new one arrives for each that is gone. */
export const driftAsteroids = (world: World): World => {
  if (world.asteroids.length === 0) return world;
  const [asteroids, random] = withDice(world.random, (dice) =>
    world.asteroids.map(({ id, x, y, vx, vy, radius }) => {
      const moved = { id, x: x + vx * TICK_SECONDS, y: y + vy * TICK_SECONDS, vx, vy, radius };
      return isGone(world.landscape, moved)
        ? newAsteroid(dice, id + world.asteroids.length)
        : moved;
    }),
  );
  return { ...world, asteroids, random };
};
