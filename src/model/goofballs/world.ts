/** The goofballs' data. Lengths are in pixels from the top left, with y running down. */
import * as c from "../codec.js";
import { HeldKeys } from "../keys.js";
import { MAX_ENTITIES } from "../limits.js";
import type { Point } from "../maths.js";

export const WIDTH = 800;
export const HEIGHT = 600;

/** The largest coordinate or velocity component, of either sign. */
export const MAX_NUMBER = 1_000_000;
/** The moves that a SAGR has in it. */
export const FULL_TANK = 400;
export const DEBRIS_TICKS = 30;

const whole = c.integer(-MAX_NUMBER, MAX_NUMBER);
const place = { x: whole, y: whole };
const motion = { ...place, vx: whole, vy: whole };
/** Goofballs and robots are numbered together, in the order that they enter the arena. */
const id = c.integer(1);

/** A Stealth Goofball if `stealthy`, otherwise a Round one. Velocity is in pixels a tick. */
export const Goofball = c.struct({ ...motion, stealthy: c.boolean });
export type Goofball = c.TypeOf<typeof Goofball>;

/** A Smart Anti-Goofball Robot (SAGR) if `smart`, otherwise a Dumb one (DAGR). */
export const Robot = c.struct({ ...motion, smart: c.boolean });
export type Robot = c.TypeOf<typeof Robot>;

const LiveGoofball = c.struct({
  id,
  ...motion,
  stealthy: c.boolean,
  /** While it is selected, where the mouse took hold of it, from its centre. */
  grab: c.nullable(c.struct(place)),
});
export type LiveGoofball = c.TypeOf<typeof LiveGoofball>;

const LiveRobot = c.struct({
  id,
  ...motion,
  smart: c.boolean,
  /** The moves that a SAGR has left. A DAGR needs none. */
  fuel: c.nullable(c.integer(0, FULL_TANK)),
});
export type LiveRobot = c.TypeOf<typeof LiveRobot>;

const Kind = c.choice("goofball", "SAGR", "DAGR");
export type Kind = c.TypeOf<typeof Kind>;

/** What is left of goofball `id`, `age` ticks after something of the kind `by` destroyed it. */
const Debris = c.struct({ id, ...place, by: Kind, age: c.integer(0, DEBRIS_TICKS - 1) });
export type Debris = c.TypeOf<typeof Debris>;

/** The whole simulator. Its lists run from oldest to newest. */
export const World = c.struct({
  launcherX: c.integer(WIDTH, WIDTH),
  launcherY: c.integer(0, HEIGHT),
  goofballs: c.list(LiveGoofball, 0, MAX_ENTITIES),
  robots: c.list(LiveRobot, 0, MAX_ENTITIES),
  paused: c.boolean,
  debris: c.list(Debris),
  /** The last press or drag that held a goofball, until the button is released. */
  mouse: c.nullable(c.struct(place)),
  keys: HeldKeys,
  nextId: id,
});
export type World = c.TypeOf<typeof World>;

/** On a wall counts as inside. */
export const isInArena = ({ x, y }: Point): boolean =>
  x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;

export const kindOf = (robot: Robot): Kind => (robot.smart ? "SAGR" : "DAGR");

export const nameOf = (body: LiveGoofball | LiveRobot): string =>
  `${"smart" in body ? kindOf(body) : "Goofball"} ${body.id}`;
