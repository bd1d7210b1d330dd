import { cellOf, placeOf, squaredDistance, type Coordinate } from "../../model/labyrinth/board.js";
import { flood, mazeOf } from "../../model/labyrinth/maze.js";
import { placeAfterSlide } from "../../model/labyrinth/slides.js";
import { EAST, NORTH, SOUTH, WEST } from "../../model/labyrinth/tiles.js";
import { isIn, seatToMove, type World } from "../../model/labyrinth/world.js";
import { pointList, type VNode } from "../h.js";
import { centreOf } from "./geometry.js";
import { footsteps } from "./pieces.js";

const sideTowards = (from: Coordinate, to: Coordinate): number => {
  if (from["row#"] === to["row#"]) return to["column#"] > from["column#"] ? EAST : WEST;
  return to["row#"] > from["row#"] ? SOUTH : NORTH;
};

/** A shortest walk between two places, from its end back to its start. */
const route = ({ board }: World, from: Coordinate, to: Coordinate): readonly Coordinate[] => {
  const maze = mazeOf(board);
  const opens = (a: Coordinate, b: Coordinate) => maze.sides[cellOf(maze, a)] & sideTowards(a, b);
  const nearestFirst = flood(maze, cellOf(maze, from));
  const path = [to];
  // Of the tiles found before this one, any that is joined to it is a step nearer to the start.
  for (let index = nearestFirst.indexOf(cellOf(maze, to)); index >= 0; index--) {
    const [here, place] = [path[path.length - 1], placeOf(maze, nearestFirst[index])];
    if (squaredDistance(place, here) === 1 && opens(place, here) && opens(here, place))
      path.push(place);
  }
  return path;
};

/** The walk of the turn that led from `before` to this World, if that turn was a move. */
export const trail = (before: World | undefined, world: World): VNode | null => {
  const seat = before === undefined ? null : seatToMove(before);
  if (before === undefined || seat === null || world.last === null) return null;
  const walker = world.plmt.at(seat);
  if (walker === undefined || walker.passed || !isIn(walker)) return null;
  const from = placeAfterSlide(mazeOf(world.board), world.last, before.plmt[seat].current);
  return footsteps(walker.color, pointList(route(world, from, walker.current).map(centreOf)));
};
