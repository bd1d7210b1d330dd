import { gapToEdges } from "../../../model/arena/geometry.js";
import { clamp } from "../../../model/maths.js";
import { rounded } from "../../../model/words.js";
import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { twinStarters } from "../../../model/twin-starters.js";
import { endingIfTouching, scenarioFromDice, robotIn, ticksStillAfter } from "./lone-robot.js";

const TARGET_GAP = 40;
/** A miss of up to the first gets full marks, and one of the second or more gets none. */
const [GOOD_MISS, BAD_MISS] = [2, 8];
const STOP_TICKS = 180;

export const noise: TaskParts<World, { readonly gap: number; readonly ticksStill: number }> = {
  id: "arena/noise",
  title: "See through noise",
  goal: `The proximity sensors are noisy. Stop ${TARGET_GAP} from the wall ahead, give or take ${GOOD_MISS}, within 20 seconds. Standing still for 3 seconds is your answer.`,
  hint: "One reading is often 15 out, but the errors fall on both sides. The mean of a hundred readings is ten times better. The robot cannot reverse, so measure before you get too close.",
  role: "robot",
  ticks: 1200,
  // The wall is in range from the start, since the tick in which it came into range would be exact.
  scenario: scenarioFromDice((dice) => ({
    proximityRange: 300,
    proximityNoise: 15,
    entities: [{ type: "robot", x: dice.integer(780, 900), y: 384 }],
  })),
  tally: (world, seat) => ({
    gap: gapToEdges(robotIn(world, seat), world.settings),
    ticksStill: 0,
  }),
  step: ({ ticksStill }, world, seat) => {
    const self = robotIn(world, seat);
    return { gap: gapToEdges(self, world.settings), ticksStill: ticksStillAfter(ticksStill, self) };
  },
  done: ({ gap, ticksStill }, world, seat) =>
    ticksStill >= STOP_TICKS
      ? `The robot stopped ${rounded(gap, 1)} from the wall.`
      : endingIfTouching(world, seat),
  score: ({ gap, ticksStill }) =>
    ticksStill < STOP_TICKS
      ? 0
      : 100 * clamp((BAD_MISS - Math.abs(gap - TARGET_GAP)) / (BAD_MISS - GOOD_MISS), 0, 1),
  ...twinStarters(
    `
let hasArrived = false; // A controller's own variables are its memory.

// Believes every reading, and so stops at the first one that happens to be low.
export function act({ readings }: Observation): Action {
  if (readings.left <= 40) hasArrived = true;
  return { turn: 0, speed: hasArrived ? 0 : 1 };
}
`,
    `
has_arrived = False  # A controller's own variables are its memory.


# Believes every reading, and so stops at the first one that happens to be low.
def act(observation: Observation) -> Action:
    global has_arrived
    if observation["readings"]["left"] <= 40:
        has_arrived = True
    return {"turn": 0, "speed": 0 if has_arrived else 1}
`,
  ),
};
