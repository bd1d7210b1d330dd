/** Our own strategy. It weighs each move by what the next player, and then it, could do after it. */
import {
  cellOf,
  placeOf,
  placesOf,
  squaredDistance,
  type Coordinate,
} from "../../model/labyrinth/board.js";
import type { Choice } from "../../model/labyrinth/calls.js";
import {
  afterPush,
  destinations,
  floodAfter,
  mazeOf,
  pushesOf,
  turnsOf,
  type Maze,
  type Push,
  type SpareTurn,
} from "../../model/labyrinth/maze.js";
import {
  insertionPlace,
  legalSlides,
  placeAfterSlide,
  reversed,
  slidesOf,
  type Slide,
} from "../../model/labyrinth/slides.js";
import type { State } from "../../model/labyrinth/state.js";
import { OPEN_SIDES } from "../../model/labyrinth/tiles.js";
import { targetOdds, type TargetGuess } from "./target-guess.js";

/** The cost of letting the next player reach its target. Being sure to reach ours is worth 1. */
const RIVAL_TARGET_COST = 4;
/** The cost of each tile of distance from the target. It only breaks near ties. */
const DISTANCE_COST = 0.005;
/** Bounds a turn's work, in tiles looked at. Up to about 15 by 15, every push is weighed. */
const MAX_TILES_VISITED = 4_000_000;

/** The spare of our next turn is not known yet. A corner is the commonest tile. */
const LATER_TURNS = turnsOf("└");

interface Option {
  readonly push: Push;
  readonly cells: readonly number[];
}

interface LaterSlide {
  readonly slide: Slide;
  /** For each cell, the one that its tile was on before the slide. */
  readonly origins: readonly number[];
}

const withOrigins = (maze: Maze, slide: Slide): LaterSlide => {
  const back = reversed(slide);
  const originOf = (cell: number): number =>
    cellOf(maze, placeAfterSlide(maze, back, placeOf(maze, cell)));
  return { slide, origins: maze.sides.map((_, cell) => originOf(cell)) };
};

/** For each way that the spare may lie, the cells that are linked to `start` after the slide. */
const floodsAfter = (
  maze: Maze,
  slide: Slide,
  turns: readonly SpareTurn[],
  start: Coordinate,
): readonly (readonly number[])[] => {
  // Mostly not even a crossing would be reached, and then the spare's shape makes no difference.
  const widest = floodAfter(maze, slide, OPEN_SIDES["┼"], start);
  const spareMatters = widest.includes(cellOf(maze, insertionPlace(maze, slide)));
  return turns.map(({ inserted }) =>
    spareMatters ? floodAfter(maze, slide, inserted, start) : widest,
  );
};

/** For each cell, the share of our next turn's pushes after which it could walk to `aim`. */
const chancesOfReaching = (
  maze: Maze,
  slides: readonly LaterSlide[],
  aim: Coordinate,
): readonly number[] => {
  const shares = maze.sides.map(() => 0);
  const share = 1 / (slides.length * LATER_TURNS.length);
  for (const { slide, origins } of slides)
    for (const reached of floodsAfter(maze, slide, LATER_TURNS, aim))
      for (let at = 1; at < reached.length; at++) shares[origins[reached[at]]] += share;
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
  const turns = turnsOf(state.board.connectors[exit["row#"]][exit["column#"]]);
  const start = placeAfterSlide(next, slide, from);
  const cells: number[] = [];
  const isListed = next.sides.map(() => false);
  for (const reply of legalSlides(next, slide))
    for (const reached of floodsAfter(next, reply, turns, placeAfterSlide(next, reply, start)))
      for (let at = 1; at < reached.length; at++) {
        if (!isListed[reached[at]]) cells.push(reached[at]);
        isListed[reached[at]] = true;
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
  const later = slidesOf(maze).map((slide) => withOrigins(maze, slide));
  const tilesPerOption = later.length * LATER_TURNS.length * maze.sides.length;
  const affordable = Math.ceil(MAX_TILES_VISITED / tilesPerOption);
  const distanceCosts = placesOf(maze).map(
    (place) => DISTANCE_COST * Math.sqrt(squaredDistance(place, aim)),
  );

  let best = -Infinity;
  let answer: readonly [TargetGuess | null, Choice] = [null, "PASS"];
  for (const { push, cells } of options.slice(0, affordable)) {
    const next = afterPush(maze, push);
    const chances = chancesOfReaching(next, later, aim);
    // What the rival could do only ever lowers a move's value.
    if (cells.every((cell) => chances[cell] - distanceCosts[cell] <= best)) continue;
    const offered = rival ? rivalDestinations(state, next, push, rival.current) : [];
    const rivalChance = offered.reduce((sum, cell) => sum + odds[cell], 0);
    for (const cell of cells) {
      const value = chances[cell] - RIVAL_TARGET_COST * rivalChance - distanceCosts[cell];
      if (value <= best) continue;
      best = value;
      answer = [
        rival ? { about: rival.color, odds, offered } : null,
        [...push.slide, push.degree, placeOf(maze, cell)],
      ];
    }
  }
  return answer;
};
