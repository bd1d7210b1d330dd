/** What a contact does to a Robot, besides the bounce. Types and states are the tick's first. */
import { amended, isRobot, type Entity } from "../../model/arena/entity.js";
import type { EntityType } from "../../model/arena/scenario.js";
import type { Contact, World } from "../../model/arena/world.js";

/** Weakest first: within one tick, promotion beats freezing and freezing beats thawing. */
const FATES = ["thawed", "frozen", "promoted"] as const;
type Fate = (typeof FATES)[number];

const fateOf = (self: Entity, other: Entity): Fate | null => {
  if (self.type !== "robot") return null;
  if (other.type === "homeBase") return "promoted";
  if (other.type === "player") return "frozen";
  return self.frozen && isRobot(other) && !other.frozen ? "thawed" : null;
};

const befallen = (robot: Entity, fate: Fate, speed: number): Entity => {
  switch (fate) {
    case "thawed":
      return amended(robot, { frozen: false, speed });
    case "frozen":
      return amended(robot, { frozen: true, speed: 0, turn: 0 });
    case "promoted":
      return amended(robot, { type: "superBot", frozen: false, speed });
  }
};

/** Replaces each Robot in `moved` that these contacts thaw, freeze or promote. */
export const changeRobots = (world: World, moved: Entity[], contacts: readonly Contact[]): void => {
  const fates: { readonly id: number; readonly fate: Fate }[] = [];
  const note = (id: number, other: number): void => {
    const fate = fateOf(world.entities[id], world.entities[other]);
    if (fate !== null) fates.push({ id, fate });
  };
  for (const { a, b } of contacts)
    if (b !== "wall") {
      note(a, b);
      note(b, a);
    }
  fates.sort((p, q) => FATES.indexOf(p.fate) - FATES.indexOf(q.fate));
  for (const { id, fate } of fates)
    moved[id] = befallen(moved[id], fate, world.settings.robotSpeed);
};

/** The types of the bodies that one body met. */
export const metBy = (world: World, id: number, contacts: readonly Contact[]): EntityType[] =>
  contacts.flatMap(({ a, b }) =>
    b === "wall" || (a !== id && b !== id) ? [] : [world.entities[a === id ? b : a].type],
  );
