import { isSame, sizeOf, type Coordinate } from "../../model/labyrinth/board.js";
import type { World } from "../../model/labyrinth/world.js";
import { cos, sin, type Box, type Point } from "../../model/maths.js";
import { short } from "../h.js";

/** A tile's side. The centre of the top left tile is the origin. */
export const TILE = 100;
/** From the centre of an outer tile to the edge of the frame, which holds the arrows. */
const RIM = 112;
/** The strip under the board, for the spare and the news. */
const TRAY = 136;
const MARGIN = 14;
/** The tray's words need this much, however narrow the board. */
const MIN_TRAY_WIDTH = 720;

export const centreOf = (place: Coordinate): Point => ({
  x: place["column#"] * TILE,
  y: place["row#"] * TILE,
});

export interface Spot extends Point {
  readonly seat: number;
}

/** Where these seats' pieces stand. Those that share a tile form a ring of this radius. */
export const spread = (
  seats: readonly number[],
  placeOf: (seat: number) => Coordinate,
  radius = 21,
): readonly Spot[] =>
  seats.map((seat) => {
    const sharers = seats.filter((other) => isSame(placeOf(other), placeOf(seat)));
    const { x, y } = centreOf(placeOf(seat));
    const angle = (2 * Math.PI * sharers.indexOf(seat)) / sharers.length;
    const reach = sharers.length === 1 ? 0 : radius;
    return { seat, x: x - reach * cos(angle), y: y - reach * sin(angle) };
  });

export const shifted = ({ x, y }: Point): string => `translate(${short(x)} ${short(y)})`;

export const frameOf = ({ board }: World): Box => {
  const { rows, columns } = sizeOf(board);
  const across = (count: number): number => (count - 1) * TILE + 2 * RIM;
  return { x: -RIM, y: -RIM, width: across(columns), height: across(rows) };
};

export const trayOf = (world: World): Box => {
  const frame = frameOf(world);
  const width = Math.max(frame.width, MIN_TRAY_WIDTH);
  const x = frame.x + (frame.width - width) / 2;
  return { x, y: frame.y + frame.height + MARGIN, width, height: TRAY };
};

export const bounds = (world: World): Box => {
  const tray = trayOf(world);
  const y = -RIM - MARGIN;
  const height = tray.y + tray.height + MARGIN - y;
  return { x: tray.x - MARGIN, y, width: tray.width + 2 * MARGIN, height };
};
