import { isCalling } from "../../../model/arena/entity.js";
import { distress } from "../../../model/arena/sensors.js";
import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { twinStarters } from "../../../model/twin-starters.js";
import { endingIfTouching, scenarioFromDice, robotIn } from "./lone-robot.js";

const POINTS_FOR_HEARING = 20;

export const rescue: TaskParts<World, { readonly heard: boolean; readonly thawed: boolean }> = {
  id: "arena/rescue",
  title: "Answer a distress call",
  goal: "A Robot is frozen somewhere. Find it and run into it within 40 seconds, without touching a wall.",
  hint: "Use two behaviours, and let the distress sensor choose between them. While it reads 0, wander and avoid. When it reads 1 the caller is within sight of the proximity sensors, so turn on the spot until they see it, and then steer towards it.",
  role: "robot",
  ticks: 2400,
  // The caller is far from every wall, so that no wall is in sight from where its call is heard.
  scenario: scenarioFromDice((dice) => ({
    width: 880,
    height: 720,
    proximityRange: 115,
    distressRange: 130,
    entities: [
      { type: "robot", x: 125, y: 125, heading: dice.pick([0, 90]) + dice.integer(-4, 4) },
      { type: "robot", x: dice.integer(265, 615), y: dice.integer(265, 455), frozen: true },
    ],
  })),
  tally: { heard: false, thawed: false },
  step: ({ heard }, world, seat) => ({
    heard: heard || distress(world, robotIn(world, seat)) === 1,
    thawed: !world.entities.some(isCalling),
  }),
  done: ({ thawed }, world, seat) =>
    thawed ? "The frozen Robot is free." : endingIfTouching(world, seat),
  score: ({ heard, thawed }) => (thawed ? 100 : heard ? POINTS_FOR_HEARING : 0),
  ...twinStarters(
    `
export function act({ readings, topSpeed }: Observation): Action {
  // The distress sensor reads 1 near a frozen Robot, but does not say which way that is.
  if (readings.distress === 1) return { turn: 0, speed: 0 }; // Look for it here.
  return { turn: 0, speed: topSpeed }; // Search here, and mind the walls.
}
`,
    `

def act(observation: Observation) -> Action:
    # The distress sensor reads 1 near a frozen Robot, but does not say which way that is.
    if observation["readings"]["distress"] == 1:
        return {"turn": 0, "speed": 0}  # Look for it here.
    return {"turn": 0, "speed": observation["topSpeed"]}  # Search here, and mind the walls.
`,
  ),
};
