import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { TICK } from "../../../src/index.js";
import {
  act,
  after,
  claim,
  EAST,
  LIMIT,
  lot,
  move,
  NORTH,
  placed,
  shift,
  turn,
  WEST,
} from "./games.js";

const resets = (world) => world.cars.map((car) => car.resets);
const degrees = (angle) => (angle * Math.PI) / 180;

describe("moving", () => {
  const alone = lot([[100, 100, EAST]]);

  it("turns first, left for a positive angle, and then goes a step", () => {
    const [car] = turn(alone, move(0.1)).cars;
    expect(car.heading).toBe(0.1);
    expect(car.x).toBeCloseTo(100 + 5 * Math.cos(0.1), 12);
    expect(car.y).toBeCloseTo(100 + 5 * Math.sin(0.1), 12);
  });

  it.each([LIMIT, -LIMIT])("allows the limit itself: %f", (angle) => {
    const next = turn(alone, move(angle));
    expect(next.cars[0].heading).toBe(angle);
    expect(cars.events(alone, next)).toEqual([]);
  });

  it.each([LIMIT + 1e-9, -1])("drives straight for %f, and logs it once", (angle) => {
    const next = turn(alone, move(angle));
    expect(next.cars[0]).toMatchObject({ x: 105, y: 100, heading: 0 });
    expect(cars.events(alone, next)).toEqual([
      "Car 0 steered beyond the turn limit, so it did not turn",
    ]);
    expect(cars.events(next, after(next, TICK))).toEqual([]);
  });

  it("spends a turn on changing direction, and then backs along the new heading", () => {
    const reversing = turn(alone, shift(-1));
    expect(reversing.cars[0]).toMatchObject({ x: 100, direction: -1 });
    const [car] = turn(reversing, move(0.1)).cars;
    expect(car.heading).toBe(0.1);
    expect(car.y).toBeCloseTo(100 - 5 * Math.sin(0.1), 12);
  });

  it("neither turns nor moves with direction 0", () => {
    expect(turn(turn(alone, shift(0)), move(0.1)).cars[0]).toMatchObject({
      x: 100,
      y: 100,
      heading: 0,
    });
  });

  it("waits for null or no answer, and does not repeat the last move", () => {
    const moved = turn(alone, move());
    expect(turn(moved, null).cars).toEqual(moved.cars);
    expect(after(moved, TICK).cars).toEqual(moved.cars);
  });

  it("stores the first answer of a turn, and moves only on the tick", () => {
    const answered = after(alone, act(0, move()), act(0, shift(-1)));
    expect(answered.cars[0].x).toBe(100);
    expect(after(answered, TICK).cars[0]).toMatchObject({ x: 105, direction: 1 });
  });

  it.each([act(0, shift(2)), act(0, move(NaN)), act(0, "go"), act(1, move())])(
    "ignores %j",
    (message) => {
      expect(cars.update(alone, message)).toBe(alone);
    },
  );

  it("keeps -0 out of the World", () => {
    expect(after(alone, act(0, move(-0))).cars[0].answer).toEqual({ action: move(0) });
  });
});

describe("claiming", () => {
  const claimed = (pose, spot = 0) =>
    turn(lot([pose], [[300, 300, EAST]]), claim(spot)).cars[0].parkedAt;

  it.each([
    ["in the middle", [300, 300, EAST]],
    ["on a corner of the square", [305, 295, EAST]],
    ["the other way round", [300, 300, WEST]],
    ["at the tolerance", [300, 300, degrees(5)]],
    ["after several whole turns", [300, 300, degrees(-724)]],
  ])("parks a car %s", (_, pose) => expect(claimed(pose)).toBe(1));

  it.each([
    ["just along from the square", [305.001, 300, EAST]],
    ["just beside the square", [300, 294.999, EAST]],
    ["just beyond the tolerance", [300, 300, degrees(174.99)]],
    ["across the spot", [300, 300, NORTH]],
  ])("does nothing for a car %s", (_, pose) => expect(claimed(pose)).toBeNull());

  it.each([1, 2, -1])("does nothing for index %i when the car is in spot 0", (spot) => {
    expect(claimed([300, 300, EAST], spot)).toBeNull();
  });

  it("parks nobody who has not claimed", () => {
    expect(turn(lot([[295, 300, EAST]], [[300, 300, EAST]]), move()).cars[0].parkedAt).toBeNull();
  });

  const sharing = lot(
    [
      [300, 285, EAST],
      [300, 315, EAST],
    ],
    [[300, 300, EAST]],
    { squareSize: 40 },
  );

  it("gives a tie to the lower seat", () => {
    const next = turn(sharing, claim(0), claim(0));
    expect(next.cars.map((car) => car.parkedAt)).toEqual([1, null]);
    expect(cars.events(sharing, next)).toEqual(["Car 0 parked"]);
  });

  it("refuses a spot that is taken", () => {
    const next = turn(turn(sharing, null, claim(0)), claim(0));
    expect(next.cars.map((car) => car.parkedAt)).toEqual([null, 1]);
    expect(next.spots[0].takenBy).toBe(1);
  });

  it("comes before collisions, so the claimer is safe", () => {
    const world = lot(
      [
        [276, 300, EAST],
        [300, 300, EAST],
      ],
      [[300, 300, EAST]],
    );
    const next = turn(world, move(), claim(0));
    expect(next.cars).toMatchObject([{ resets: 1 }, { resets: 0, parkedAt: 1 }]);
  });
});

describe("collisions", () => {
  it("resets both cars when a dot comes onto the edge of a rectangle", () => {
    const world = lot([
      [100, 100, NORTH],
      [100, 125, NORTH],
    ]);
    const next = turn(world, move());
    expect(resets(next)).toEqual([1, 1]);
    expect(cars.events(world, next)).toEqual([
      "Car 0 collided with car 1",
      "Car 1 collided with car 0",
    ]);
  });

  it("lets bodies overlap while both dots are clear", () => {
    expect(
      resets(
        turn(
          lot([
            [100, 100, EAST],
            [125.01, 100, EAST],
          ]),
          move(),
        ),
      ),
    ).toEqual([0, 0]);
  });

  it("needs only one of the two dots to be inside", () => {
    const rammer = [100, 100, EAST];
    const crosswise = [122, 100, NORTH];
    expect(resets(turn(lot([rammer, crosswise]), move()))).toEqual([1, 1]);
    expect(resets(turn(lot([crosswise, rammer]), null, move()))).toEqual([1, 1]);
  });

  it("judges next positions, so a car may follow another closely", () => {
    const convoy = lot([
      [100, 100, EAST],
      [121, 100, EAST],
    ]);
    expect(resets(turn(convoy, move(), move()))).toEqual([0, 0]);
  });

  it("finds every collision before it resets anyone", () => {
    const row = lot([
      [100, 100, EAST],
      [500, 100, EAST],
      [144, 100, WEST],
    ]);
    expect(resets(turn(placed(row, 1, { x: 122 }), move(), null, move()))).toEqual([1, 1, 1]);
  });

  it("leaves a parked car where it is", () => {
    const parked = turn(
      lot(
        [
          [300, 300, EAST],
          [276, 300, EAST],
        ],
        [[300, 300, EAST]],
      ),
      claim(0),
    );
    const next = turn(parked, move(), move());
    expect(next.cars[0]).toEqual(parked.cars[0]);
    expect(resets(next)).toEqual([0, 1]);
  });
});

describe("resets", () => {
  it.each([
    [795, 300, EAST],
    [5, 300, WEST],
    [300, 595, NORTH],
    [300, 5, -NORTH],
  ])("counts the edge as inside, and resets beyond it, from (%i, %i)", (...pose) => {
    const onEdge = turn(lot([pose]), move());
    const beyond = turn(onEdge, move());
    expect([resets(onEdge), resets(beyond)]).toEqual([[0], [1]]);
    expect(cars.events(onEdge, beyond)).toEqual(["Car 0 left the area"]);
  });

  const leaving = placed(
    lot([
      [100, 100, NORTH],
      [500, 100, NORTH],
    ]),
    0,
    { x: 2, heading: EAST, direction: -1 },
  );

  it("restores position, heading and direction, and tells the driver once", () => {
    const next = turn(leaving, move());
    const self = (world) => cars.asks(world)[0].observation.self;
    expect(self(next)).toEqual({ x: 100, y: 100, heading: NORTH, direction: 1, wasReset: true });
    expect(self(after(next, TICK)).wasReset).toBe(false);
  });

  it("judges a car that is sent back onto another in the next turn", () => {
    const landed = turn(placed(leaving, 1, { x: 100 }), move());
    expect(resets(landed)).toEqual([1, 0]);
    expect(resets(after(landed, TICK))).toEqual([2, 1]);
  });
});

describe("a fault", () => {
  const fault = (seat) => ({ type: "fault", seat, reason: "crash" });
  const world = lot([
    [100, 100, EAST],
    [76, 100, EAST],
  ]);

  it("puts the driver out, and leaves its car as an obstacle", () => {
    const out = after(world, act(0, move()), fault(0));
    expect(cars.asks(out).map((ask) => ask.seat)).toEqual([1]);
    expect(turn(out, move()).cars[0].x).toBe(100);
    expect(turn(out, move(), move()).cars[1].resets).toBe(1);
  });

  it("means nothing for a parked car or an unknown seat", () => {
    const parked = placed(world, 0, { parkedAt: 1 });
    expect(after(parked, fault(0), fault(9))).toBe(parked);
  });
});
