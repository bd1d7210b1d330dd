import { isIn, type World } from "./world.js";

/** People count from 1. The same number is on the player's avatar, home and goal. */
export const playerName = (seat: number): string => `Player ${seat + 1}`;

export const events = (before: World, after: World): readonly string[] => {
  if (before.phase.type !== "chosen") return [];
  const name = playerName(before.seat);
  const player = after.plmt[before.seat];
  if (!isIn(player)) return [`${name} is removed`];
  if (player.treasures > before.plmt[before.seat].treasures) return [`${name} collects a treasure`];
  return "ending" in after.phase && after.phase.ending === "home" ? [`${name} is home`] : [];
};
