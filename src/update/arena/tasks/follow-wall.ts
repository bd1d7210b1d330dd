import { directionOf, headingOf } from "../../../model/arena/entity.js";
import { lineBetween } from "../../../model/arena/geometry.js";
import { distanceToSegment } from "../../../model/kernel/index.js";
import type { Point } from "../../../model/maths.js";
import { shortestTurn } from "../../../model/turning.js";
import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { twinStarters } from "../../../model/twin-starters.js";
import { endingIfTouching, scenarioFromDice, FOLLOWING_VIEW, robotIn } from "./lone-robot.js";

const CENTRE = { x: 512, y: 384 };
const CORNERS = 10;
const MOST_GAP = 50;

interface Tally {
  /** How far round the island it has gone, clockwise, less how far it has gone back. */
  readonly degrees: number;
  readonly gap: number;
  readonly last: Point;
}

const fromCentre = (bearing: number, distance: number): Point => {
  const { x, y } = directionOf(bearing);
  return { x: Math.round(CENTRE.x + x * distance), y: Math.round(CENTRE.y + y * distance) };
};

const bearingOf = ({ x, y }: Point): number => headingOf({ hx: x - CENTRE.x, hy: y - CENTRE.y });

const tallyAt = (degrees: number, world: World, seat: number): Tally => {
  const { x, y, radius } = robotIn(world, seat);
  const distances = (world.settings.walls ?? []).map((wall) => distanceToSegment({ x, y }, wall));
  return { degrees, gap: Math.min(world.settings.width, ...distances) - radius, last: { x, y } };
};

export const FOLLOWER_STARTERS = twinStarters(
  `
// Half of following a wall on the right: this robot steers away from the wall when it is
// too close. What should it do when it is too far, or the wall ends, or another is ahead?
export function act({ readings, topSpeed, maxTurn }: Observation): Action {
  const isTooClose = readings.right >= 0 && readings.right < 10;
  return { turn: isTooClose ? -maxTurn / 3 : 0, speed: topSpeed };
}
`,
  `

# Half of following a wall on the right: this robot steers away from the wall when it is
# too close. What should it do when it is too far, or the wall ends, or another is ahead?
def act(observation: Observation) -> Action:
    is_too_close = 0 <= observation["readings"]["right"] < 10
    turn = -observation["maxTurn"] / 3 if is_too_close else 0
    return {"turn": turn, "speed": observation["topSpeed"]}
`,
);

export const followWall: TaskParts<World, Tally> = {
  id: "arena/follow-wall",
  title: "Follow a wall",
  goal: `Go once round the island in 20 seconds. Stay within ${MOST_GAP} of its wall, and never touch it.`,
  hint: "Choose a reading for the right sensor to hold, such as 30. Turn right when it reads more, or nothing, and left when it reads less. Slow down in sharp turns.",
  role: "robot",
  ticks: 1200,
  scenario: scenarioFromDice((dice) => {
    // The corners are capes and bays in turn, so that no circle follows the shore.
    const distances = Array.from({ length: CORNERS }, (_, index) =>
      index % 2 === 0 ? dice.integer(210, 260) : dice.integer(110, 170),
    );
    const first = dice.integer(0, 359);
    const corners = distances.map((each, index) =>
      fromCentre(first + (360 * index) / CORNERS, each),
    );
    return {
      fieldOfView: FOLLOWING_VIEW,
      walls: corners.map((corner, index) => lineBetween(corner, corners[(index + 1) % CORNERS])),
      entities: [{ type: "robot", ...fromCentre(first, distances[0] + 30), heading: first + 110 }],
    };
  }),
  tally: (world, seat) => tallyAt(0, world, seat),
  step: ({ degrees, last }, world, seat) =>
    tallyAt(degrees + shortestTurn(bearingOf(last), bearingOf(robotIn(world, seat))), world, seat),
  done: ({ degrees, gap }, world, seat) => {
    if (Math.abs(degrees) >= 360) return "The robot went all the way round.";
    return gap > MOST_GAP
      ? `The robot strayed more than ${MOST_GAP} from the wall.`
      : endingIfTouching(world, seat);
  },
  score: ({ degrees }) => Math.min(100, Math.abs(degrees) / 3.6),
  ...FOLLOWER_STARTERS,
};
