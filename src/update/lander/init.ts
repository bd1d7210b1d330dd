import * as E from "fp-ts/lib/Either.js";
import { NO_KEYS } from "../../model/keys.js";
import { MAX_CLASSIC_POINTS, MAX_POINTS, WIDTH } from "../../model/lander/landscape.js";
import { padsOf } from "../../model/lander/pads.js";
import type { Scenario } from "../../model/lander/scenario.js";
import { UPRIGHT, type Ship } from "../../model/lander/ship.js";
import { isDefaultGround, randomTerrain } from "../../model/lander/terrain.js";
import { TICK_RATE, type World } from "../../model/lander/world.js";
import { refuseField, type Result } from "../../model/problem.js";
import { seedRandom, withDice, type Dice } from "../../model/random.js";
import { grouped } from "../../model/words.js";
import { firstAsteroids } from "./asteroids.js";

const START = { x: WIDTH / 2, y: 12 };
/** How far a seeded start may differ: pixels to either side, and pixels a second sideways. */
const SCATTER = { x: 220, vx: 10 };

/** As in the course's sample, the ship is already falling, at a speed equal to gravity. */
const firstShip = (dice: Dice, { gravity, seeded }: Scenario): Ship => ({
  x: START.x + (seeded ? dice.integer(-SCATTER.x, SCATTER.x) : 0),
  y: START.y,
  vx: seeded ? dice.between(-SCATTER.vx, SCATTER.vx) : 0,
  vy: gravity,
  angle: UPRIGHT,
  burning: false,
});

export const init = (scenario: Scenario, seed: number): Result<World> => {
  const { gravity, thrust, improved, seeded, landscape: given } = scenario;
  if (!improved && given.length > MAX_CLASSIC_POINTS)
    return refuseField(
      "landscape",
      `${grouped(given.length)} points, and the limit is ${MAX_CLASSIC_POINTS}; ` +
        `the improved rules allow ${grouped(MAX_POINTS)}`,
    );
  const [{ landscape, ship, asteroids }, random] = withDice(seedRandom(seed), (dice) => ({
    landscape: (improved || seeded) && isDefaultGround(given) ? randomTerrain(dice) : given,
    ship: firstShip(dice, scenario),
    asteroids: firstAsteroids(dice, improved ? scenario.asteroids : 0),
  }));
  return E.right({
    gravity,
    thrust,
    improved,
    landscape,
    pads: padsOf(landscape, improved),
    ship,
    clock: 0,
    burn: null,
    burned: 0,
    tank: improved ? Math.round(scenario.fuel * TICK_RATE) : null,
    asteroids,
    random,
    keys: NO_KEYS,
    action: null,
    faulted: false,
    outcome: null,
  });
};
