/** Small tasks of a teacher's own, and controllers whose scores on them are plain to see. */

/** The score is the distance that a robot covers in ten ticks, times ten: 100 at a speed of 1. */
export const sprint = ({ goal = "Go far.", width = 800, more = "" } = {}) => `\
import { defineTask } from "tickfold";
import { arena } from "tickfold/arena";
export default defineTask(arena, {
  goal: ${JSON.stringify(goal)},
  scenario: (seed) => ({ width: ${width}, entities: [{ type: "robot", x: 99 + (seed % 9), y: 99, heading: 0 }] }),
  role: "robot",
  ticks: 10,
  tally: { distance: 0 },
  step: ({ distance }, world) => ({ distance: distance + world.entities[0].speed }),
  score: ({ distance }) => 10 * distance,
  ${more}
});
`;

export const inJavaScript = (speed) => `export const act = () => ({ turn: 0, speed: ${speed} });\n`;
export const inPython = (speed) => `def act(seen):\n    return {"turn": 0, "speed": ${speed}}\n`;

/** It goes wrong on line 11, in the third tick. */
export const MISTAKEN = sprint({ more: "done: (_, world) => world.tick > 2 && world.robots[0]," });
