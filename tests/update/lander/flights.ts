/** Ways to set up and fly a lander, for its tests and its benchmark. */
import { readdirSync, readFileSync } from "node:fs";
import { orRefuse } from "../../../src/effects/cli/failure.js";
import { autopilot, lander, parseLandscape } from "../../../src/lander.js";
import { tap, TICK } from "../../../src/model/message.js";
import { start } from "../../../src/model/simulation.js";
import { casePath } from "../../cases.js";

/** A landscape from x and y in turn. */
export const ground = (...numbers) =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? [[x, numbers[index + 1]]] : []));

export const PLAIN = ground(0, 400, 640, 400);

/** The example at the top of the lander's page. */
export const CAVE_EXAMPLE = {
  ...lander.presets.moon,
  improved: true,
  landscape: orRefuse(parseLandscape(readFileSync("docs/examples/lander/cave.txt", "utf8"))),
};

export const begin = (scenario, seed = 1) => orRefuse(start(lander, { scenario, seed }));

/** A flight over a plain with no gravity and no asteroids, unless the scenario says otherwise. */
export const flight = (scenario = {}, ship = {}) => {
  const world = begin({ gravity: 0, landscape: PLAIN, asteroids: 0, ...scenario });
  return { ...world, ship: { ...world.ship, ...ship } };
};

export const send = (world, ...messages) => messages.reduce(lander.update, world);

export const down = (key) => ({ type: "key", key, down: true });
export const up = (key) => ({ type: "key", key, down: false });

const SYMBOLS = { ".": [TICK], L: tap("ArrowLeft"), R: tap("ArrowRight"), S: tap(" ") };

/** `.` is a tick, and L, R and S tap left, right and space. A number repeats what it follows. */
export const messagesOf = (script) =>
  [...script.matchAll(/([.LRS])(\d*)/g)].flatMap(([, symbol, count]) =>
    Array.from({ length: Number(count || 1) }, () => SYMBOLS[symbol]).flat(),
  );

export const after = (world, script) => messagesOf(script).reduce(lander.update, world);

/** Seats `act` until the flight ends, or for five minutes. */
export const flownBy = (act, first) => {
  let world = first;
  while (world.outcome === null && world.clock < 300) {
    const [{ observation }] = lander.asks(world);
    world = send(world, { type: "act", seat: 0, action: act(observation) }, TICK);
  }
  return world;
};

export const autopiloted = (world) => flownBy((seen) => autopilot.act(null, seen)[1], world);

export const courseLandscape = (name) =>
  orRefuse(parseLandscape(readFileSync(casePath("lander", "landscapes", name), "utf8")));

export const courseLandscapeNames = () =>
  readdirSync(casePath("lander", "landscapes")).filter((name) => name.endsWith(".txt"));

/** One of the others is a cup no wider than the ship, and one has no ground under the start. */
export const landableNames = () =>
  courseLandscapeNames().filter((name) => !/^(cup-4|exam-scribble-5)\./.test(name));
