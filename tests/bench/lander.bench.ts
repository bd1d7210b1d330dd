/** How often the lander's autopilot lands, and what a tick costs. */
import { lander } from "../../src/lander.js";
import { TICK } from "../../src/model/message.js";
import { hasCases } from "../cases.js";
import {
  autopiloted,
  begin,
  CAVE_EXAMPLE,
  courseLandscape,
  flight,
  landableNames,
} from "../update/lander/flights.js";
import { cpuMs, printTable } from "./measure.js";

const SEEDS = 1000;
const GRAVITIES = [0, 0.01, 0.1, 0.3, 0.6, 0.99, 1, 1.6, 2.5, 3.7, 5, 6.5, 8, 9.8, 10];

/** Each gravity with five thrusts, from the weakest that the autopilot promises to handle. */
const PHYSICS = GRAVITIES.flatMap((gravity) => {
  const least = Math.max(5, 2 * gravity);
  const thrusts = new Set([0, 0.25, 0.5, 0.75, 1].map((share) => least + (20 - least) * share));
  return [...thrusts].map((thrust) => ({ gravity, thrust: -thrust }));
});

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const landings = (name, worlds) => {
  const landed = worlds.map(autopiloted).filter((world) => lander.seats.succeeded(world, 0));
  const seconds = mean(landed.map((world) => world.clock)).toFixed(1);
  const score = mean(landed.map((world) => lander.seats.scores(world)[0])).toFixed(0);
  return [name, `${landed.length} of ${worlds.length}`, seconds, score];
};

const SCENARIOS = {
  "`graded`": "graded",
  "`improved`": "improved",
  "`moon`, improved": { ...lander.presets.moon, improved: true },
  "The cave example": CAVE_EXAMPLE,
};

const rows = Object.entries(SCENARIOS).map(([name, scenario]) =>
  landings(
    `${name}, seeds 1 to ${SEEDS}`,
    Array.from({ length: SEEDS }, (_, index) => begin(scenario, index + 1)),
  ),
);
if (hasCases) {
  const landscapes = landableNames().map(courseLandscape);
  rows.push(
    landings(
      `${landscapes.length} course landscapes × ${PHYSICS.length} pairs of gravity and thrust`,
      landscapes.flatMap((landscape) => PHYSICS.map((physics) => begin({ ...physics, landscape }))),
    ),
  );
}
printTable(["Autopilot", "Landed", "Mean flight (s)", "Mean score"], rows);

const TICKS = 100_000;

/** With no gravity the ship hangs at the start, clear of everything, for as long as is needed. */
const tickCost = (name, scenario) => {
  const first = flight(scenario);
  const began = cpuMs();
  let world = first;
  for (let tick = 0; tick < TICKS; tick++)
    world = lander.update(world.outcome === null ? world : first, TICK);
  return [name, ((1000 * (cpuMs() - began)) / TICKS).toFixed(1)];
};

const ripples = Array.from({ length: 1000 }, (_, index) => [index * 0.64, 400 + (index % 7)]);

printTable(
  ["Lander tick", "CPU µs"],
  [
    tickCost("Classic", { landscape: lander.fields.landscape.default }),
    tickCost("Improved", {
      landscape: lander.fields.landscape.default,
      improved: true,
      asteroids: 4,
    }),
    tickCost("Improved, 1,000 points", { landscape: ripples, improved: true, asteroids: 4 }),
  ],
);
