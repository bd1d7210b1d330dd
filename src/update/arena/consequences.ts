/** What a contact does besides the bounce. It goes by what each body was when the tick began. */
import {
  TYPE_TABLE,
  type EffectOnPlayer,
  type EffectOnRobot,
} from "../../model/arena/entity-types.js";
import { withChanges, type Entity } from "../../model/arena/entity.js";
import type { Contact, World } from "../../model/arena/world.js";

/** Within one tick, promotion beats freezing and freezing beats thawing. */
const STRENGTH: Readonly<Record<EffectOnRobot, number>> = { thaw: 1, freeze: 2, promote: 3 };

/** A thaw needs a frozen Robot, and another that is moving. */
const effectOn = (self: Entity, other: Entity): EffectOnRobot | null => {
  if (self.type !== "robot") return null;
  const effect = TYPE_TABLE[other.type].onRobot;
  return effect === "thaw" && (!self.frozen || other.frozen) ? null : effect;
};

const applyEffect = (robot: Entity, effect: EffectOnRobot, speed: number): Entity => {
  switch (effect) {
    case "thaw":
      return withChanges(robot, { frozen: false, speed });
    case "freeze":
      return withChanges(robot, { frozen: true, speed: 0, turn: 0 });
    case "promote":
      return withChanges(robot, { type: "superBot", frozen: false, speed });
  }
};

/** Replaces each Robot in `moved` that these contacts thaw, freeze or promote. */
export const changeRobots = (world: World, moved: Entity[], contacts: readonly Contact[]): void => {
  const changes: { readonly id: number; readonly effect: EffectOnRobot }[] = [];
  const addChange = (id: number, other: number): void => {
    const effect = effectOn(world.entities[id], world.entities[other]);
    if (effect !== null) changes.push({ id, effect });
  };
  for (const { a, b } of contacts)
    if (b !== "wall") {
      addChange(a, b);
      addChange(b, a);
    }
  changes.sort((p, q) => STRENGTH[p.effect] - STRENGTH[q.effect]);
  for (const { id, effect } of changes)
    moved[id] = applyEffect(moved[id], effect, world.settings.robotSpeed);
};

/** What these contacts do to the Player, whose id is given. */
export const effectsOnPlayer = (
  world: World,
  id: number,
  contacts: readonly Contact[],
): EffectOnPlayer[] =>
  contacts.flatMap(({ a, b }) => {
    if (b === "wall" || (a !== id && b !== id)) return [];
    return TYPE_TABLE[world.entities[a === id ? b : a].type].onPlayer ?? [];
  });
