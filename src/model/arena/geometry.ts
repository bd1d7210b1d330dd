/** Gaps between bodies and to the walls, and how a distance becomes a proximity reading. */
import { distanceToSegment, segmentGridOf, segmentsWithin, type Disc } from "../kernel/index.js";
import { hypot, type Point } from "../maths.js";
import type { Settings, Wall } from "./scenario.js";

type Size = Pick<Settings, "width" | "height">;

export const gapBetween = (a: Disc, b: Disc): number =>
  hypot(b.x - a.x, b.y - a.y) - (a.radius + b.radius);

/** Each of the four walls round the arena, as the direction in which it lies. */
export const EDGES: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

export const distanceToEdge = ({ x, y }: Point, edge: Point, size: Size): number => {
  if (edge.x !== 0) return edge.x < 0 ? x : size.width - x;
  return edge.y < 0 ? y : size.height - y;
};

export const gapToEdges = ({ x, y, radius }: Disc, size: Size): number =>
  Math.min(x, y, size.width - x, size.height - y) - radius;

/** The gap to the nearest wall, counting the four round the arena. */
export const gapToWalls = (self: Disc, settings: Settings): number =>
  (settings.walls ?? []).reduce(
    (least, wall) => Math.min(least, distanceToSegment(self, wall) - self.radius),
    gapToEdges(self, settings),
  );

/** Up to this many discs, looking at every wall is quicker than making a grid of them. */
const FEW_DISCS = 500;

/** Makes a quick test of whether one of these discs, wherever it is put, is `depth` into a wall. */
export const wallTestFor = (
  discs: readonly Disc[],
  settings: Size & Pick<Settings, "walls">,
  depth = 0,
): ((self: Disc) => boolean) => {
  const { walls = [] } = settings;
  if (discs.length <= FEW_DISCS)
    return (self) => walls.some((wall) => distanceToSegment(self, wall) <= self.radius - depth);
  const widest = discs.reduce((most, { radius }) => Math.max(most, radius), 0);
  const grid = segmentGridOf(walls, settings, widest);
  return (self) => segmentsWithin(grid, walls, self, self.radius - depth).length > 0;
};

export const endsOf = ({ x, y, toX, toY }: Wall): readonly Point[] => [
  { x, y },
  { x: toX, y: toY },
];

export const lineBetween = ({ x, y }: Point, to: Point): Wall => ({ x, y, toX: to.x, toY: to.y });

const straddles = (a: Wall, { x, y, toX, toY }: Wall): boolean => {
  const [dx, dy] = [toX - x, toY - y];
  return ((a.y - y) * dx - (a.x - x) * dy) * ((a.toY - y) * dx - (a.toX - x) * dy) < 0;
};

/** Whether a path goes from one side of a wall to the other, through the wall or one of its ends. */
export const crosses = (path: Wall, wall: Wall): boolean =>
  straddles(path, wall) && (straddles(wall, path) || passesAnEnd(path, wall, SLACK));

export const passesAnEnd = (path: Wall, wall: Wall, within: number): boolean =>
  endsOf(wall).some((end) => distanceToSegment(end, path) < within);

/** The sign of the sideways direction. With y down, the right half is the clockwise one. */
export const LEFT = -1;
export const RIGHT = 1;

/** Keeps a thing at exactly the range in sight, in spite of rounding. */
const SLACK = 1e-9;

export const NOTHING_NEAR = -1;

/** A reach from the centre as the sensor reports it: a gap from the rim, or -1 beyond the range. */
export const readingOf = (reach: number, radius: number, range: number): number => {
  const gap = reach - radius;
  if (gap > range + SLACK) return NOTHING_NEAR;
  return gap > range ? range : gap > 0 ? gap : 0;
};
