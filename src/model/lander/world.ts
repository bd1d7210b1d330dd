import * as c from "../codec.js";
import { HeldKeys } from "../keys.js";
import { Random } from "../random.js";
import { Landscape, MAX_POINTS } from "./landscape.js";
import { Pad } from "./pads.js";
import { fields, MAX_ASTEROIDS } from "./scenario.js";
import { Ship } from "./ship.js";

export const TICK_RATE = 20;
export const TICK_SECONDS = 1 / TICK_RATE;

export const KEYS = { left: "ArrowLeft", right: "ArrowRight", burn: " " } as const;

/** A seat's answer for one tick: a press of an arrow (-1 is left), then one of the space bar. */
export const Action = c.struct({ turn: c.choice(-1, 0, 1), burn: c.boolean });
export type Action = c.TypeOf<typeof Action>;

export const Asteroid = c.struct({
  id: c.integer(1),
  x: c.number(),
  y: c.number(),
  vx: c.number(),
  vy: c.number(),
  radius: c.positive(100),
});
export type Asteroid = c.TypeOf<typeof Asteroid>;

const CrashReason = c.choice(
  "slope",
  "tilted",
  "too fast",
  "rising",
  "sliding",
  "off the edge",
  "asteroid",
);
export type CrashReason = c.TypeOf<typeof CrashReason>;

const LossReason = c.choice("left", "right", "top", "bottom");
export type LossReason = c.TypeOf<typeof LossReason>;

const Outcome = c.union(
  c.struct({ result: c.choice("landed"), multiplier: c.integer(1) }),
  c.struct({ result: c.choice("crashed"), reason: CrashReason }),
  c.struct({ result: c.choice("lost"), reason: LossReason }),
);
export type Outcome = c.TypeOf<typeof Outcome>;

export const World = c.struct({
  gravity: fields.gravity.codec,
  thrust: fields.thrust.codec,
  improved: c.boolean,
  landscape: Landscape,
  pads: c.list(Pad, 0, MAX_POINTS),
  ship: Ship,
  /** Seconds, as a running sum. Its rounding errors decide whether a burn lasts 3 ticks or 4. */
  clock: c.number(0),
  /** The angle at which the engine was lit, and the clock at which it goes out. */
  burn: c.nullable(c.struct({ angle: c.integer(0, 360), until: c.number(0) })),
  /** Ticks of burn: those used, and those that the tank held. The classic tank has no limit. */
  burned: c.integer(0),
  tank: c.nullable(c.integer(0)),
  asteroids: c.list(Asteroid, 0, MAX_ASTEROIDS),
  random: Random,
  keys: HeldKeys,
  /** The seat's answer, which the next tick applies. */
  action: c.nullable(Action),
  faulted: c.boolean,
  outcome: c.nullable(Outcome),
});
export type World = c.TypeOf<typeof World>;

type Changing = "ship" | "clock" | "burn" | "burned" | "keys" | "action";

/** The World with some of a tick's fields changed. Object spread would take most of the tick. */
export const withChanges = (world: World, changes: Partial<Pick<World, Changing>>): World => ({
  gravity: world.gravity,
  thrust: world.thrust,
  improved: world.improved,
  landscape: world.landscape,
  pads: world.pads,
  ship: changes.ship ?? world.ship,
  clock: changes.clock ?? world.clock,
  burn: changes.burn === undefined ? world.burn : changes.burn,
  burned: changes.burned ?? world.burned,
  tank: world.tank,
  asteroids: world.asteroids,
  random: world.random,
  keys: changes.keys ?? world.keys,
  action: changes.action === undefined ? world.action : changes.action,
  faulted: world.faulted,
  outcome: world.outcome,
});
