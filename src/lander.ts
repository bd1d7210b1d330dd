/**
 * The lunar lander of the University of Alberta's CMPUT 201: turn, burn, and set the ship down
 * gently on level ground.
 * @module tickfold/lander
 */
import { events } from "./model/lander/events.js";
import { invariants } from "./model/lander/invariants.js";
import { fields, presets, type Scenario } from "./model/lander/scenario.js";
import { isDefaultGround } from "./model/lander/terrain.js";
import { TICK_RATE, World } from "./model/lander/world.js";
import { defineSimulation } from "./model/simulation.js";
import { init } from "./update/lander/init.js";
import { seats } from "./update/lander/seats.js";
import { update } from "./update/lander/update.js";
import { controls, goal, panel, verdict } from "./view/lander/briefing.js";
import { bounds } from "./view/lander/camera.js";
import { gauges, inspection } from "./view/lander/readouts.js";
import { scene } from "./view/lander/scene.js";

export const lander = defineSimulation<World, Scenario>({
  id: "lander",
  rules: 1,
  tickRate: TICK_RATE,
  fields,
  presets,
  World,
  init,
  update,
  outcome: (world) => world.outcome,
  events,
  invariants,
  seats,
  goal,
  controls,
  // Our own ground gives way to the seed's. One that the user brought stays.
  newMapFields: ({ landscape }) => (isDefaultGround(landscape) ? { seeded: true } : {}),
  bounds,
  view: scene,
  gauges,
  panel,
  verdict,
  inspection,
});

export { parseLandscape } from "./model/lander/landscape-file.js";
export { Landscape } from "./model/lander/landscape.js";
export type { Pad } from "./model/lander/pads.js";
export type { Scenario } from "./model/lander/scenario.js";
export { Observation } from "./model/lander/seat.js";
export type { Ship } from "./model/lander/ship.js";
export { Action, World } from "./model/lander/world.js";
export type { Asteroid, Outcome } from "./model/lander/world.js";
export { autopilot } from "./update/lander/autopilot.js";
