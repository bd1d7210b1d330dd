/** Our own strategy. It weighs each move by what the next player, and then it, could do after it. */
import { cellOf, placeOf, squaredDistance, type Coordinate } from "../../model/labyrinth/board.js";
import type { Choice } from "../../model/labyrinth/calls.js";
import {
  afterPush,
  destinations,
  flood,
  mazeOf,
  pushesOf,
  type Maze,
  type Push,
} from "../../model/labyrinth/maze.js";
import { placeAfterSlide, insertionPlace, reversed } from "../../model/labyrinth/slides.js";
import type { State } from "../../model/labyrinth/state.js";
import { targetOdds, type TargetGuess } from "./target-guess.js";

/** The cost of letting the next player reach its target. Being sure to reach ours is worth 1. */
const RIVAL_TARGET_COST = 4;
/** The cost of each tile of distance from the target. It only breaks near ties. */
const DISTANCE_COST = 0.005;
/** Bounds a turn's work, in tiles looked at. Up to about 15 by 15, every push is weighed. */
const MAX_TILES_VISITED = 4_000_000;

interface Option {
  readonly push: Push;
  readonly cells: readonly number[];
}

interface LaterPush {
  readonly push: Push;
  /** For each cell, the one that its tile was on before the push. */
  readonly origins: readonly number[];
}

const withOrigins = (maze: Maze, push: Push): LaterPush => {
  const back = reversed(push.slide);
  const originOf = (cell: number): number =>
    cellOf(maze, placeAfterSlide(maze, back, placeOf(maze, cell)));
  return { push, origins: maze.sides.map((_, cell) => originOf(cell)) };
};

/** For each cell, the share of these pushes after which an avatar there could walk to `aim`. */
const chancesOfReaching = (
  maze: Maze,
  pushes: readonly LaterPush[],
  aim: Coordinate,
): Float64Array => {
  const shares = new Float64Array(maze.sides.length);
  for (const { push, origins } of pushes) {
    const reached = flood(afterPush(maze, push), cellOf(maze, aim));
    for (let at = 1; at < reached.length; at++) shares[origins[reached[at]]] += 1 / pushes.length;
  }
  return shares;
};

/** Every cell that a player now at `from` could walk to, if it moved next after this push. */
const rivalDestinations = (
  state: State,
  next: Maze,
  { slide }: Push,
  from: Coordinate,
): number[] => {
  const exit = insertionPlace(next, reversed(slide));
  const spare = state.board.connectors[exit["row#"]][exit["column#"]];
  const start = placeAfterSlide(next, slide, from);
  const cells: number[] = [];
  const isListed = new Uint8Array(next.sides.length);
  for (const reply of pushesOf(next, spare, slide))
    for (const cell of destinations(next, reply, start)) {
      if (!isListed[cell]) cells.push(cell);
      isListed[cell] = 1;
    }
  return cells;
};

/** The moves worth weighing, nearest first, and where the player will want to go after them. */
const shortlist = (state: State, maze: Maze, target: Coordinate) => {
  const [{ current, home }] = state.plmt;
  const wanted = cellOf(maze, target);
  const options = pushesOf(maze, state.spare.tilekey, state.last)
    .map((push): Option => ({ push, cells: destinations(maze, push, current) }))
    .filter(({ cells }) => cells.length > 0);
  const arriving = options.filter(({ cells }) => cells.includes(wanted));
  if (arriving.length > 0)
    return { aim: home, options: arriving.map(({ push }) => ({ push, cells: [wanted] })) };
  const ranked = options.map((option) => ({
    ...option,
    gap: Math.min(...option.cells.map((cell) => squaredDistance(placeOf(maze, cell), target))),
  }));
  return { aim: target, options: ranked.toSorted((a, b) => a.gap - b.gap) };
};

export const lookahead = (
  guess: TargetGuess | null,
  state: State,
  target: Coordinate,
): readonly [TargetGuess | null, Choice] => {
  const maze = mazeOf(state.board);
  const rival = state.plmt.at(1);
  const odds = rival ? targetOdds(maze, rival, guess) : [];
  const { aim, options } = shortlist(state, maze, target);
  // The spare of our next turn is not known yet. A corner is the commonest tile.
  const later = pushesOf(maze, "└", null).map((push) => withOrigins(maze, push));
  const affordable = Math.ceil(MAX_TILES_VISITED / (later.length * maze.sides.length));

  let best = -Infinity;
  let answer: readonly [TargetGuess | null, Choice] = [null, "PASS"];
  for (const { push, cells } of options.slice(0, affordable)) {
    const next = afterPush(maze, push);
    const chances = chancesOfReaching(next, later, aim);
    const offered = rival ? rivalDestinations(state, next, push, rival.current) : [];
    const rivalChance = offered.reduce((sum, cell) => sum + odds[cell], 0);
    for (const cell of cells) {
      const place = placeOf(maze, cell);
      const distance = Math.sqrt(squaredDistance(place, aim));
      const value = chances[cell] - RIVAL_TARGET_COST * rivalChance - DISTANCE_COST * distance;
      if (value <= best) continue;
      best = value;
      answer = [
        rival ? { about: rival.color, odds, offered } : null,
        [...push.slide, push.degree, place],
      ];
    }
  }
  return answer;
};
