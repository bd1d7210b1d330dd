import { expect, it } from "vitest";
import { arena, headingOf, pilot, readings } from "../../../src/arena.js";
import { builtInController } from "../../../src/effects/seats/table.js";
import { headless } from "../../../src/effects/seats/headless.js";
import { start } from "../../../src/index.js";
import {
  afterTicks,
  arenaWith,
  frozenRobot,
  obstacle,
  player,
  robot,
  superBot,
} from "../../model/arena/scenes.js";
import { accepted } from "../../results.js";

const world = arenaWith([
  obstacle(900, 600),
  robot(100, 100),
  player(500, 400),
  superBot(100, 600),
]);
const act = (seat, action, on = world) => arena.update(on, { type: "act", seat, action });
const asked = (now) => arena.asks(now).map(({ seat }) => seat);

it("seats the Player first, then the robots", () => {
  expect(arena.seats.list(world)).toEqual(["player", "robot", "robot"]);
});

it("shows the Player every body, and a robot only its readings", () => {
  const [forPlayer, forRobot] = arena.asks(world).map(({ observation }) => observation);
  expect(forPlayer).toMatchObject({ battery: 100, self: { id: 2, x: 500, heading: 0 } });
  expect(forPlayer.others.map(({ id }) => id)).toEqual([0, 1, 3]);
  expect(forRobot.readings).toEqual(readings(world, 1));
  expect(JSON.stringify(forRobot)).not.toMatch(/"x"|"y"|random|heading/);
});

it("shows the same bytes whatever the World's generator holds", () => {
  const other = { ...world, random: [1, 2, 3, 4] };
  expect(JSON.stringify(arena.asks(other))).toBe(JSON.stringify(arena.asks(world)));
});

it("stores the Player's action, and applies it in the tick as one press on each axis", () => {
  const acted = act(0, { turn: -1, throttle: 1 });
  expect(acted.entities).toEqual(world.entities);
  const moved = afterTicks(acted, 1).entities[2];
  expect([headingOf(moved), moved.speed]).toEqual([expect.closeTo(350, 9), 1]);
});

it("cuts a robot's turn and speed to their limits", () => {
  const moved = afterTicks(act(1, { turn: 90, speed: 50 }), 1).entities[1];
  expect([headingOf(moved), moved.speed]).toEqual([expect.closeTo(6, 9), 3]);
});

it("does not move a frozen robot, whatever its controller says", () => {
  const frozen = arenaWith([frozenRobot(100, 100)]);
  expect(afterTicks(act(0, { turn: 3, speed: 3 }, frozen), 1).entities).toEqual(frozen.entities);
});

it("asks each seat once a tick, and never after its fault", () => {
  const acted = act(1, { turn: 0, speed: 1 });
  expect(asked(acted)).toEqual([0, 2]);
  expect(act(1, { turn: 5, speed: 2 }, acted)).toBe(acted);
  const faulted = arena.update(acted, { type: "fault", seat: 2, reason: "crash" });
  expect(asked(afterTicks(faulted, 1))).toEqual([0, 1]);
  expect(arena.seats.scores(faulted)).toEqual([0, 50, 0]);
  expect(arena.seats.succeeded(faulted, 2)).toBe(false);
});

it("scores a win by its speed, and anything else by the share frozen", () => {
  const halfway = arenaWith([player(500, 400), frozenRobot(100, 100), superBot(100, 600)]);
  expect(arena.seats.scores(halfway)).toEqual([50, 0, 100]);
  const won = afterTicks(halfway, 1);
  expect(arena.seats.scores(won)[0]).toBeCloseTo(400 - 1 / 60, 9);
  expect([0, 1, 2].map((seat) => arena.seats.succeeded(won, seat))).toEqual([true, false, true]);
});

it("has a pilot that wins at least 90% of 200 classic games", async () => {
  let wins = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const first = accepted(start(arena, { seed }));
    const game = headless(arena, first);
    const table = new Map([[0, builtInController(pilot, seed, 0)]]);
    await game.send({ type: "tick", count: 36_000 }, table);
    if (game.world().outcome?.result === "won") wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(180);
});
