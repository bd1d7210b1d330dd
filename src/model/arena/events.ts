import { TYPE_TABLE } from "./entity-types.js";
import { nameOf, type Entity } from "./entity.js";
import type { World } from "./world.js";

const describeChange = (before: Entity, after: Entity): string | null => {
  if (after.type !== before.type)
    return `${nameOf(before)} becomes a ${TYPE_TABLE[after.type].name}`;
  if (after.frozen === before.frozen) return null;
  return `${nameOf(after)} ${after.frozen ? "freezes" : "thaws"}`;
};

/** The freezes, thaws, promotions, bumps and recharges of one tick. All come from its contacts. */
export const events = (before: World, after: World): readonly string[] => {
  if (after.contacts.length === 0) return [];
  const found = new Set<string | null>();
  for (const { a, b } of after.contacts) {
    if (b === "wall") continue;
    found.add(describeChange(before.entities[a], after.entities[a]));
    found.add(describeChange(before.entities[b], after.entities[b]));
    const types = [before.entities[a].type, before.entities[b].type];
    if (!types.includes("player")) continue;
    const effects = types.map((type) => TYPE_TABLE[type].onPlayer);
    if (effects.includes("recharge")) found.add("Player recharges");
    if (effects.includes("bump") && before.player.feeFreeFor === 0)
      found.add("Player bumps an obstacle");
  }
  return [...found].filter((event) => event !== null);
};
