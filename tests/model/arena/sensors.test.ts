import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  distress,
  entityType,
  proximity,
  readings,
  sensorEvents,
  touch,
  touchPoints,
} from "../../../src/arena.js";
import { distressByScan, proximityByAngles, typesByScan } from "./oracle.js";
import {
  afterTicks,
  arenaWith,
  BLIND,
  frozenRobot,
  homeBase,
  obstacle,
  player,
  robot,
  station,
  superBot,
  until,
  untilContact,
  worlds,
} from "./scenes.js";

const both = (world, owner = 0) => [
  proximity(world, owner, "left"),
  proximity(world, owner, "right"),
];
const about = (values) => values.map((value) => expect.closeTo(value, 2));
const forEachBody = (check) =>
  fc.assert(
    fc.property(worlds, (world) =>
      world.entities.slice(0, 12).forEach((self) => check(world, self)),
    ),
  );

describe("proximity", () => {
  const NARROW = { width: 2000, height: 2000, proximityRange: 100, fieldOfView: 30 };

  it.each([
    [0, 150, -25, 82.069, -1],
    [0, 100, 0, 30, 30],
    [0, 170, 0, 100, 100],
    [0, 171, 0, -1, -1],
    [0, -100, 0, -1, -1],
    [0, 100, 40, -1, 41.541],
    [344, 100, -15, 35.187, 31.119],
    [340, 100, 0, -1, 31.618],
    [0, 157, 62, -1, -1],
    [90, 0, 170, 100, 100],
  ])("heading %d, with a disc at %d, %d, reads %d and %d", (heading, dx, dy, left, right) => {
    const cast = [
      robot(1000, 1000, { radius: 50, heading }),
      obstacle(1000 + dx, 1000 + dy, { radius: 20 }),
    ];
    expect(both(arenaWith(cast, NARROW))).toEqual(about([left, right]));
  });

  it.each([
    [30, 53.528, 65.47],
    [60, 91.421, -1],
    [0, 50, 50],
    [180, -1, -1],
  ])("heading %d, with a wall 100 to the east, reads %d and %d", (heading, left, right) => {
    const world = arenaWith([robot(1900, 1000, { radius: 50, heading })], NARROW);
    expect(both(world)).toEqual(about([left, right]));
  });

  it("reads the nearer of two things, and 0 for one that it touches", () => {
    expect(both(arenaWith([robot(300, 300), obstacle(400, 300), robot(350, 300)]))).toEqual([
      20, 20,
    ]);
    expect(both(arenaWith([robot(300, 300), robot(330, 300)]))).toEqual([0, 0]);
  });

  it("sees behind with a field of view of 360°", () => {
    const world = arenaWith([robot(300, 300), robot(260, 270)], { fieldOfView: 360 });
    expect(both(world)).toEqual([20, -1]);
  });

  it("equals the oracle", () =>
    forEachBody((world, self) => {
      for (const side of ["left", "right"]) {
        const read = proximity(world, self, side);
        const gap = read === -1 ? Infinity : read;
        expect(gap).toBeGreaterThanOrEqual(proximityByAngles(world, self, side, 1e-6));
        expect(gap).toBeLessThanOrEqual(proximityByAngles(world, self, side, -1e-6));
      }
    }));

  it("is -1 beyond range", () => {
    const place = fc.record({
      bearing: fc.double({ min: 0, max: 2 * Math.PI, noNaN: true }),
      excess: fc.double({ min: 1e-6, max: 300, noNaN: true }),
      heading: fc.nat(359),
      proximityRange: fc.nat(300),
      fieldOfView: fc.integer({ min: 1, max: 360 }),
    });
    fc.assert(
      fc.property(place, ({ bearing, excess, heading, ...sensor }) => {
        const far = 15 + sensor.proximityRange + excess + 30;
        const target = obstacle(1000 + far * Math.cos(bearing), 1000 + far * Math.sin(bearing));
        const world = arenaWith([robot(1000, 1000, { heading }), target], { ...NARROW, ...sensor });
        expect(both(world)).toEqual([-1, -1]);
      }),
    );
  });
});

describe("distress", () => {
  const hears = (other) => distress(arenaWith([robot(300, 300), other]), 0);

  it("hears a frozen Robot in any direction", () => {
    expect([hears(frozenRobot(400, 300)), hears(frozenRobot(220, 220))]).toEqual([1, 1]);
  });

  it("does not hear one that moves", () => expect(hears(robot(400, 300))).toBe(0));

  it("hears at exactly its range, centre to centre, and no further", () => {
    expect([hears(frozenRobot(450, 300)), hears(frozenRobot(450.01, 300))]).toEqual([1, 0]);
  });

  it("does not hear its own call", () =>
    expect(distress(arenaWith([frozenRobot(300, 300)]), 0)).toBe(0));

  it("does not hear a frozen Player", () => {
    const world = arenaWith([player(300, 300), superBot(240, 300), robot(900, 700)]);
    expect(
      distress(
        until(world, ({ entities }) => entities[0].frozen),
        1,
      ),
    ).toBe(0);
  });

  it("equals the oracle", () =>
    forEachBody((world, self) => expect(distress(world, self)).toBe(distressByScan(world, self))));
});

describe("entity type", () => {
  const reads = (...others) => entityType(arenaWith([robot(300, 300), ...others]), 0);

  it.each([player, robot, superBot, homeBase, station, obstacle])(
    "names what is near, even behind",
    (kind) => {
      expect(reads(kind(220, 300))).toBe(kind(0, 0).type);
    },
  );

  it("goes by the gap, not the distance between centres", () => {
    expect(reads(robot(360, 300), obstacle(300, 420, { radius: 90 }))).toBe("obstacle");
  });

  it("reaches exactly its range, and reads none beyond it", () => {
    expect([reads(robot(410, 300)), reads(robot(410.01, 300))]).toEqual(["robot", "none"]);
  });

  it("gives a tie to the lower id, and to a wall last", () => {
    expect(reads(superBot(350, 300), robot(250, 300))).toBe("superBot");
    expect(entityType(arenaWith([robot(35, 300), robot(85, 300)]), 0)).toBe("robot");
    expect(entityType(arenaWith([robot(34, 300), robot(85, 300)]), 0)).toBe("wall");
  });

  it("equals the oracle", () =>
    forEachBody((world, self) =>
      expect(typesByScan(world, self)).toContain(entityType(world, self)),
    ));
});

describe("touch", () => {
  it("reads 1 for both bodies in the tick of a contact, and 0 in the next", () => {
    const met = untilContact(
      arenaWith([robot(300, 300), obstacle(360, 300), robot(700, 600)], BLIND),
    );
    expect([0, 1, 2].map((id) => touch(met, id))).toEqual([1, 1, 0]);
    expect(touch(afterTicks(met, 1), 0)).toBe(0);
  });

  it("says where on the rim", () => {
    const met = untilContact(arenaWith([robot(300, 40, { heading: 270 })], BLIND));
    expect(touchPoints(met, 0)).toEqual([{ x: 300, y: 0 }]);
  });

  it("reads 0 for bodies that touch at the start, since no tick made that World", () => {
    expect(touch(arenaWith([robot(300, 300), robot(330, 300)]), 0)).toBe(0);
  });

  it("reads 1 exactly when the free steps would have closed a gap", () => {
    const straight = ({ entities }) =>
      entities.filter(({ type }) => type === "robot" || type === "obstacle");
    fc.assert(
      fc.property(worlds, (scene) => {
        const cast = straight(scene).map(({ type, x, y, radius, hx, hy }) => ({
          type,
          x,
          y,
          radius,
          heading: (Math.atan2(hy, hx) * 180) / Math.PI,
        }));
        const { width, height } = scene.settings;
        const world = arenaWith(cast, { ...BLIND, width, height, robotSpeed: 4 });
        const closes = (a, x, y) =>
          Math.max(0, (a.speed * (a.hx * x + a.hy * y)) / Math.hypot(x, y));
        const surpluses = (a) => [
          ...world.entities.flatMap((b) => {
            const [x, y] = [b.x - a.x, b.y - a.y];
            const gap = Math.hypot(x, y) - a.radius - b.radius;
            return a === b ? [] : [[closes(a, x, y) + closes(b, -x, -y), gap]];
          }),
          [closes(a, -1, 0), a.x - a.radius],
          [closes(a, 1, 0), width - a.x - a.radius],
          [closes(a, 0, -1), a.y - a.radius],
          [closes(a, 0, 1), height - a.y - a.radius],
        ];
        // Even a blind robot steers by what it is already touching.
        fc.pre(world.entities.every((a) => surpluses(a).every(([, gap]) => gap > 1e-6)));
        const next = afterTicks(world, 1);
        for (const a of world.entities)
          expect(touch(next, a.id)).toBe(Number(surpluses(a).some(([by, gap]) => by > gap)));
      }),
      { numRuns: 40 },
    );
  });
});

describe("every sensor", () => {
  const near = ({ left, right, ...rest }) => ({
    ...rest,
    left: expect.closeTo(left, 4),
    right: expect.closeTo(right, 4),
  });

  it("reads the same whatever the order of the list", () =>
    forEachBody((world, self) => {
      const reversed = { ...world, entities: world.entities.toReversed() };
      expect(readings(reversed, self)).toEqual(readings(world, self.id));
    }));

  it("is mirrored when the scene is", () =>
    forEachBody((world, self) => {
      const entities = world.entities.map((each) => ({
        ...each,
        x: world.settings.width - each.x,
        hx: -each.hx,
      }));
      const { left, right, distress: call } = readings({ ...world, entities }, self.id);
      const { left: wasLeft, right: wasRight, distress: wasCall } = readings(world, self);
      expect({ left: right, right: left, call }).toEqual(
        near({ left: wasLeft, right: wasRight, call: wasCall }),
      );
    }));

  it("is unchanged when the scene is moved, away from the walls", () =>
    forEachBody((world, self) => {
      const movedBy = (by) => ({
        ...world,
        settings: { ...world.settings, width: 9000, height: 9000 },
        entities: world.entities.map((each) => ({ ...each, x: each.x + by, y: each.y + 2 * by })),
      });
      expect(both(movedBy(3000), self.id)).toEqual(about(both(movedBy(1000), self.id)));
    }));

  it("names an id that the World does not have", () => {
    expect(() => touch(arenaWith([]), 3)).toThrow("no entity 3");
  });
});

it("gives each of the four events with its source and place", () => {
  const met = untilContact(arenaWith([robot(300, 300), obstacle(348, 300), frozenRobot(300, 380)]));
  const summary = sensorEvents(met, 0).map(({ type, source }) => `${type} ${source}`);
  expect(summary).toEqual(["collision 1", "distressCall 2", "typeEmitted 1", "typeEmitted 2"]);
  expect(sensorEvents(met, 0)[0].at).toEqual({ x: 318, y: 300 });
  expect(sensorEvents(arenaWith([robot(300, 300), obstacle(400, 300)]), 0)[0]).toEqual({
    type: "proximity",
    owner: 0,
    source: 1,
    at: { x: 400, y: 300 },
    side: "left",
    gap: 55,
  });
});
