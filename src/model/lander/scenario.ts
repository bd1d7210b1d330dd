import * as c from "../codec.js";
import { field, type ScenarioOf } from "../fields.js";
import { gravity, thrust } from "./forces.js";
import { parseLandscape } from "./landscape-file.js";
import { Landscape } from "./landscape.js";
import { DEFAULT_GROUND } from "./terrain.js";

export const MAX_ASTEROIDS = 50;

export const fields = {
  gravity,
  thrust,
  landscape: field("Landscape", Landscape, DEFAULT_GROUND, {
    help: "A file has one point a line: x, then y.",
    // The page reads a file before it knows the rules, so the classic limit is left to `init`.
    file: { parse: (text) => parseLandscape(text, { improved: true }) },
  }),
  seeded: field("Seeded start", c.boolean, false, {
    help: "The seed picks the start, and the ground unless you give one.",
  }),
  improved: field("Improved rules", c.boolean, false, {
    group: "Improvements",
    help: "Zoom, fuel, asteroids, scored pads and sides that wrap.",
  }),
  fuel: field("Fuel", c.number(0, 3600), 30, {
    unit: "s",
    group: "Improvements",
    help: "Seconds of burn, under the improved rules.",
    tried: [0, 10],
  }),
  asteroids: field("Asteroids", c.integer(0, MAX_ASTEROIDS), 4, {
    group: "Improvements",
    help: "Adrift at once, under the improved rules.",
    tried: [0, 12],
  }),
};

export type Scenario = ScenarioOf<typeof fields>;

export const presets: Readonly<Record<string, Partial<Scenario>>> = {
  classic: {},
  moon: { gravity: 1.6, thrust: -5 },
  "zero-g": { gravity: 0, thrust: -5 },
  improved: { improved: true },
  graded: { seeded: true },
};
