import * as c from "../codec.js";
import { field, optional, type ScenarioOf } from "../fields.js";
import { MAX_ENTITIES } from "../limits.js";
import { EntityType, type CountField } from "./entity-types.js";

const MAX_SIDE = 10_000_000;
const MAX_RANGE = 10_000;
export const USUAL_CORRIDOR = 150;

export const Radius = c.positive(MAX_SIDE);
export const Speed = c.number(0, 1000);

/** A body as a scenario gives it. The heading is in degrees, clockwise from +x. */
export const Placement = c.struct(
  { type: EntityType, x: c.number(), y: c.number() },
  { radius: Radius, heading: c.number(), speed: Speed, frozen: c.boolean },
);
export type Placement = c.TypeOf<typeof Placement>;

export const MAX_WALLS = 10_000;

export const Coordinate = c.number(-MAX_SIDE, MAX_SIDE);

/** A segment of no thickness. One of no length is a post. */
export const Wall = c.struct({ x: Coordinate, y: Coordinate, toX: Coordinate, toY: Coordinate });
export type Wall = c.TypeOf<typeof Wall>;

const side = (label: string, size: number) =>
  field(label, c.positive(MAX_SIDE), size, { group: "Arena", unit: "units", tried: [200, 1200] });

const count = (label: string, usual: number, mostTried: number, most = MAX_ENTITIES) =>
  field(label, c.integer(0, most), usual, {
    group: "Cast",
    unless: "entities",
    tried: [0, mostTried],
  });

const radius = (label: string, usual: number) =>
  field(label, Radius, usual, {
    group: "Bodies",
    unit: "units",
    help: "For those that have no radius of their own.",
    tried: [15, 40],
  });

const speed = (label: string, usual: number) =>
  field(label, Speed, usual, { group: "Bodies", unit: "units a tick", tried: [0, 7.5] });

const range = (label: string, usual: number) =>
  field(label, c.number(0, MAX_RANGE), usual, { group: "Sensors", unit: "units", tried: [0, 250] });

const drain = (label: string, usual: number, unit: string) =>
  field(label, c.number(0, 100), usual, { group: "Battery", unit, tried: [0, 4 * usual] });

const harder = (label: string) => field(label, c.boolean, false, { group: "A harder game" });

/** The fields that say who is in the arena. They matter only at the start. */
const CAST_FIELDS = {
  players: count("Players", 1, 1, 1),
  robots: count("Robots", 8, 30),
  superBots: count("SuperBots", 0, 4),
  homeBases: count("Home bases", 1, 3),
  stations: count("Stations", 1, 2),
  obstacles: count("Obstacles", 5, 10),
  entities: field("Bodies placed by hand", c.nullable(c.list(Placement, 0, MAX_ENTITIES)), null, {
    group: "Cast",
    help: "If given, these take the place of the counts. Empty it to get those back.",
  }),
} satisfies Record<CountField | "entities", unknown>;

/** The fields that add a maze to the walls. They too matter only at the start. */
const MAZE_FIELDS = {
  maze: optional(field("Draw a maze from the seed", c.boolean, false, { group: "Arena" })),
  corridorWidth: optional(
    field("Least corridor width", c.positive(MAX_SIDE), USUAL_CORRIDOR, {
      group: "Arena",
      unit: `units, usually ${USUAL_CORRIDOR}`,
      tried: [100, 250],
    }),
  ),
};

/** The fields that the rules go on reading, and that the World therefore holds. */
export const SETTING_FIELDS = {
  width: side("Width", 1024),
  height: side("Height", 768),
  walls: optional(
    field("Walls", c.list(Wall, 0, MAX_WALLS), [], {
      group: "Arena",
      help: "Each is { x, y, toX, toY }.",
    }),
  ),
  robotRadius: radius("Robot radius", 15),
  obstacleRadius: radius("Obstacle radius", 30),
  robotSpeed: speed("Robot speed", 3),
  playerSpeed: speed("Player's top speed", 4),
  homeBaseSpeed: speed("Home base speed", 1),
  proximityRange: range("Proximity range", 80),
  proximityNoise: optional(
    field("Proximity noise", c.number(0, MAX_RANGE), 0, {
      group: "Sensors",
      unit: "standard deviation, usually 0",
      tried: [0, 10],
    }),
  ),
  fieldOfView: field("Field of view", c.positive(360), 90, {
    group: "Sensors",
    unit: "degrees",
    tried: [1, 360],
  }),
  typeRange: range("Type sensor range", 80),
  distressRange: range("Distress range", 150),
  idleDrain: drain("Idle drain", 0.05, "% a tick"),
  speedDrain: drain("Drain for each unit of speed", 0.015, "% a tick"),
  bumpFee: drain("Fee for a bump", 10, "%"),
  robotsAvoidPlayer: harder("Robots avoid the Player"),
  robotsIgnoreHomeBase: harder("Robots ignore the home base"),
  superBotsHunt: harder("SuperBots hunt the Player"),
};
export type Settings = ScenarioOf<typeof SETTING_FIELDS>;

export const FIELDS = { ...CAST_FIELDS, ...SETTING_FIELDS, ...MAZE_FIELDS };
export type Scenario = ScenarioOf<typeof FIELDS>;

type StartField = keyof typeof CAST_FIELDS | keyof typeof MAZE_FIELDS;

/** The type forbids each field of the start, so one that is not left out here does not compile. */
export const settingsOf = (scenario: Scenario): Settings & Partial<Record<StartField, never>> => {
  const { players, robots, superBots, homeBases, stations, obstacles, entities, ...rest } =
    scenario;
  const { maze, corridorWidth, ...settings } = rest;
  return settings;
};

export const PRESETS: Readonly<Record<string, Partial<Scenario>>> = {
  classic: {},
  hard: { superBots: 1, obstacles: 7, robotsAvoidPlayer: true, superBotsHunt: true },
  swarm: { players: 0, robots: 2000, width: 6400, height: 4800 },
  maze: {
    maze: true,
    robots: 4,
    homeBases: 0,
    stations: 2,
    obstacles: 0,
    idleDrain: 0.02,
    speedDrain: 0.005,
  },
};
