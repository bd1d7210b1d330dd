import type { World } from "../../../model/arena/world.js";
import type { Point } from "../../../model/maths.js";
import type { TaskParts } from "../../../model/task.js";
import { endingIfTouching, robotIn } from "./lone-robot.js";

/** The side of the squares that are drawn on the floor. */
const SQUARE = 64;
const SQUARES = 50;

interface Tally {
  /** How many it has visited, besides the one that it started on. */
  readonly squares: number;
  readonly visited: readonly string[];
}

const squareAt = ({ x, y }: Point): string => `${Math.floor(x / SQUARE)},${Math.floor(y / SQUARE)}`;

export const avoid: TaskParts<World, Tally> = {
  id: "arena/avoid",
  title: "Avoid obstacles",
  goal: `Drive onto ${SQUARES} new squares of the floor in 30 seconds, without touching anything.`,
  hint: "Turn away from the side that reads less, and slow down as the gap closes. If the robot shivers in a corner, make it keep turning the same way until both sensors are clear.",
  role: "robot",
  ticks: 1800,
  scenario: { players: 0, robots: 1, homeBases: 0, stations: 0, obstacles: 10 },
  tally: (world, seat) => ({ squares: 0, visited: [squareAt(robotIn(world, seat))] }),
  step: (tally, world, seat) => {
    const square = squareAt(robotIn(world, seat));
    return tally.visited.includes(square)
      ? tally
      : { squares: tally.squares + 1, visited: [...tally.visited, square] };
  },
  done: ({ squares }, world, seat) =>
    squares >= SQUARES
      ? `The robot visited ${SQUARES} new squares.`
      : endingIfTouching(world, seat),
  score: ({ squares }) => (100 * squares) / SQUARES,
};
