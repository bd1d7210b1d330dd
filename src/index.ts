/**
 * The core: start a run, fold messages over its World, and the parts that a new simulation needs.
 * @module tickfold
 */
import { arena } from "./arena.js";
import { cars } from "./cars.js";
import { goofballs } from "./goofballs.js";
import { labyrinth } from "./labyrinth.js";
import { lander } from "./lander.js";
import type { Simulation } from "./model/simulation.js";

/** The built-in simulations, in the order that the page shows them. */
export const simulations: readonly Simulation[] = [arena, cars, goofballs, labyrinth, lander];

export { tasks } from "./tasks.js";

export { sketch } from "./make-sketch.js";
export type { Picture, Pointer, SketchParts, Tools } from "./model/sketch/parts.js";
export type { Held, SketchWorld } from "./model/sketch/world.js";
export {
  circle,
  group,
  line,
  move,
  polygon,
  rectangle,
  rotate,
  text,
} from "./view/sketch/shapes.js";
export type { Shape } from "./view/sketch/shapes.js";
export type { Paint } from "./view/sketch/paint.js";

export { defineTask } from "./model/task.js";
export type { ScenarioChoice, Task, TaskParts } from "./model/task.js";
export type { Learning } from "./model/learning.js";
export * from "./model/env/index.js";

export { defineSimulation, start } from "./model/simulation.js";
export type {
  Invariant,
  Invariants,
  Outcome,
  Rules,
  Simulation,
  SimulationParts,
  StartOptions,
} from "./model/simulation.js";
export { digest } from "./model/digest.js";
export { updateFrom } from "./model/handlers.js";
export type { Handlers, SeatHandlers } from "./model/handlers.js";
export { tap, TICK } from "./model/message.js";
export type { Entry, FaultReason, Input, Message } from "./model/message.js";
export { right as accept } from "fp-ts/lib/Either.js";
export { refuse, refuseField } from "./model/problem.js";
export type { Problem, Result } from "./model/problem.js";
export type { Ask, BuiltIn, Role, Seats } from "./model/seats.js";
export type * from "./model/presentation.js";

export * as codec from "./model/codec.js";
export { field } from "./model/fields.js";
export type { Field, Fields, ScenarioOf } from "./model/fields.js";
export * from "./model/keys.js";
export * from "./model/maths.js";
export { Random, seedRandom, withDice } from "./model/random.js";
export type { Dice } from "./model/random.js";

export { h, pointList, short, svg } from "./view/h.js";
export type { VNode } from "./view/h.js";
export { colour } from "./view/palette.js";
export { picture } from "./view/picture.js";
export * as widgets from "./view/widgets.js";
