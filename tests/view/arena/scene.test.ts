import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { picture, start } from "../../../src/index.js";
import { markup } from "../../../src/view/markup.js";
import { arenaWith, frozenRobot, obstacle, player, robot } from "../../model/arena/scenes.js";
import { accepted } from "../../results.js";

const swarm = accepted(start(arena, { scenario: "swarm" }));
const seenThrough = (visible, scale) =>
  markup(arena.view(swarm, { ui: arena.ui.init, selection: null, camera: { visible, scale } }));
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

it("draws a swarm as a few paths that hold every body", () => {
  const drawn = seenThrough(arena.bounds(swarm), 0.15);
  expect(count(drawn, /<path/g)).toBeLessThan(100);
  expect(count(drawn, /h-\d+z|0 0 0-/g)).toBe(swarm.entities.length);
});

it("draws only what the camera sees, in full, once zoomed in", () => {
  const isNear = ({ x, y, radius }) =>
    Math.abs(x - 1400) <= 400 + radius && Math.abs(y - 1300) <= 300 + radius;
  const drawn = seenThrough({ x: 1000, y: 1000, width: 800, height: 600 }, 1);
  expect(count(drawn, /rotate\(/g)).toBe(swarm.entities.filter(isNear).length);
});

it("draws each cone with its reading when the overlay is on", () => {
  const world = arenaWith([robot(300, 300), obstacle(400, 300)]);
  expect(picture(arena, world)).not.toContain(">55<");
  expect(count(picture(arena, world, { ui: { sensors: true, editor: null } }), />55</g)).toBe(2);
});

it("rings a frozen Robot at the distress range", () => {
  expect(picture(arena, arenaWith([frozenRobot(300, 300)], { distressRange: 123 }))).toContain(
    'r="123"',
  );
});

it("shows the battery and the Robots left", () => {
  const world = {
    ...arenaWith([player(50, 50), robot(300, 300), frozenRobot(400, 400)]),
    battery: 20,
  };
  expect(arena.gauges(world).slice(0, 2)).toEqual([
    { label: "Battery", text: "20%", level: 0.2, tone: "bad" },
    { label: "Robots left", text: "1 of 2" },
  ]);
});

it("tells why a sensor reads what it does", () => {
  const world = arenaWith([robot(300, 300), obstacle(400, 300)]);
  expect(arena.inspection.readings(world, 0)).toMatchObject({ left: 55, entityType: "obstacle" });
  expect(arena.inspection.causes(world, 0)).toContain(
    "Proximity, left: Obstacle 1 at 400, 300, gap 55",
  );
});
