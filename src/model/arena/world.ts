import * as c from "../codec.js";
import { scenarioCodec } from "../fields.js";
import { HeldKeys } from "../keys.js";
import { MAX_ENTITIES } from "../limits.js";
import { Random } from "../random.js";
import { Direction, Entity } from "./entity.js";
import { SETTING_FIELDS, Speed, type Settings } from "./scenario.js";

export const TICK_RATE = 60;
export const FULL_BATTERY = 100;

const Id = c.integer(0);

/** Two things that met. `a` is the lower id, and `normal` points from it towards `b`. */
export const Contact = c.struct({ a: Id, b: c.union(Id, c.choice("wall")), normal: Direction });
export type Contact = c.TypeOf<typeof Contact>;

/** What the Player has besides a body. The counts are ticks still to go. */
const Condition = c.struct({
  frozenFor: c.integer(0),
  immuneFor: c.integer(0),
  /** No bump is charged while this is above 0. */
  feeFreeFor: c.integer(0),
  /** The speed that a frozen Player goes back to. */
  resumeSpeed: Speed,
});
export type Condition = c.TypeOf<typeof Condition>;

/** A controller's answer, waiting for the tick: degrees to turn clockwise, and the speed to take. */
const Order = c.struct({ id: Id, turn: c.number(), speed: Speed });
export type Order = c.TypeOf<typeof Order>;

const Outcome = c.struct({
  result: c.choice("won", "lost"),
  reason: c.choice(
    "every Robot is frozen",
    "every Robot became a SuperBot",
    "the battery is empty",
  ),
});
export type Outcome = c.TypeOf<typeof Outcome>;

export const World = c.refined(
  c.struct({
    tick: c.integer(0),
    settings: scenarioCodec<Settings>(SETTING_FIELDS),
    /** In id order, so that an id is also an index. */
    entities: c.list(Entity, 0, MAX_ENTITIES),
    /** The contacts of the tick that made this World. */
    contacts: c.list(Contact),
    battery: c.number(0, FULL_BATTERY),
    player: Condition,
    held: HeldKeys,
    orders: c.list(Order),
    /** The bodies whose controllers have faulted. */
    abandoned: c.list(Id),
    random: Random,
    outcome: c.nullable(Outcome),
  }),
  "a World whose ids count from 0, and that names no other",
  ({ entities, contacts, orders }) =>
    entities.every(({ id }, index) => id === index) &&
    contacts.every(({ a, b }) => a < entities.length && (b === "wall" || b < entities.length)) &&
    orders.every(({ id }) => id < entities.length),
);
export type World = c.TypeOf<typeof World>;

export const playerOf = ({ entities }: World): Entity | undefined =>
  entities.find(({ type }) => type === "player");

export interface Census {
  readonly robots: number;
  readonly frozen: number;
  readonly superBots: number;
}

export const censusOf = (entities: readonly Entity[]): Census => {
  let [robots, frozen, superBots] = [0, 0, 0];
  for (const entity of entities) {
    if (entity.type === "superBot") superBots++;
    if (entity.type !== "robot") continue;
    robots++;
    if (entity.frozen) frozen++;
  }
  return { robots, frozen, superBots };
};
