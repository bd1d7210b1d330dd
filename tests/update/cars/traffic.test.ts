import fc from "fast-check";
import { expect, it } from "vitest";
import { advance, collide, frameOf } from "../../../src/model/cars/geometry.js";
import { isSafe } from "../../../src/update/cars/drivers/traffic.js";
import { LIMIT, opened } from "./games.js";

const { constants } = opened("classic");
const within = (most) =>
  fc.integer({ min: -1000, max: 1000 }).map((value) => (most * value) / 1000);

/** A car close to the origin, with the way that it went and the move that it wants to make. */
const drivers = fc
  .record({
    frame: fc.record({ x: within(18), y: within(18), heading: within(Math.PI) }).map(frameOf),
    gear: fc.constantFrom(1, -1),
    stood: fc.boolean(),
    angle: fc.constantFrom(-LIMIT, 0, LIMIT),
  })
  .map(({ frame, gear, stood, angle }) => ({
    frame,
    done: false,
    motion: stood ? 0 : gear,
    to: advance(frame, angle, gear * constants.step),
  }));

const pairs = fc.tuple(drivers, drivers).filter(([a, b]) => !collide(a.frame, b.frame, constants));
const mayGo = (tracks, seat, turn) => isSafe(tracks[seat].to, tracks, { seat, turn, constants });

it("two cars that wait unless their moves are safe never collide", () => {
  const missEachOther = (tracks, turn) => {
    const [a, b] = tracks.map(({ frame, to }, seat) => (mayGo(tracks, seat, turn) ? to : frame));
    return !collide(a, b, constants);
  };
  fc.assert(fc.property(pairs, fc.nat(1), missEachOther), { numRuns: 5000 });
});

it("two standing cars that are in each other's reach take turns to go", () => {
  const tracks = [0, 11].map((y) => {
    const frame = frameOf({ x: 0, y, heading: 0 });
    return { frame, done: false, motion: 0, to: advance(frame, 0, constants.step) };
  });
  const goes = (turn) => [0, 1].map((seat) => mayGo(tracks, seat, turn));
  expect([goes(1), goes(2)]).toEqual([
    [false, true],
    [true, false],
  ]);
});
