import { describe, expect, it } from "vitest";
import { arena, headingOf } from "../../../src/arena.js";
import {
  afterKeys,
  afterTicks,
  arenaWith,
  BLIND,
  frozenRobot,
  holding,
  homeBase,
  obstacle,
  player,
  robot,
  station,
  superBot,
  until,
  untilContact,
} from "../../model/arena/scenes.js";

const alone = (more) => arenaWith([player(500, 400, more)]);
const me = ({ entities }) => entities[0];

describe("the keys", () => {
  it("turn by 10° a press, at once", () => {
    expect(headingOf(me(afterKeys(alone(), "ArrowRight")))).toBeCloseTo(10, 9);
    expect(headingOf(me(afterKeys(alone(), "ArrowLeft", "ArrowLeft")))).toBeCloseTo(340, 9);
  });

  it("change the speed by 1, with no reverse and a top speed", () => {
    const speedAfter = (...keys) => me(afterKeys(alone(), ...keys)).speed;
    expect([speedAfter("ArrowUp"), speedAfter("ArrowDown")]).toEqual([1, 0]);
    expect(speedAfter(...Array(9).fill("ArrowUp"))).toBe(4);
    expect(speedAfter("ArrowUp", "ArrowUp", "ArrowDown")).toBe(1);
  });

  it("give 3°, or a sixth of a step, each tick after 12 held", () => {
    const turning = holding(alone(), "ArrowRight");
    expect(headingOf(me(afterTicks(turning, 12)))).toBeCloseTo(10, 9);
    expect(headingOf(me(afterTicks(turning, 14)))).toBeCloseTo(16, 9);
    expect(me(afterTicks(holding(alone(), "ArrowUp"), 15)).speed).toBeCloseTo(1.5, 9);
  });

  it("stop at the release, and take no notice of the system's key repeat", () => {
    const held = holding(alone(), "ArrowUp");
    expect(holding(held, "ArrowUp")).toEqual(held);
    const released = arena.update(held, { type: "key", key: "ArrowUp", down: false });
    expect(me(afterTicks(released, 30)).speed).toBe(1);
  });

  it("do nothing if they are not arrows, or there is no Player", () => {
    const swarm = arenaWith([robot(100, 100)]);
    expect(holding(swarm, "ArrowUp")).toBe(swarm);
    expect(holding(alone(), "a")).toEqual(alone());
  });
});

describe("the battery", () => {
  it("drains every tick, and more with speed", () => {
    expect(afterTicks(alone(), 10).battery).toBeCloseTo(99.5, 9);
    expect(afterTicks(alone({ speed: 4 }), 10).battery).toBeCloseTo(98.9, 9);
  });

  it("pays 10 for bumping an obstacle, and nothing for a wall or the home base", () => {
    const cost = (...cast) => {
      const { battery, tick, outcome } = untilContact(arenaWith(cast));
      expect(outcome).toBeNull();
      return 100 - battery - 0.08 * tick;
    };
    const moving = player(900, 400, { speed: 2 });
    expect(cost(moving, obstacle(960, 400))).toBeCloseTo(10, 9);
    expect(cost(moving)).toBeCloseTo(0, 9);
    expect(cost(moving, homeBase(960, 400, { speed: 0 }))).toBeCloseTo(0, 9);
  });

  it.each([
    [30, 1],
    [31, 2],
  ])("with %d ticks between two bumps, pays %d fees", (ticks, fees) => {
    const cast = [player(500, 400, { speed: 1 }), obstacle(550.5, 400), obstacle(451 - ticks, 400)];
    const first = untilContact(arenaWith(cast, { idleDrain: 0, speedDrain: 0 }));
    const second = untilContact(first);
    expect([second.tick - first.tick, second.battery]).toEqual([ticks, 100 - 10 * fees]);
  });

  it("is full at the end of a tick at the station, off which the Player bounces", () => {
    const world = untilContact(arenaWith([player(100, 400, { speed: 4 }), station(600, 400)]));
    expect([world.battery, me(world).hx]).toEqual([100, -1]);
  });
});

describe("a SuperBot's hit", () => {
  const cast = [
    player(500, 400, { heading: 180, speed: 2 }),
    superBot(440, 400),
    frozenRobot(900, 60),
    robot(60, 60),
  ];
  const hit = until(
    arenaWith(cast, { ...BLIND, height: 4000, width: 4000 }),
    (world) => me(world).frozen,
  );

  it("freezes the Player for 2 s, after which it resumes its speed", () => {
    expect(me(afterTicks(hit, 119))).toMatchObject({ frozen: true, x: me(hit).x });
    expect(me(afterTicks(hit, 120))).toMatchObject({ frozen: false, x: me(hit).x, speed: 2 });
    expect(me(afterTicks(hit, 121)).x).toBe(me(hit).x + 2);
  });

  it("leaves it deaf to presses, paying the idle drain", () => {
    const pressed = afterTicks(afterKeys(hit, "ArrowUp", "ArrowLeft"), 120);
    expect(me(pressed)).toEqual(me(afterTicks(hit, 120)));
    expect(hit.battery - pressed.battery).toBeCloseTo(6, 9);
  });

  it("is not extended by further hits, and is followed by 1.5 s of immunity", () => {
    const boxedIn = [player(70, 20), superBot(20, 20), robot(900, 20, { heading: 90 })];
    let world = until(
      arenaWith(boxedIn, { ...BLIND, height: 40, width: 40_000 }),
      (now) => me(now).frozen,
    );
    const states = Array.from({ length: 260 }, () => me((world = afterTicks(world, 1))).frozen);
    expect(states.indexOf(false)).toBe(119);
    expect(states.indexOf(true, 119)).toBeGreaterThanOrEqual(210);
    expect(states.indexOf(true, 119)).toBeLessThan(240);
  });
});

describe("the outcome", () => {
  const ending = (cast, settings) =>
    until(arenaWith(cast, { ...BLIND, ...settings }), arena.outcome, 3000);

  it("is won in the tick that freezes the last Robot, SuperBots or not", () => {
    const cast = [player(300, 300), robot(250, 300), frozenRobot(600, 600), superBot(900, 100)];
    const world = ending(cast);
    expect(world.outcome).toEqual({ result: "won", reason: "every Robot is frozen" });
    expect(world.tick).toBe(untilContact(arenaWith(cast, BLIND)).tick);
  });

  it("is lost when every Robot is a SuperBot", () => {
    const { outcome } = ending([
      player(800, 600),
      robot(250, 300),
      homeBase(300, 300, { speed: 0 }),
    ]);
    expect(outcome).toEqual({ result: "lost", reason: "every Robot became a SuperBot" });
  });

  it("is lost when the battery is empty", () => {
    const world = ending([player(300, 300)], { idleDrain: 12.5 });
    expect(world).toMatchObject({
      tick: 8,
      battery: 0,
      outcome: { result: "lost", reason: "the battery is empty" },
    });
  });

  it("is won if the last freeze and the last of the battery come in one tick", () => {
    expect(ending([player(300, 300), robot(264, 300)], { idleDrain: 100 }).outcome.result).toBe(
      "won",
    );
  });

  it("never comes without a Player", () => {
    expect(afterTicks(arenaWith([superBot(100, 100)], { idleDrain: 100 }), 50).outcome).toBeNull();
  });
});

it("marks freezes, thaws, promotions, bumps and recharges for the timeline", () => {
  const marked = (...cast) => {
    const first = arenaWith([...cast, robot(900, 700)], BLIND);
    const after = untilContact(first);
    return arena.events(afterTicks(first, after.tick - 1), after);
  };
  const moving = player(300, 300, { speed: 4 });
  expect(marked(player(360, 300), robot(300, 300))).toEqual(["Robot 1 freezes"]);
  expect(marked(frozenRobot(360, 300), robot(300, 300))).toEqual(["Robot 0 thaws"]);
  expect(marked(robot(300, 300), homeBase(360, 300))).toEqual(["Robot 0 becomes a SuperBot"]);
  expect(marked(player(360, 300), superBot(300, 300))).toEqual(["Player freezes"]);
  expect(marked(moving, obstacle(370, 300))).toEqual(["Player bumps an obstacle"]);
  expect(marked(moving, station(370, 300))).toEqual(["Player recharges"]);
});
