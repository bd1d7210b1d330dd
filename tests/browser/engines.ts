/** Runs in Node and in each other engine. */
import { openTable } from "../../src/effects/seats/table.js";
import { defaultSeating } from "../../src/model/seating.js";
import { headless } from "../../src/effects/seats/headless.js";
import { digest, seedRandom, simulations, start, withDice } from "../../src/index.js";

const SEEDS = [1, 2, 3];
const TICKS = 10_000;
const STRETCH = 50;

/** The largest presets would take minutes, and run the same code as the others. */
const MOST_WEIGHT = 20_000;

/**
 * For each seed, 10,000 ticks of random keys and built-in drivers. A game that ends is followed by
 * the next preset, so every tick is a live one.
 */
export const digestsOf = async (id) => {
  const simulation = simulations.find((each) => each.id === id);
  const { seats, controls, presets } = simulation;
  const keys = controls.flatMap((control) => control.keys);
  const digests = [];
  for (const seed of SEEDS) {
    let [random, ticks] = [seedRandom(seed), 0];
    for (let round = seed; ticks < TICKS; round++) {
      const scenario = Object.keys(presets)[round % Object.keys(presets).length];
      const world = start(simulation, { scenario, seed: 1000 * seed + round }).right;
      if (JSON.stringify(world).length > MOST_WEIGHT) continue;
      // The best driver plays the first game, and cheaper ones or the keys play the rest.
      const driver = (role) => Object.keys(role.builtIns).at(round === seed ? 0 : -1) ?? null;
      const isDriven = round === seed || round % 2 === 0 || seats?.turns !== undefined;
      const seated = isDriven ? defaultSeating(seats, world, driver) : [];
      const table = openTable(seats, seated, seed);
      const game = headless(simulation, world);
      while (simulation.outcome(game.world()) === null && ticks + game.tick() < TICKS) {
        const [message, next] = withDice(random, (dice) => ({
          type: "key",
          key: dice.pick([...keys, "x"]),
          down: dice.chance(0.5),
        }));
        random = next;
        await game.send(message);
        await game.send({ type: "tick", count: STRETCH }, table);
      }
      ticks += game.tick();
      digests.push(digest(game.world()));
    }
  }
  return digests;
};
