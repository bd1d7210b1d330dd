import { crosses, lineBetween } from "../../../model/arena/geometry.js";
import type { World } from "../../../model/arena/world.js";
import { distance, type Point } from "../../../model/maths.js";
import type { TaskParts } from "../../../model/task.js";
import { FOLLOWER_STARTERS } from "./follow-wall.js";
import { endingIfTouching, scenarioFromDice, FOLLOWING_VIEW, robotIn } from "./lone-robot.js";

const [COLUMNS, ROWS, CELL] = [5, 4, 128];
const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: ((index % COLUMNS) + 0.5) * CELL,
  y: (Math.floor(index / COLUMNS) + 0.5) * CELL,
}));
const EXIT = CELLS.length - 1;
/** The most that a robot earns for getting part of the way. */
const POINTS_FOR_PROGRESS = 60;

interface Tally {
  /** The fewest cells that have lain between the robot and the station, by the way through. */
  readonly cellsLeft: number;
  /** For each cell, how many lie between it and the station. */
  readonly fromCell: readonly number[];
}

const cellAt = ({ x, y }: Point): number => Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);

const stepsToExit = ({ settings: { walls = [] } }: World): number[] => {
  const isJoined = (a: Point, b: Point): boolean =>
    distance(a, b) === CELL && !walls.some((wall) => crosses(lineBetween(a, b), wall));
  const steps = new Map([[EXIT, 0]]);
  for (const [cell, count] of steps)
    for (const [next, centre] of CELLS.entries())
      if (!steps.has(next) && isJoined(CELLS[cell], centre)) steps.set(next, count + 1);
  return CELLS.map((_, cell) => steps.get(cell) ?? CELLS.length);
};

export const maze: TaskParts<World, Tally> = {
  id: "arena/maze",
  title: "Solve a maze",
  goal: "Find the way to the station in the far corner within 40 seconds, without touching a wall.",
  hint: "A robot needs no map. Every wall here is joined to the outside, so one that keeps following the wall on its right passes through every cell. It has to swing wide round the end of a wall, since the sensors lose sight of it there, and turn left out of a dead end.",
  role: "robot",
  ticks: 2400,
  scenario: scenarioFromDice((dice) => ({
    width: COLUMNS * CELL,
    height: ROWS * CELL,
    maze: true,
    corridorWidth: CELL,
    fieldOfView: FOLLOWING_VIEW,
    entities: [
      { type: "robot", ...CELLS[0], heading: 90 * dice.integer(0, 3) },
      { type: "rechargeStation", ...CELLS[EXIT] },
    ],
  })),
  tally: (world) => {
    const fromCell = stepsToExit(world);
    return { cellsLeft: fromCell[0], fromCell };
  },
  step: (tally, world, seat) => {
    const cellsLeft = tally.fromCell[cellAt(robotIn(world, seat))];
    return cellsLeft < tally.cellsLeft ? { ...tally, cellsLeft } : tally;
  },
  done: ({ cellsLeft }, world, seat) =>
    cellsLeft === 0 ? "The robot reached the station's corner." : endingIfTouching(world, seat),
  score: ({ cellsLeft, fromCell }) =>
    cellsLeft === 0 ? 100 : POINTS_FOR_PROGRESS * (1 - cellsLeft / fromCell[0]),
  ...FOLLOWER_STARTERS,
};
