import * as c from "../codec.js";
import { Gem } from "./gems.js";

export const CONNECTORS = ["│", "─", "┐", "└", "┌", "┘", "┬", "├", "┴", "┤", "┼"] as const;
export const Connector = c.choice(...CONNECTORS);
export type Connector = c.TypeOf<typeof Connector>;

export const Tile = c.struct({ tilekey: Connector, "1-image": Gem, "2-image": Gem });
export type Tile = c.TypeOf<typeof Tile>;

/** Counter-clockwise, from the way that the spare lies now. */
export const DEGREES = [0, 90, 180, 270] as const;
export const Degree = c.choice(...DEGREES);
export type Degree = c.TypeOf<typeof Degree>;

/** A tile's sides, one bit each. */
export const NORTH = 1;
export const WEST = 2;
export const SOUTH = 4;
export const EAST = 8;

export const OPEN_SIDES: Readonly<Record<Connector, number>> = {
  "│": NORTH | SOUTH,
  "─": WEST | EAST,
  "┐": WEST | SOUTH,
  "└": NORTH | EAST,
  "┌": EAST | SOUTH,
  "┘": NORTH | WEST,
  "┬": WEST | EAST | SOUTH,
  "├": NORTH | SOUTH | EAST,
  "┴": WEST | EAST | NORTH,
  "┤": NORTH | SOUTH | WEST,
  "┼": NORTH | WEST | SOUTH | EAST,
};

const QUARTER_TURNED: Readonly<Record<Connector, Connector>> = {
  "│": "─",
  "─": "│",
  "┐": "┌",
  "┌": "└",
  "└": "┘",
  "┘": "┐",
  "┬": "├",
  "├": "┴",
  "┴": "┤",
  "┤": "┬",
  "┼": "┼",
};

export const rotated = (connector: Connector, degrees: number): Connector =>
  degrees === 0 ? connector : rotated(QUARTER_TURNED[connector], degrees - 90);
