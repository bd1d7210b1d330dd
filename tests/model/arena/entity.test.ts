import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { start } from "../../../src/index.js";
import { ENTITY_TYPES, TYPE_TABLE } from "../../../src/model/arena/entity-types.js";
import { withChanges } from "../../../src/model/arena/entity.js";
import { accepted } from "../../results.js";
import { afterTicks, arenaWith, robot } from "./scenes.js";

const [plain] = arenaWith([robot(300, 300)]).entities;
const other = {
  id: 4,
  type: "superBot",
  x: 1,
  y: 2,
  radius: 9,
  hx: 0,
  hy: -1,
  speed: 0,
  frozen: true,
  turn: -3,
  bounce: { x: 1, y: 0 },
};

it.each(Object.keys(plain))("changes an entity's %s, there and back, and nothing else", (field) => {
  const changed = withChanges(plain, { [field]: other[field] });
  expect(changed[field]).not.toEqual(plain[field]);
  expect(changed).toEqual({ ...plain, [field]: other[field] });
  expect(withChanges(changed, { [field]: plain[field] })).toEqual(plain);
});

const counted = ENTITY_TYPES.filter((type) => TYPE_TABLE[type].countField !== null);

it.each(counted)("places one %s by its count, and moves it as its row says", (type) => {
  const { countField, motion } = TYPE_TABLE[type];
  const nobody = Object.fromEntries(counted.map((each) => [TYPE_TABLE[each].countField, 0]));
  const world = accepted(start(arena, { scenario: { ...nobody, [countField]: 1 } }));
  expect(world.entities.map((self) => self.type)).toEqual([type]);
  expect(world.settings).not.toHaveProperty(countField);
  const [before, after] = [world, afterTicks(world, 1)].map(({ entities }) => entities[0]);
  expect(after.x !== before.x).toBe(motion !== "none" && motion !== "keys");
});
