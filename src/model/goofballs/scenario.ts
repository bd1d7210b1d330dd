import * as c from "../codec.js";
import { field, type ScenarioOf } from "../fields.js";
import { MAX_ENTITIES } from "../limits.js";
import { Goofball, Robot } from "./world.js";

export const fields = {
  goofballs: field("Goofballs", c.list(Goofball, 0, MAX_ENTITIES), [], {
    help: "Each has x, y, vx, vy and stealthy.",
  }),
  robots: field("Robots", c.list(Robot, 0, MAX_ENTITIES), [], {
    help: "Each has x, y, vx, vy and smart.",
  }),
  paused: field("Start paused", c.boolean, true),
};
export type Scenario = ScenarioOf<typeof fields>;

/** A scenario with these bodies, less the ids, fuel and selection that a World gives them. */
export const scenarioOfBodies = ({ goofballs, robots, paused }: Scenario): Scenario => ({
  goofballs: goofballs.map(({ x, y, vx, vy, stealthy }) => ({ x, y, vx, vy, stealthy })),
  robots: robots.map(({ x, y, vx, vy, smart }) => ({ x, y, vx, vy, smart })),
  paused,
});

export const EMPTY: Scenario = { goofballs: [], robots: [], paused: true };

export const SKIRMISH: Scenario = {
  goofballs: [
    { x: 90, y: 80, vx: 3, vy: 2, stealthy: true },
    { x: 250, y: 60, vx: -2, vy: 3, stealthy: true },
    { x: 420, y: 110, vx: 4, vy: -1, stealthy: true },
    { x: 620, y: 70, vx: -3, vy: 2, stealthy: true },
    { x: 140, y: 260, vx: 2, vy: -3, stealthy: true },
    { x: 330, y: 300, vx: -1, vy: 2, stealthy: true },
    { x: 520, y: 250, vx: 2, vy: 3, stealthy: true },
    { x: 70, y: 450, vx: 4, vy: 1, stealthy: true },
    { x: 280, y: 520, vx: -3, vy: -2, stealthy: true },
    { x: 460, y: 440, vx: -2, vy: -1, stealthy: true },
    { x: 60, y: 170, vx: 1, vy: 4, stealthy: false },
    { x: 230, y: 180, vx: -3, vy: -2, stealthy: false },
    { x: 170, y: 380, vx: -2, vy: 3, stealthy: false },
    { x: 360, y: 200, vx: -4, vy: 1, stealthy: false },
  ],
  robots: [
    { x: 790, y: 587, vx: -10, vy: -3, smart: true },
    { x: 790, y: 297, vx: -10, vy: -3, smart: true },
    { x: 790, y: 67, vx: -10, vy: -3, smart: true },
    { x: 795, y: 537, vx: -5, vy: -3, smart: false },
    { x: 795, y: 347, vx: -5, vy: -3, smart: false },
    { x: 795, y: 277, vx: -5, vy: -3, smart: false },
  ],
  paused: false,
};
