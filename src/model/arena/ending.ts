import type { Entity } from "./entity.js";
import { censusOf, type Outcome } from "./world.js";

/** How a game with a Player stands, once a tick's contacts and battery are settled. */
export const outcomeOf = (entities: readonly Entity[], battery: number): Outcome | null => {
  const { robots, frozen, superBots } = censusOf(entities);
  if (robots === 0 && superBots > 0)
    return { result: "lost", reason: "every Robot became a SuperBot" };
  if (robots > 0 && frozen === robots) return { result: "won", reason: "every Robot is frozen" };
  return battery === 0 ? { result: "lost", reason: "the battery is empty" } : null;
};
