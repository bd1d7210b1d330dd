import * as c from "../codec.js";
import { DESCENT_LIMIT, fuelOf, heightOf } from "./instruments.js";
import { Landscape } from "./landscape.js";
import { Pad } from "./pads.js";
import { Ship } from "./ship.js";
import { Asteroid, TICK_RATE, type World } from "./world.js";

export const Observation = c.struct({
  ship: Ship,
  gravity: c.number(),
  thrust: c.number(),
  improved: c.boolean,
  landscape: Landscape,
  pads: c.list(Pad),
  height: c.nullable(c.number(0)),
  fuel: c.nullable(c.number(0)),
  asteroids: c.list(Asteroid),
});
export type Observation = c.TypeOf<typeof Observation>;

/** The one seat answers once a tick, until the flight ends or a fault puts it out. */
export const owesAnswer = (world: World, seat: number): boolean =>
  seat === 0 && world.action === null && !world.faulted && world.outcome === null;

export const observationOf = (world: World): Observation => ({
  ship: world.ship,
  gravity: world.gravity,
  thrust: world.thrust,
  improved: world.improved,
  landscape: world.landscape,
  pads: world.pads,
  height: heightOf(world),
  fuel: fuelOf(world),
  asteroids: world.asteroids,
});

const LANDING_POINTS = 100;
const GENTLENESS_POINTS = 50;
/** Each second of burn costs one of these. */
const THRIFT_POINTS = 50;

/** Points for landing, for landing gently and for burning little, times the pad's worth. */
export const scoreOf = ({ outcome, faulted, ship, burned }: World): number => {
  if (outcome?.result !== "landed" || faulted) return 0;
  const gentleness = GENTLENESS_POINTS * (1 - ship.vy / DESCENT_LIMIT);
  const thrift = Math.max(0, THRIFT_POINTS - burned / TICK_RATE);
  return Math.round(LANDING_POINTS + gentleness + thrift) * outcome.multiplier;
};
