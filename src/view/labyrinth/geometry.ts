import { isSame, sizeOf, type Coordinate } from "../../model/labyrinth/board.js";
import type { World } from "../../model/labyrinth/world.js";
import { cos, sin, type Box, type Point } from "../../model/maths.js";
import { short } from "../h.js";

/** A tile's side. The centre of the top left tile is the origin. */
export const TILE = 100;
/** From the centre of an outer tile to the edge of the frame, which holds the arrows. */
const RIM = 112;
/** The strip under the board, and the room for the rulers, beside a board of up to 7 by 7. */
export const TRAY_HEIGHT = 160;
const GUTTER = 64;
const USUAL_FRAME = 6 * TILE + 2 * RIM;
const MARGIN = 14;

export const centreOf = (place: Coordinate): Point => ({
  x: place["column#"] * TILE,
  y: place["row#"] * TILE,
});

export interface Spot extends Point {
  readonly seat: number;
}

/** Where these seats' pieces stand. Those that share a tile form a ring of this radius. */
export const spotsOf = (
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

export const translateTo = ({ x, y }: Point): string => `translate(${short(x)} ${short(y)})`;

export const frameOf = ({ board }: World): Box => {
  const { rows, columns } = sizeOf(board);
  const across = (count: number): number => (count - 1) * TILE + 2 * RIM;
  return { x: -RIM, y: -RIM, width: across(columns), height: across(rows) };
};

/** The tray and the rulers grow with a large board, so that they keep their size on the screen. */
const magnificationOf = (world: World): number => {
  const { width, height } = frameOf(world);
  return short(Math.max(1, width / USUAL_FRAME, height / USUAL_FRAME));
};

export const gutterOf = (world: World): number => GUTTER * magnificationOf(world);

/** The tray's box. It is never narrower than under a 7 by 7 board, since its words need that room. */
export const trayOf = (world: World): Box => {
  const frame = frameOf(world);
  const magnification = magnificationOf(world);
  const width = Math.max(frame.width, USUAL_FRAME * magnification);
  const x = frame.x + (frame.width - width) / 2;
  return { x, y: frame.y + frame.height + MARGIN, width, height: TRAY_HEIGHT * magnification };
};

export const bounds = (world: World): Box => {
  const [tray, gutter] = [trayOf(world), gutterOf(world)];
  const y = -RIM - gutter;
  const height = tray.y + tray.height + MARGIN - y;
  return { x: tray.x - gutter, y, width: tray.width + 2 * gutter, height };
};
