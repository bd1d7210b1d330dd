import { expect, it } from "vitest";
import { headingOf } from "../../../src/arena.js";
import { withChanges } from "../../../src/model/arena/entity.js";
import { steerRobot } from "../../../src/update/arena/steering.js";
import {
  afterTicks,
  arenaWith,
  frozenRobot,
  homeBase,
  obstacle,
  player,
  robot,
  superBot,
} from "../../model/arena/scenes.js";

const first = (cast, settings) => afterTicks(arenaWith(cast, settings), 1).entities[0];
const STRAIGHT = { hx: 1, hy: 0, speed: 3 };

it("goes straight on at the default speed when it senses nothing", () => {
  expect(first([robot(300, 300, { speed: 1 })])).toMatchObject({ ...STRAIGHT, x: 303, y: 300 });
});

it("turns away from the nearer side, and clockwise on a tie", () => {
  expect(first([robot(300, 300), obstacle(380, 280)]).hy).toBeGreaterThan(0);
  expect(first([robot(300, 300), obstacle(380, 320)]).hy).toBeLessThan(0);
  expect(first([robot(300, 300), obstacle(380, 300)]).hy).toBeGreaterThan(0);
});

it.each([
  [60, 0.75],
  [20, 0.25],
])("slows and turns by the room left: a gap of %d", (gap, room) => {
  const steered = first([robot(300, 300), obstacle(345 + gap, 300)]);
  expect(steered.speed).toBeCloseTo(3 * (0.3 + 0.7 * room), 9);
  expect(steered.hy / steered.hx).toBeCloseTo(0.1 * (1 - room), 9);
});

it.each([robot, superBot])(
  "keeps its heading and speed for a distress call, or the Player",
  (kind) => {
    expect(first([kind(300, 300), obstacle(380, 300), frozenRobot(300, 420)])).toMatchObject(
      STRAIGHT,
    );
    expect(first([kind(300, 300), player(380, 300), robot(900, 700)])).toMatchObject(STRAIGHT);
  },
);

it("leaves a frozen Robot exactly where it is", () => {
  const world = arenaWith([frozenRobot(300, 300, { heading: 10, speed: 3 })]);
  expect(afterTicks(world, 50).entities).toEqual(world.entities);
  expect(world.entities[0].speed).toBe(0);
});

const { settings, entities } = arenaWith([robot(300, 300)]);
const steered = (turn, sensed) =>
  steerRobot(
    withChanges(entities[0], { turn }),
    { left: -1, right: -1, distress: 0, entityType: "none", touch: 0, ...sensed },
    settings,
  );

it("keeps its heading just after a contact", () => {
  expect(steered(0, { left: 5, touch: 1 })).toMatchObject(STRAIGHT);
});

it("will not turn the other way for 12 ticks", () => {
  let memory = steered(0, { left: 40 }).turn;
  const turns = Array.from({ length: 13 }, () => {
    const next = steered(memory, { right: 40 });
    memory = next.turn;
    return Math.sign(next.hy);
  });
  expect(turns).toEqual([...Array(12).fill(0), -1]);
});

it("keeps turning if it turned last tick and the sides are within a radius of each other", () => {
  expect(steered(12, { left: 55, right: 40 }).hy).toBeGreaterThan(0);
  expect(steered(12, { left: 56, right: 40 }).hy).toBe(0);
  expect(steered(11, { left: 41, right: 40 }).hy).toBe(0);
});

it("makes Robots, but not SuperBots, avoid the Player if asked to", () => {
  const harder = { robotsAvoidPlayer: true };
  expect(first([robot(300, 300), player(380, 300)], harder).speed).toBeLessThan(3);
  expect(first([superBot(300, 300), player(380, 300)], harder)).toMatchObject(STRAIGHT);
});

it("makes Robots ignore the home base if asked to", () => {
  const cast = [robot(300, 300), homeBase(380, 300)];
  expect(first(cast).speed).toBeLessThan(3);
  expect(first(cast, { robotsIgnoreHomeBase: true })).toMatchObject(STRAIGHT);
});

it("makes SuperBots turn towards the Player if asked to", () => {
  const hunting = { superBotsHunt: true };
  expect(first([superBot(300, 300), player(370, 340)], hunting).hy).toBeGreaterThan(0);
  expect(first([superBot(300, 300), player(370, 260)], hunting).hy).toBeLessThan(0);
});

it("has the home base wander at its own speed, turning about once in 120 ticks", () => {
  let world = arenaWith([homeBase(50_000, 50_000)], { width: 100_000, height: 100_000 });
  const headings = new Set();
  for (let tick = 0; tick < 24_000; tick++) {
    world = afterTicks(world, 1);
    headings.add(headingOf(world.entities[0]));
  }
  expect(world.entities[0].speed).toBe(1);
  expect(headings.size).toBeGreaterThan(160);
  expect(headings.size).toBeLessThan(240);
});

it("has the home base bounce by touch alone", () => {
  const world = arenaWith([homeBase(300, 300), obstacle(360.5, 300)]);
  expect(afterTicks(world, 10).entities[0]).toMatchObject({ x: 310, hx: 1, speed: 1 });
  expect(afterTicks(world, 11).entities[0]).toMatchObject({ x: 310.5, hx: -1 });
});
