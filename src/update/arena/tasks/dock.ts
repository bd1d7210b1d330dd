import { entityType } from "../../../model/arena/sensors.js";
import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { twinStarters } from "../../../model/twin-starters.js";
import { endingIfTouching, scenarioFromDice, robotIn, ticksStillAfter } from "./lone-robot.js";

const STOP_TICKS = 120;
const SPACING = 190;

interface Tally {
  readonly ticksStill: number;
  /** What the type sensor reads. */
  readonly beside: string;
}

const isDocked = ({ ticksStill, beside }: Tally): boolean =>
  ticksStill >= STOP_TICKS && beside === "rechargeStation";

export const dock: TaskParts<World, Tally> = {
  id: "arena/dock",
  title: "Find the station",
  goal: "Find the recharge station in 40 seconds, and stand still beside it for 2. Touching anything, or standing that long anywhere else, ends the run.",
  hint: 'To the proximity sensors a station is one more obstacle. The type sensor tells them apart: wander as in Avoid obstacles, and stop only when entityType is "rechargeStation".',
  role: "robot",
  ticks: 2400,
  scenario: scenarioFromDice((dice) => {
    const places = [1, 2].flatMap((row) =>
      [2, 3].map((column) => ({
        x: column * SPACING + dice.integer(-25, 25),
        y: row * SPACING + dice.integer(-25, 25),
      })),
    );
    const [station, ...obstacles] = dice.shuffle(places);
    return {
      width: 4 * SPACING,
      height: 3 * SPACING,
      entities: [
        { type: "robot", x: 150, y: dice.integer(150, 420), heading: dice.integer(90, 270) },
        { type: "rechargeStation", ...station },
        ...obstacles.map((place) => ({ type: "obstacle" as const, ...place })),
      ],
    };
  }),
  tally: { ticksStill: 0, beside: "none" },
  step: ({ ticksStill }, world, seat) => {
    const self = robotIn(world, seat);
    return { ticksStill: ticksStillAfter(ticksStill, self), beside: entityType(world, self) };
  },
  done: (tally, world, seat) => {
    if (tally.ticksStill < STOP_TICKS) return endingIfTouching(world, seat);
    return isDocked(tally)
      ? "The robot stopped beside the station."
      : `The robot stopped where its type sensor read “${tally.beside}”.`;
  },
  score: (tally) => (isDocked(tally) ? 100 : 0),
  ...twinStarters(
    `
// The type sensor names the nearest thing in any direction, or reads "none".
// This robot stops beside the first thing that it finds, whatever that is.
export function act({ readings, topSpeed }: Observation): Action {
  if (readings.entityType !== "none") return { turn: 0, speed: 0 };
  return { turn: 0, speed: topSpeed };
}
`,
    `

# The type sensor names the nearest thing in any direction, or reads "none".
# This robot stops beside the first thing that it finds, whatever that is.
def act(observation: Observation) -> Action:
    if observation["readings"]["entityType"] != "none":
        return {"turn": 0, "speed": 0}
    return {"turn": 0, "speed": observation["topSpeed"]}
`,
  ),
};
