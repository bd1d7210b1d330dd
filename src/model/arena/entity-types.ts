/**
 * The types of body, a row each. A new type is a new row: the compiler then asks for its look, and
 * for any count, setting or motion that the row names and that does not exist yet.
 */
import * as c from "../codec.js";

/** How a body picks its next step. `update/arena/motions.ts` has a function for each. */
export type Motion = "keys" | "robotSteering" | "superBotSteering" | "wandering" | "none";

export type EffectOnRobot = "thaw" | "freeze" | "promote";
export type EffectOnPlayer = "stun" | "recharge" | "bump";

interface Row {
  readonly name: string;
  /** What the legend says after the name. */
  readonly legend: string;
  /** The scenario field that says how many there are, or null if they are only placed by hand. */
  readonly countField: string | null;
  /** Its usual radius, or the setting that holds it. */
  readonly radius: number | `${string}Radius`;
  readonly motion: Motion;
  /** The setting that holds its usual or its top speed, if it moves. */
  readonly speedField: `${string}Speed` | null;
  /** What a contact with it does, besides the bounce. */
  readonly onRobot: EffectOnRobot | null;
  readonly onPlayer: EffectOnPlayer | null;
}

/** Bodies that are placed by count get their ids in this order. */
export const TYPE_TABLE = {
  player: {
    name: "Player",
    legend: "is you. The ring is your battery.",
    countField: "players",
    radius: 20,
    motion: "keys",
    speedField: "playerSpeed",
    onRobot: "freeze",
    onPlayer: null,
  },
  robot: {
    name: "Robot",
    legend: "freezes when you touch it.",
    countField: "robots",
    radius: "robotRadius",
    motion: "robotSteering",
    speedField: "robotSpeed",
    onRobot: "thaw",
    onPlayer: null,
  },
  superBot: {
    name: "SuperBot",
    legend: "freezes you for 2 s, and never freezes.",
    countField: "superBots",
    radius: "robotRadius",
    motion: "superBotSteering",
    speedField: "robotSpeed",
    onRobot: "thaw",
    onPlayer: "stun",
  },
  homeBase: {
    name: "Home base",
    legend: "turns Robots into SuperBots.",
    countField: "homeBases",
    radius: 20,
    motion: "wandering",
    speedField: "homeBaseSpeed",
    onRobot: "promote",
    onPlayer: null,
  },
  rechargeStation: {
    name: "Station",
    legend: "fills your battery.",
    countField: "stations",
    radius: 25,
    motion: "none",
    speedField: null,
    onRobot: null,
    onPlayer: "recharge",
  },
  obstacle: {
    name: "Obstacle",
    legend: "costs battery if you bump it.",
    countField: "obstacles",
    radius: "obstacleRadius",
    motion: "none",
    speedField: null,
    onRobot: null,
    onPlayer: "bump",
  },
} as const satisfies Record<string, Row>;

export type EntityType = keyof typeof TYPE_TABLE;

export const ENTITY_TYPES = Object.keys(TYPE_TABLE).filter(
  (type): type is EntityType => type in TYPE_TABLE,
);
export const EntityType = c.choice(...ENTITY_TYPES);

export type CountField = NonNullable<(typeof TYPE_TABLE)[EntityType]["countField"]>;
