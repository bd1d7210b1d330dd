import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { start, TICK } from "../../../src/index.js";
import { withChanges } from "../../../src/model/arena/entity.js";
import {
  arenaWith,
  frozenRobot,
  obstacle,
  player,
  robot,
  superBot,
} from "../../model/arena/scenes.js";
import { accepted } from "../../results.js";

const said = (world, id = 0, names = {}) => arena.inspection.behaviour(world, id, names).join(" ");
const remembering = (turn, world) => ({
  ...world,
  entities: world.entities.with(0, withChanges(world.entities[0], { turn })),
});
const blocked = arenaWith([robot(300, 300), obstacle(400, 300)]);

it.each([
  [/read nothing, so it holds.* remembers no turn/, arenaWith([robot(300, 300)])],
  [/^It is frozen/, arenaWith([frozenRobot(300, 300)])],
  [/hears a distress call/, arenaWith([robot(300, 300), frozenRobot(350, 300)])],
  [/senses the Player/, arenaWith([robot(300, 300), player(360, 300)])],
  [/hunts the Player/, arenaWith([superBot(300, 300), player(360, 320)], { superBotsHunt: true })],
  [/on its left, so it slows and turns right/, blocked],
  [/goes straight.* left 3 ticks ago.* not turn right .* 10 more ticks/, remembering(-10, blocked)],
  [/keeps turning left.* left 1 tick ago/, remembering(-12, blocked)],
])("says %s", (words, world) => expect(said(world)).toMatch(words));

it("names the controller that steers a robot, until it fails", () => {
  const out = arena.update(blocked, { type: "fault", seat: 0, reason: "crash" });
  expect(said(blocked, 0, { 0: "ada" })).toBe("“ada” steers it, in place of the rules.");
  expect(said(out, 0, { 0: "ada" })).toBe(said(blocked));
  expect(said(blocked, 1)).toBe("");
});

it("says the way that each robot then turns", () => {
  let world = accepted(start(arena, { scenario: { players: 0, robots: 20 }, seed: 1 }));
  const seen = new Set();
  for (let tick = 0; tick < 150; tick++) {
    const next = arena.update(world, TICK);
    for (const { id, type, hx, hy } of world.entities) {
      const after = next.entities[id];
      if (type !== "robot" || after.bounce !== null) continue;
      const turned = Math.sign(hx * after.hy - hy * after.hx) + 1;
      const promised = /(?:turns|keeps turning) (\w+)/.exec(said(world, id))?.[1] ?? "straight";
      expect(["left", "straight", "right"][turned]).toBe(promised);
      seen.add(promised);
    }
    world = next;
  }
  expect(seen.size).toBe(3);
});
