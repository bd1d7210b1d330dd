/**
 * Musical cars, after RPI's CSCI-4150: drivers race from a garage to too few parking spots.
 * @module tickfold/cars
 */
import { events } from "./model/cars/events.js";
import { invariants } from "./model/cars/invariants.js";
import { outcome } from "./model/cars/ranking.js";
import { fields, presets } from "./model/cars/scenario.js";
import { World } from "./model/cars/world.js";
import { defineSimulation } from "./model/simulation.js";
import { init } from "./update/cars/init.js";
import { ui } from "./update/cars/ui.js";
import { seats } from "./update/cars/seats.js";
import { update } from "./update/cars/update.js";
import { inspection } from "./view/cars/inspection.js";
import { panel } from "./view/cars/panel.js";
import { bounds, project, view } from "./view/cars/scene.js";
import { controls, gauges, goal, verdict } from "./view/cars/status.js";

export const cars = defineSimulation({
  id: "cars",
  rules: 1,
  tickRate: 15,
  fields,
  presets,
  World,
  init,
  update,
  outcome,
  events,
  invariants,
  restate: (world) => ({
    ownStarts: world.cars.map(({ x, y, heading }) => ({ x, y, heading })),
    ownSpots: world.spots.map(({ x, y, axis }) => ({ x, y, axis })),
  }),
  seats,
  goal,
  controls,
  personFirst: true,
  bounds,
  project,
  view,
  gauges,
  panel,
  verdict,
  inspection,
  ui,
});

export { Observation } from "./model/cars/observation.js";
export type { Outcome, Placing } from "./model/cars/ranking.js";
export type { Bay, Constants, Pose, Scenario } from "./model/cars/scenario.js";
export { Action, World } from "./model/cars/world.js";
export type { Car, Direction, Spot } from "./model/cars/world.js";
export { greedy } from "./update/cars/drivers/greedy.js";
export { planner } from "./update/cars/drivers/planner.js";
export { random } from "./update/cars/drivers/random.js";
