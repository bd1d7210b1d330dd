import * as c from "../codec.js";
import { field, type ScenarioOf } from "../fields.js";
import { parseStateFile } from "./state-file.js";
import { COLOURS, RefereeState } from "./state.js";

/** The gems make 5,151 different pairs, which is enough for a board of this side and its spare. */
const MAX_FRESH_SIDE = 71;
const Side = c.integer(2, MAX_FRESH_SIDE);

export const fields = {
  rows: field("Rows", Side, 7, { tried: [2, 8] }),
  columns: field("Columns", Side, 7, { tried: [2, 8] }),
  players: field("Players", c.integer(1, COLOURS.length), 2, { tried: [1, 4] }),
  goals: field("Extra goals", c.integer(0, 100), 0, {
    help: "Handed out one by one, to whoever has just collected a treasure.",
    tried: [0, 4],
  }),
  state: field("Given state", c.nullable(RefereeState), null, {
    help: "A RefereeState to start from. With one, the other settings are not used.",
    file: { parse: parseStateFile },
  }),
};
export type Scenario = ScenarioOf<typeof fields>;

export const presets: Readonly<Record<string, Partial<Scenario>>> = {
  duel: {},
  party: { players: 4, goals: 6 },
  grand: { rows: 11, columns: 11, players: 6, goals: 12 },
};
