/** The course's remote protocol as data. docs/remote.md specifies it. */
import * as c from "../codec.js";
import { Coordinate } from "./board.js";
import type { Observation } from "./calls.js";
import { State } from "./state.js";

export const MIN_SIGNED_UP = 2;
export const MAX_SIGNED_UP = 6;

/** A name or an answer takes under a hundred bytes, and a call with the largest board under 1 MB. */
export const MAX_ANSWER_BYTES = 64 * 1024;
export const MAX_CALL_BYTES = 8 * 1024 * 1024;

export const Call = c.union(
  c.tuple(c.choice("setup"), c.tuple(c.union(State, c.choice(false)), Coordinate)),
  c.tuple(c.choice("take-turn"), c.tuple(State)),
  c.tuple(c.choice("win"), c.tuple(c.boolean)),
);
export type Call = c.TypeOf<typeof Call>;

export const callOf = (seen: Observation): Call => {
  switch (seen.call) {
    case "setup":
      return ["setup", [seen.state ?? false, seen.target]];
    case "take-turn":
      return ["take-turn", [seen.state]];
    case "win":
      return ["win", [seen.won]];
  }
};

/** On the wire a turn does not repeat the target, so a turn before any `setup` gives null. */
export const observationOf = (call: Call, target: Coordinate | null): Observation | null => {
  switch (call[0]) {
    case "setup":
      return { call: "setup", state: call[1][0] || null, target: call[1][1] };
    case "take-turn":
      return target && { call: "take-turn", state: call[1][0], target };
    case "win":
      return { call: "win", won: call[1][0] };
  }
};
