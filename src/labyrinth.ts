/**
 * Labyrinth, from Northeastern CS 4500: slide the maze, fetch your treasure and get home.
 * @module tickfold/labyrinth
 */
import type { GameOptions } from "./effects/labyrinth/observer.js";
import { events } from "./model/labyrinth/events.js";
import { fields, presets } from "./model/labyrinth/scenario.js";
import { outcome } from "./model/labyrinth/scoring.js";
import { World, type Finished } from "./model/labyrinth/world.js";
import type { Result } from "./model/problem.js";
import { defineSimulation } from "./model/simulation.js";
import { draftUi } from "./update/labyrinth/draft.js";
import { invariants } from "./update/labyrinth/invariants.js";
import { update } from "./update/labyrinth/referee.js";
import { seats } from "./update/labyrinth/seats.js";
import { init } from "./update/labyrinth/setup.js";
import { bounds } from "./view/labyrinth/geometry.js";
import { inspection } from "./view/labyrinth/inspection.js";
import { controls, keyIntent } from "./view/labyrinth/keys.js";
import { gauges, goal } from "./view/labyrinth/news.js";
import { panel } from "./view/labyrinth/panel.js";
import { view } from "./view/labyrinth/scene.js";
import { verdict } from "./view/labyrinth/verdict.js";

export const labyrinth = defineSimulation({
  id: "labyrinth",
  rules: 1,
  tickRate: 1.5,
  fields,
  presets,
  World,
  init,
  update,
  outcome,
  events,
  invariants,
  seats,

  goal,
  controls,
  keyIntent,
  bounds,
  view,
  gauges,
  panel,
  verdict,
  inspection,
  ui: draftUi,
});

/** Plays a whole game and gives its outcome, or the reason that the options are refused. */
export const playGame = async (options: GameOptions = {}): Promise<Result<Finished>> => {
  // It brings RxJS, which nothing else in this simulation needs.
  const { observedGame } = await import("./effects/labyrinth/observer.js");
  return observedGame(labyrinth, options);
};

export type { GameOptions, Observer } from "./effects/labyrinth/observer.js";
export type { Controller } from "./effects/seats/controller.js";
export type { Board, Coordinate } from "./model/labyrinth/board.js";
export type { Action, Choice, Move, Observation } from "./model/labyrinth/calls.js";
export { reachable } from "./model/labyrinth/maze.js";
export type { Scenario } from "./model/labyrinth/scenario.js";
export { afterSlide, type Slide } from "./model/labyrinth/slides.js";
export { RefereeState, State } from "./model/labyrinth/state.js";
export { refereeState, type Finished, type World } from "./model/labyrinth/world.js";
export { euclid, riemann } from "./update/labyrinth/strategies.js";
