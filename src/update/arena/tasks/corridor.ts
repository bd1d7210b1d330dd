import { lineBetween } from "../../../model/arena/geometry.js";
import type { Point } from "../../../model/maths.js";
import type { Dice } from "../../../model/random.js";
import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { twinStarters } from "../../../model/twin-starters.js";
import { endingIfTouching, scenarioFromDice, robotIn } from "./lone-robot.js";

const STRETCH = 128;
const HALF_WIDTH = 55;
const [START, FINISH] = [40, 940];

/** The corridor's middle line. It is level at first, and then climbs or falls in every stretch. */
const middleLine = (dice: Dice): Point[] => {
  const line = [0, STRETCH].map((x) => ({ x, y: 384 }));
  while (line.length <= 8) {
    const { x, y } = line[line.length - 1];
    const fall = dice.pick([-1, 1]) * dice.integer(60, 100);
    line.push({ x: x + STRETCH, y: Math.abs(y + fall - 384) > 300 ? y - fall : y + fall });
  }
  return line;
};

export const corridor: TaskParts<World, { readonly percentDone: number }> = {
  id: "arena/corridor",
  title: "Keep to the middle",
  goal: "Drive to the far end of the winding corridor in 10 seconds, without touching its walls.",
  hint: "Steer in proportion to the error. The difference between the two readings says which way the middle is, and how far. Multiply it by a small number to get the turn.",
  role: "robot",
  ticks: 600,
  scenario: scenarioFromDice((dice) => {
    const line = middleLine(dice);
    const walls = [-HALF_WIDTH, HALF_WIDTH].flatMap((offset) => {
      const side = line.map(({ x, y }) => ({ x, y: y + offset }));
      return side.slice(1).map((corner, index) => lineBetween(side[index], corner));
    });
    return { walls, entities: [{ type: "robot", x: START, y: line[0].y }] };
  }),
  tally: { percentDone: 0 },
  step: ({ percentDone }, world, seat) => {
    const now = (100 * (robotIn(world, seat).x - START)) / (FINISH - START);
    return { percentDone: Math.min(100, Math.max(percentDone, now)) };
  },
  done: ({ percentDone }, world, seat) =>
    percentDone === 100 ? "The robot reached the far end." : endingIfTouching(world, seat),
  score: ({ percentDone }) => percentDone,
  ...twinStarters(
    `
// How many degrees to turn for each unit of error. With 0, the robot never turns.
const GAIN = 0;

export function act({ readings, proximityRange, topSpeed }: Observation): Action {
  // A sensor that reads -1 has at least the whole range clear.
  const left = readings.left < 0 ? proximityRange : readings.left;
  const error = left - 40; // This looks at one wall only. Is that where the middle is?
  return { turn: GAIN * error, speed: topSpeed };
}
`,
    `
# How many degrees to turn for each unit of error. With 0, the robot never turns.
GAIN = 0


def act(observation: Observation) -> Action:
    left = observation["readings"]["left"]
    if left < 0:  # A sensor that reads -1 has at least the whole range clear.
        left = observation["proximityRange"]
    error = left - 40  # This looks at one wall only. Is that where the middle is?
    return {"turn": GAIN * error, "speed": observation["topSpeed"]}
`,
  ),
};
