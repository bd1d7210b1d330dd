/**
 * The goofballs of Northeastern's CS 5010, and the thirteen names that its problem set asks for.
 * Those are thin names over the one `update`. They return plain values, as the course's do, so an
 * argument that is out of range throws a `RangeError`.
 * @module tickfold/goofballs
 */
import * as E from "fp-ts/lib/Either.js";
import { playInPage } from "./effects/goofballs/page.js";
import * as c from "./model/codec.js";
import { completeScenario } from "./model/fields.js";
import { events } from "./model/goofballs/events.js";
import { invariants } from "./model/goofballs/invariants.js";
import {
  scenarioOfBodies,
  EMPTY,
  fields,
  SKIRMISH,
  type Scenario,
} from "./model/goofballs/scenario.js";
import { Goofball, Robot, World } from "./model/goofballs/world.js";
import { throughJson } from "./model/json-data.js";
import { tap, TICK } from "./model/message.js";
import { within, type Result } from "./model/problem.js";
import { defineSimulation } from "./model/simulation.js";
import { firstWorld } from "./update/goofballs/arrivals.js";
import { update } from "./update/goofballs/update.js";
import { inspection } from "./view/goofballs/inspection.js";
import { bounds, scene } from "./view/goofballs/scene.js";
import { controls, gauges, goal, panel } from "./view/goofballs/status.js";

export type { Goofball, Robot, Scenario };
export type SimulatorState = World;

export const goofballs = defineSimulation<World, Scenario>({
  id: "goofballs",
  rules: 1,
  tickRate: 30,
  fields,
  presets: { empty: EMPTY, skirmish: SKIRMISH },
  World,
  init: (scenario) => E.right(firstWorld(scenario)),
  update,
  events,
  invariants,
  restate: scenarioOfBodies,
  goal,
  controls,
  ownPause: { key: " ", isPaused: ({ paused }) => paused },
  takesPointer: true,
  bounds,
  view: scene,
  gauges,
  panel,
  inspection,
});

const orThrow = <A>(caller: string, result: Result<A>): A => {
  const placed = within(caller)(result);
  if (E.isLeft(placed)) throw new RangeError(placed.left.message);
  return placed.right;
};

const maker =
  <Body>(caller: string, codec: c.Decoder<Body>, kind: Partial<Body>) =>
  (x: number, y: number, vx: number, vy: number): Body =>
    throughJson(orThrow(caller, c.decode(codec, { x, y, vx, vy, ...kind })));

/** A Stealth Goofball with its centre at (x, y), moving by (vx, vy) a tick. */
export const makeStealthGoofball = maker<Goofball>("makeStealthGoofball", Goofball, {
  stealthy: true,
});
/** A Round Goofball with its centre at (x, y), moving by (vx, vy) a tick. */
export const makeRoundGoofball = maker<Goofball>("makeRoundGoofball", Goofball, {
  stealthy: false,
});
/** A Dumb Anti-Goofball Robot with its centre at (x, y), moving by (vx, vy) a tick. */
export const makeDAGR = maker<Robot>("makeDAGR", Robot, { smart: false });
/** A Smart Anti-Goofball Robot with its centre at (x, y), moving by (vx, vy) a tick. */
export const makeSAGR = maker<Robot>("makeSAGR", Robot, { smart: true });

/** A paused World with the launcher in its first place. Bodies from another World start afresh. */
export const makeWorld = (balls: readonly Goofball[], robots: readonly Robot[]): SimulatorState => {
  const scenario = scenarioOfBodies({ goofballs: balls, robots, paused: true });
  return firstWorld(orThrow("makeWorld", completeScenario(fields, scenario)));
};

export const worldAfterTick = (world: SimulatorState): SimulatorState => update(world, TICK);

const ARROWS = new Map([
  ["left", "ArrowLeft"],
  ["right", "ArrowRight"],
  ["up", "ArrowUp"],
  ["down", "ArrowDown"],
]);

/** The World after one stroke of a key, named as in Racket: `"left"`, `"n"`, `" "`. */
export const worldAfterKeyEvent = (world: SimulatorState, key: string): SimulatorState => {
  const [down, up] = tap(ARROWS.get(key) ?? key);
  // A World from `runWorld` may still have the key down, and then a press would not count.
  return [up, down, up].reduce(update, world);
};

const Position = c.struct({ x: c.number(), y: c.number() });

const PHASES = new Map<string, "down" | "move" | "up">([
  ["button-down", "down"],
  ["drag", "move"],
  ["button-up", "up"],
]);

/** The World after `"button-down"`, `"drag"` or `"button-up"`. Other events change nothing. */
export const worldAfterMouseEvent = (
  world: SimulatorState,
  x: number,
  y: number,
  event: string,
): SimulatorState => {
  const phase = PHASES.get(event);
  const at = orThrow("worldAfterMouseEvent", c.decode(Position, { x, y }));
  return phase === undefined ? world : update(world, { type: "pointer", phase, ...at });
};

const Rate = c.refined(c.number(), "a number of seconds above 0", (seconds) => seconds > 0);

/**
 * Plays a World in the current page, at `rate` seconds a tick. It resolves to the last World when
 * the user presses `q`, and rejects where there is no page.
 */
export const runWorld = async (rate: number, world: SimulatorState): Promise<SimulatorState> => {
  orThrow("runWorld", c.decode(c.struct({ rate: Rate, world: World }), { rate, world }));
  return orThrow("runWorld", c.decode(World, await playInPage(goofballs, world, 1 / rate)));
};

/** `runWorld`, from the paused and empty arena. */
export const run = (rate: number): Promise<SimulatorState> => runWorld(rate, firstWorld(EMPTY));
