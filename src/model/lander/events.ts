import { canStop, fuelOf } from "./instruments.js";
import type { World } from "./world.js";

/** The moments worth rewinding to. */
export const events = (before: World, after: World): readonly string[] => {
  if (after.outcome !== null) {
    if (before.outcome !== null) return [];
    const { outcome } = after;
    if (outcome.result === "landed") return ["Landed"];
    return [`${outcome.result === "lost" ? "Lost" : "Crashed"}: ${outcome.reason}`];
  }
  if (before.burned === 0 && after.burned > 0) return ["First burn"];
  if (fuelOf(after) === 0 && fuelOf(before) !== 0) return ["Out of fuel"];
  return !canStop(after) && canStop(before) ? ["No room left to stop"] : [];
};
