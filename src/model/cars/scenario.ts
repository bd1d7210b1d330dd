import * as c from "../codec.js";
import { field, scenarioCodec, type ScenarioOf } from "../fields.js";
import { radians } from "../maths.js";

/** The bays of either layout, and the slots of the garage. */
export const LAYOUT_CAPACITY = 24;
/** The most cars, and the most spots, of a scenario that lists its own. */
export const MAX_LISTED = 64;
export const MAX_TIME_LIMIT = 10_000;

/** Far outside the largest area, and still small enough to square. */
const coordinate = c.number(-10_000, 10_000);
const place = { x: coordinate, y: coordinate };
export const POSE = { ...place, heading: c.number() };
export const BAY = { ...place, axis: c.number() };

/** A car's centre dot, and its heading in radians, counter-clockwise from +x. */
export const Pose = c.struct(POSE);
export type Pose = c.TypeOf<typeof Pose>;

/** The centre of a green square, and the direction in which a car parks there, either way round. */
export const Bay = c.struct(BAY);
export type Bay = c.TypeOf<typeof Bay>;

/** A refusal names the unit, since the likely mistake is to give degrees. */
const angle = (min: number, max = 1.5): c.Codec<number> => {
  const range = c.number(min, max);
  const named = c.refined(c.number(), `an angle in radians from ${min} to ${max}`, range.is);
  return Object.assign(named, { shape: range.shape });
};

const constantFields = {
  width: field("Width", c.number(100, 4000), 800, { group: "Area", tried: [400, 1200] }),
  height: field("Height", c.number(100, 4000), 600, { group: "Area", tried: [300, 900] }),
  carLength: field("Car length", c.number(1, 200), 40, { group: "Cars", tried: [10, 80] }),
  carWidth: field("Car width", c.number(1, 200), 20, { group: "Cars", tried: [5, 50] }),
  step: field("Step", c.number(0.5, 100), 5, { group: "Cars", tried: [1, 40] }),
  turnLimit: field("Turn limit", angle(0.01), radians(7.5), {
    group: "Cars",
    unit: "radians",
    help: "The most that one move may turn a car. 0.1309 is 7.5°.",
    tried: [0.01, 1.5],
  }),
  squareSize: field("Green square", c.number(1, 200), 10, { group: "Parking", tried: [2, 200] }),
  tolerance: field("Tolerance", angle(0), radians(5), {
    group: "Parking",
    unit: "radians",
    help: "How far from parallel a car may park. 0.0873 is 5°.",
    tried: [0, 1.5],
  }),
  timeLimit: field("Time limit", c.integer(1, MAX_TIME_LIMIT), 1000, {
    group: "Parking",
    unit: "turns",
    tried: [1, 300],
  }),
};

/** The measures of a game, which every driver is told. */
export type Constants = ScenarioOf<typeof constantFields>;
export const Constants = scenarioCodec<Constants>(constantFields);

export const fields = {
  cars: field("Cars", c.integer(1, MAX_LISTED), 8, {
    help: `The garage holds ${LAYOUT_CAPACITY}.`,
    tried: [1, 8],
  }),
  spots: field("Spots", c.integer(1, LAYOUT_CAPACITY), 8, { tried: [1, LAYOUT_CAPACITY] }),
  layout: field("Layout", c.choice("horizontal", "vertical"), "horizontal"),
  ...constantFields,
  ownSpots: field("Own spots", c.list(Bay, 0, MAX_LISTED), [], {
    group: "Your own map",
    help: "Each is { x, y, axis }. They replace the layout and its number of spots.",
  }),
  ownStarts: field("Own starts", c.list(Pose, 0, MAX_LISTED), [], {
    group: "Your own map",
    help: "Each is { x, y, heading }, in seat order. They replace the garage.",
  }),
};
export type Scenario = ScenarioOf<typeof fields>;

export const presets: Readonly<Record<string, Partial<Scenario>>> = {
  classic: {},
  vertical: { layout: "vertical" },
  musical: { cars: 12, spots: 6 },
};
