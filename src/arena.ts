/**
 * The robot arena, and its sensors as pure functions of a World and an owner.
 * @module tickfold/arena
 */
import { draftOf, fieldsOf } from "./model/arena/draft.js";
import { events } from "./model/arena/events.js";
import { invariants } from "./model/arena/invariants.js";
import { FIELDS, PRESETS, type Scenario } from "./model/arena/scenario.js";
import type { Ui, UiEvent } from "./model/arena/ui.js";
import { TICK_RATE, World } from "./model/arena/world.js";
import { defineSimulation, type Simulation } from "./model/simulation.js";
import { lookaheadInvariants } from "./update/arena/invariants.js";
import { seats } from "./update/arena/seats.js";
import { init } from "./update/arena/spawn.js";
import { ui } from "./update/arena/ui.js";
import { update } from "./update/arena/update.js";
import { inspection } from "./view/arena/inspection.js";
import { bounds, view } from "./view/arena/scene.js";
import { gauges, goal, panel, verdict } from "./view/arena/status.js";

export const arena: Simulation<World, Scenario, Ui, UiEvent> = defineSimulation({
  id: "arena",
  rules: 1,
  tickRate: TICK_RATE,
  fields: FIELDS,
  presets: PRESETS,
  World,
  init,
  update,
  outcome: (world) => world.outcome,
  events,
  invariants: { ...invariants, ...lookaheadInvariants },
  restate: (world) => fieldsOf(draftOf(world)),
  seats,
  goal,
  controls: [
    { label: "Turn", keys: ["ArrowLeft", "ArrowRight"] },
    { label: "Faster, slower", keys: ["ArrowUp", "ArrowDown"] },
  ],
  bounds,
  view,
  gauges,
  panel,
  verdict,
  inspection,
  ui,
});

export { EntityType } from "./model/arena/entity-types.js";
export { Entity, headingOf } from "./model/arena/entity.js";
export {
  PlayerAction,
  PlayerObservation,
  RobotAction,
  RobotObservation,
} from "./model/arena/roles.js";
export { Placement, Wall } from "./model/arena/scenario.js";
export type { Scenario, Settings } from "./model/arena/scenario.js";
export {
  distress,
  entityType,
  proximity,
  readings,
  Readings,
  sensorEvents,
  touch,
  touchPoints,
} from "./model/arena/sensors.js";
export type { Owner, SensorEvent, Side } from "./model/arena/sensors.js";
export { Contact, World } from "./model/arena/world.js";
export { pilot } from "./update/arena/pilot.js";
