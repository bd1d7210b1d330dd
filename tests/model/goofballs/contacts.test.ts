import fc from "fast-check";
import { expect, it } from "vitest";
import { contactsIn, touches } from "../../../src/model/goofballs/contacts.js";
import { crowds, dagr, paused, round, sagr, stealth } from "./worlds.js";

// The oracle tries every pair, with geometry of its own.
const robotHalf = (robot) => (robot.smart ? 5.5 : 7.5);
const between = (value, low, high) => Math.min(high, Math.max(low, value));

const squaresMeet = (a, b, reach) => Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;

const hits = (robot, ball) => {
  const half = robotHalf(robot);
  const room = Math.max(0, Math.min(ball.x, ball.y, 800 - ball.x, 600 - ball.y));
  if (ball.stealthy) return squaresMeet(robot, ball, half + Math.min(17.5, room));
  const dx = ball.x - between(ball.x, robot.x - half, robot.x + half);
  const dy = ball.y - between(ball.y, robot.y - half, robot.y + half);
  return dx ** 2 + dy ** 2 <= Math.min(20, room) ** 2;
};

const kindsAmong = (goofballs, robots) => [
  goofballs.length > 0,
  robots.some((robot) => robot.smart),
  robots.some((robot) => !robot.smart),
];

const everyPair = ({ goofballs, robots }) => ({
  goofballs: goofballs.map((ball) =>
    kindsAmong(
      goofballs.filter((other) => other !== ball && squaresMeet(ball, other, 0)),
      robots.filter((robot) => hits(robot, ball)),
    ),
  ),
  robots: robots.map((robot) =>
    kindsAmong(
      goofballs.filter((ball) => hits(robot, ball)),
      robots.filter(
        (other) =>
          other !== robot && squaresMeet(robot, other, robotHalf(robot) + robotHalf(other)),
      ),
    ),
  ),
});

const found = (world) => {
  const kinds = (contact) => ["goofball", "SAGR", "DAGR"].map((kind) => touches(contact, kind));
  const { goofballs, robots } = contactsIn(world);
  return { goofballs: goofballs.map(kinds), robots: robots.map(kinds) };
};

it("finds the contacts that trying every pair finds", () => {
  fc.assert(
    fc.property(crowds(80), ({ goofballs, robots }) => {
      const world = paused(goofballs, robots);
      expect(found(world)).toEqual(everyPair(world));
    }),
  );
});

it("keeps both shapes of a mixed pile", () => {
  // Only the square's corner reaches the DAGR, and only the circle's side the SAGR.
  const pile = [round(100, 100, 0, 0), stealth(100, 100, 0, 0), round(100, 100, 0, 0)];
  const world = paused(pile, [dagr(125, 125, 0, 0), sagr(75, 100, 0, 0)]);
  expect(found(world).goofballs).toEqual([
    [true, true, false],
    [true, false, true],
    [true, true, false],
  ]);
});

it("tells apart bodies at the far ends of the range", () => {
  const ends = [-1e6, 0, 1e6];
  const robots = ends.flatMap((x) => ends.map((y) => dagr(x, y, 0, 0)));
  const world = paused([round(1e6, -1e6, 0, 0)], robots);
  expect(found(world)).toEqual(everyPair(world));
});
