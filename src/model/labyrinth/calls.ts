/** What the referee and a player say to each other. */
import * as c from "../codec.js";
import { Coordinate } from "./board.js";
import { Direction } from "./slides.js";
import { State } from "./state.js";
import { Degree } from "./tiles.js";

/** Slide this line this way, insert the spare turned so far, and walk to here. */
export const Move = c.tuple(c.integer(0), Direction, Degree, Coordinate);
export type Move = c.TypeOf<typeof Move>;

export const Choice = c.union(c.choice("PASS"), Move);
export type Choice = c.TypeOf<typeof Choice>;

/** A turn takes a Choice. Any of these will do for the other calls, whose answers are not used. */
export const Action = c.union(c.choice("PASS", "void", null), Move);
export type Action = c.TypeOf<typeof Action>;

/** A turn repeats the player's own target, so a controller needs no memory. */
export const Observation = c.union(
  c.struct({ call: c.choice("setup"), state: c.nullable(State), target: Coordinate }),
  c.struct({ call: c.choice("take-turn"), state: State, target: Coordinate }),
  c.struct({ call: c.choice("win"), won: c.boolean }),
);
export type Observation = c.TypeOf<typeof Observation>;

/** Chooses for the first player of the state. */
export type Strategy = (state: State, target: Coordinate) => Choice;
