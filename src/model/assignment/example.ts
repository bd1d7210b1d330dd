/** The working assignment that `tickfold init assignment` writes. */
import type { Files } from "../controllers/project.js";

const ASSIGNMENT = `{
  "title": "Lab 1",
  "tasks": [
    { "task": "arena/avoid", "points": 10, "seeds": "1..3", "file": "avoid" },
    { "task": "./park-task.js", "points": 10, "seeds": "1..3", "file": "park" },
    { "task": "./secret-task.js", "points": 5, "seeds": "101..103", "file": "park", "full": 90, "hidden": true }
  ]
}
`;

const PUBLIC_TASK = `import { defineTask } from "tickfold";
import { arena, touch } from "tickfold/arena";

const WIDTH = 800;

export default defineTask(arena, {
  title: "Park",
  goal: "Drive up to the wall ahead, and stop within 10 units of it without touching it.",
  hint: "A proximity sensor reads -1 until something is in range. Slow down as its reading falls.",
  // What students find in the editor. Without these, they get the role's own starters.
  starter: "export function act({ readings }) {\\n  return { turn: 0, speed: 2 };\\n}\\n",
  pythonStarter: 'def act(observation):\\n    return {"turn": 0, "speed": 2}\\n',
  // The seed picks where the robot starts, so that counting ticks will not do.
  scenario: (seed) => ({
    width: WIDTH,
    height: 400,
    entities: [{ type: "robot", x: 100 + ((seed * 137) % 400), y: 200, heading: 0 }],
  }),
  role: "robot",
  ticks: 400,
  // The tally is what the task keeps count of. step gives the new one after each tick.
  tally: { gap: WIDTH, touched: false },
  step: (tally, world) => {
    const [robot] = world.entities;
    return { gap: WIDTH - robot.x - robot.radius, touched: touch(world, 0) === 1 };
  },
  done: ({ touched }) => touched && "The robot touched a wall.",
  score: ({ gap, touched }) => (touched ? 0 : Math.max(0, Math.min(100, 120 - 2 * gap))),
});
`;

const HIDDEN_TASK = `// Students never see this file. It is the same job, facing another way and with shorter sensors.
import { defineTask } from "tickfold";
import { arena, touch } from "tickfold/arena";

export default defineTask(arena, {
  goal: "Park at the top wall, with sensors that reach only 30 units.",
  scenario: (seed) => ({
    proximityRange: 30,
    entities: [{ type: "robot", x: 500, y: 200 + ((seed * 61) % 300), heading: 270 }],
  }),
  role: "robot",
  ticks: 400,
  tally: { gap: 500, touched: false },
  step: (tally, world) => {
    const [robot] = world.entities;
    return { gap: robot.y - robot.radius, touched: touch(world, 0) === 1 };
  },
  done: ({ touched }) => touched,
  score: ({ gap, touched }) => (touched ? 0 : Math.max(0, Math.min(100, 120 - 2 * gap))),
});
`;

const AVOID_IN_PYTHON = `turning = 0


def act(observation):
    global turning
    left, right = observation["readings"]["left"], observation["readings"]["right"]
    if not any(0 <= reading < 40 for reading in (left, right)):
        turning = 0
        return {"turn": 0, "speed": observation["topSpeed"]}
    if turning == 0:
        turning = 6 if right < 0 or 0 <= left < right else -6
    return {"turn": turning, "speed": 0}
`;

const PARK_IN_PYTHON = `def act(observation):
    gap = observation["readings"]["left"]
    if gap < 0:
        return {"turn": 0, "speed": observation["topSpeed"]}
    return {"turn": 0, "speed": max(0, (gap - 6) / 5)}
`;

const AVOID_IN_JAVASCRIPT = `export function act({ readings: { left, right } }) {
  return left < 0 && right < 0 ? { turn: 0, speed: 2 } : { turn: 6, speed: 0.5 };
}
`;

const PARK_IN_JAVASCRIPT = `export function act({ readings, topSpeed }) {
  const isNear = readings.left >= 0 && readings.left < 25;
  return { turn: 0, speed: isNear ? 0 : topSpeed };
}
`;

const PARK_WITH_A_MISTAKE = `def act(observation):
    gap = observation["readings"]["left"]
    print("the gap is", gap)
    if gap >= 0:
        return {"turn": 0, "speed": gap / observation["top_speed"]}
    return {"turn": 0, "speed": 3}
`;

/** Texts by their paths, which may have folders in them. The assignment's own file comes first. */
export const exampleAssignmentFiles = (): Files => ({
  "assignment.json": ASSIGNMENT,
  "park-task.js": PUBLIC_TASK,
  "secret-task.js": HIDDEN_TASK,
  "submissions/student-a/avoid.py": AVOID_IN_PYTHON,
  "submissions/student-a/park.py": PARK_IN_PYTHON,
  "submissions/student-b/avoid.js": AVOID_IN_JAVASCRIPT,
  "submissions/student-b/park.js": PARK_IN_JAVASCRIPT,
  "submissions/student-c/park.py": PARK_WITH_A_MISTAKE,
});
