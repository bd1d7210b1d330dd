import { censusOf, type World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";

const ROBOTS = 6;
/** Without a win, each frozen Robot earns an equal share of these. */
const POINTS_FOR_FREEZING = 40;

export const catchAll: TaskParts<World, { readonly frozen: number; readonly battery: number }> = {
  id: "arena/catch",
  title: "Catch the robots",
  goal: `You are the Player, and see the whole arena. Have all ${ROBOTS} Robots frozen at once within 60 seconds, before your battery runs out.`,
  hint: "Choose your target afresh on every tick: the nearest Robot that is still moving, or the station if the battery is low.",
  role: "player",
  ticks: 3600,
  scenario: { robots: ROBOTS, homeBases: 0, obstacles: 3 },
  tally: { frozen: 0, battery: 100 },
  step: (_, { entities, battery }) => ({ frozen: censusOf(entities).frozen, battery }),
  done: (_, { outcome }) =>
    outcome !== null && `The game was ${outcome.result}: ${outcome.reason}.`,
  score: ({ frozen }, { outcome, entities }) =>
    outcome?.result === "won"
      ? 100
      : (POINTS_FOR_FREEZING * frozen) / Math.max(1, censusOf(entities).robots),
};
