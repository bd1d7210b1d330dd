/** How the pilot finds its way round walls: a breadth-first search over squares of the floor. */
import {
  crosses,
  gapToEdges,
  lineBetween,
  passesAnEnd,
  wallTestFor,
} from "../../model/arena/geometry.js";
import type { PlayerObservation } from "../../model/arena/roles.js";
import type { Point } from "../../model/maths.js";

/** The floor in squares, row by row: the centre of each that the Player fits on, or else null. */
export interface Chart {
  readonly side: number;
  readonly columns: number;
  readonly places: readonly (Point | null)[];
}

/** In a larger arena the squares grow, and a narrow gap may be missed. */
const MOST_SQUARES = 4000;

export const chartOf = (seen: PlayerObservation): Chart => {
  const {
    width,
    height,
    self: { radius },
  } = seen;
  const side = Math.max(
    radius,
    Math.sqrt((width * height) / MOST_SQUARES),
    (width + height) / MOST_SQUARES,
  );
  const columns = Math.ceil(width / side);
  const squares = Array.from({ length: columns * Math.ceil(height / side) }, (_, index) => ({
    x: ((index % columns) + 0.5) * side,
    y: (Math.floor(index / columns) + 0.5) * side,
    radius: side,
  }));
  const isOnWall = wallTestFor(squares, seen);
  const isOpen = (square: (typeof squares)[number]): boolean =>
    gapToEdges(square, seen) >= 0 && !isOnWall(square);
  return { side, columns, places: squares.map((square) => (isOpen(square) ? square : null)) };
};

/** Whether the Player can go straight to a place without meeting a wall's end or crossing a wall. */
export const isInSight = ({ self, walls = [] }: PlayerObservation, place: Point): boolean => {
  const path = lineBetween(self, place);
  // A wall that it is touching would otherwise hide everything.
  return !walls.some((wall) => crosses(path, wall) || passesAnEnd(path, wall, 0.9 * self.radius));
};

export interface Route extends Point {
  readonly length: number;
}

/** The farthest place in sight on the shortest way to any of the goals, and that way's length. */
export const routeTo = (
  { side, columns, places }: Chart,
  seen: PlayerObservation,
  goals: readonly Point[],
): Route | undefined => {
  const squareOf = ({ x, y }: Point): number =>
    Math.floor(y / side) * columns + Math.floor(x / side);
  const around = (square: number): number[] => [
    square - 1,
    square + 1,
    square - columns,
    square + columns,
  ];
  /** A body beside a wall is on no open square, but one on its own side is next to it or next but one. */
  const openBy = (body: Point): number[] =>
    [squareOf(body), ...around(squareOf(body))].flatMap(around).filter((square) => {
      const place = places[square];
      return place && !seen.walls?.some((wall) => crosses(lineBetween(body, place), wall));
    });

  const towardsGoal = new Map(goals.flatMap(openBy).map((square) => [square, -1]));
  const starts = openBy(seen.self);
  // A Map's iterator goes on to the entries that are added, so it is the search's queue too.
  for (const [square] of towardsGoal) {
    if (starts.includes(square)) {
      const way: Point[] = [];
      for (let at = square; at >= 0; at = towardsGoal.get(at) ?? -1)
        way.push(places[at] ?? seen.self);
      const hidden = way.findIndex((place) => !isInSight(seen, place));
      return {
        ...way[hidden < 0 ? way.length - 1 : Math.max(0, hidden - 1)],
        length: way.length * side,
      };
    }
    for (const next of around(square))
      if (places[next] && !towardsGoal.has(next)) towardsGoal.set(next, square);
  }
  return undefined;
};
