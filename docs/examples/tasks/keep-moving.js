import { defineTask } from "tickfold";
import { arena, touch } from "tickfold/arena";

export default defineTask(arena, {
  goal: "Keep moving for 20 seconds without touching anything.",
  scenario: { entities: [{ type: "robot", x: 200, y: 200 }] },
  role: "robot",
  ticks: 1200,
  tally: { distance: 0, bumps: 0 },
  step: ({ distance, bumps }, world) => ({
    distance: distance + world.entities[0].speed,
    bumps: bumps + touch(world, 0),
  }),
  done: ({ bumps }) => bumps > 0 && "The robot touched something.",
  score: ({ distance }) => Math.min(100, distance / 30),
});
