/** What the page does when a module or a controller is saved. */
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { circle, sketch } from "../../../src/index.js";
import { labyrinth } from "../../../src/labyrinth.js";
import { lander } from "../../../src/lander.js";
import { mistake } from "../../../src/model/mistake.js";
import { recordingOf } from "../../../src/model/recording/recorder.js";
import { opening } from "../../../src/model/simulation.js";
import { TICK } from "../../../src/model/message.js";
import { workbench } from "./rig.js";

/** It goes right at its speed, and Space sends it back to 0. */
const walker = (speed, more = {}) =>
  sketch({
    settings: { speed, size: 5 },
    init: 0,
    onTick: (x, { settings }) => x + settings.speed,
    onKey: (x, key) => (key === " " ? 0 : x),
    draw: (x, { settings }) => circle(x, 0, settings.size),
    ...more,
  });

const save = (rig, simulation, launch = {}) => {
  const after = { simulation: simulation.id, source: {}, ...launch };
  rig.send({ type: "relaunch", simulation, challenge: null, before: after, after });
};

/** 30 ticks, with Space pressed after the tenth. */
const played = async () => {
  const rig = workbench({ simulations: [walker(1)] });
  rig.press("pause");
  await rig.frames(10);
  rig.tap(" ");
  await rig.frames(20);
  return rig;
};

describe("a save of the module", () => {
  it("refolds the keys under the new code, at the same tick, with the old run as a ghost", async () => {
    const rig = await played();
    rig.send({ type: "seek", tick: 25 });
    save(rig, walker(2));
    await rig.frames(5);
    expect([rig.tick, rig.mode, rig.world.state]).toEqual([25, "paused", 30]);
    expect(rig.model.run.history.head).toMatchObject({ tick: 30, world: { state: 40 } });
    expect(rig.model.ghost).toMatchObject({
      cursor: { world: { state: 15 } },
      comparison: { differsAt: 1 },
    });
  });

  it("plays on if the run was playing", async () => {
    const rig = await played();
    save(rig, walker(2));
    await rig.frames(5);
    expect([rig.tick, rig.mode, rig.world.state]).toEqual([35, "playing", 50]);
  });

  it("takes new defaults, keeps what the user set, and forgets a setting that is gone", async () => {
    const rig = workbench({ simulations: [walker(1)] });
    rig.send({ type: "draft", field: "size", text: "9" });
    rig.press("applySettings");
    save(rig, walker(2));
    expect([rig.model.run.header.scenario, rig.mode]).toEqual([{ speed: 2, size: 9 }, "ready"]);
    rig.send({ type: "draft", field: "size", text: "7" });
    save(rig, walker(2, { settings: { speed: 3 }, draw: () => [] }));
    expect([rig.model.run.header.scenario, rig.model.form.drafts]).toEqual([{ speed: 3 }, {}]);
  });

  it("stops where the new code ends the run, and goes back to its place once that is mended", async () => {
    const rig = await played();
    save(rig, walker(1, { stopWhen: (x) => x >= 15 }));
    expect(rig.text).toContain("The run now gets only to tick 25.");
    save(rig, walker(1));
    expect([rig.tick, rig.model.run.simulation.outcome(rig.world)]).toEqual([30, null]);
  });

  const fail = () => {
    throw mistake("no");
  };
  it.each([
    [{ onTick: (x) => (x < 14 ? x + 1 : fail()) }, "at tick 25: no"],
    [{ draw: (x) => (x < 14 ? [] : fail()) }, "at tick 30: no"],
    [{ init: fail }, "at tick 0: no"],
  ])("keeps the last good version if the new one fails: %#", async (parts, cause) => {
    const rig = await played();
    const { run } = rig.model;
    save(rig, walker(1, parts));
    await rig.frames(5);
    expect([rig.model.run.simulation, rig.tick]).toEqual([run.simulation, 35]);
    expect(await rig.model.setup.catalogue[0].load()).toBe(run.simulation);
    expect(rig.text).toContain(`using your files as they were before: ${cause}`);
  });

  it("replays a recording's answers, and asks nobody for them", async () => {
    const rig = workbench({ simulations: [cars] });
    rig.press("pause");
    await rig.frames(40);
    const { tick, world } = rig;
    await rig.open(rig.recording);
    rig.press("toEnd");
    const withoutBuiltIns = R.map((role) => ({ ...role, builtIns: {} }));
    save(rig, { ...cars, seats: { ...cars.seats, roles: withoutBuiltIns(cars.seats.roles) } });
    expect([rig.tick, rig.world, rig.model.run.origin]).toEqual([tick, world, "opened"]);
  });

  it("sends a person's moves again in a game of turns", async () => {
    const rig = workbench({ simulations: [labyrinth] });
    await rig.frames(5);
    for (let turn = 0; turn < 2; turn++) {
      rig.intend({ type: "act", seat: 0, action: "PASS" });
      await rig.frames(600);
    }
    const { tick, world } = rig;
    expect(tick).toBeGreaterThan(2);
    save(rig, { ...labyrinth });
    await rig.frames(20);
    expect([rig.tick, rig.world.board, rig.model.catchUp]).toEqual([tick, world.board, null]);
  });
});

describe("a save with a controller seated", () => {
  const seating = [{ seat: 0, spec: { type: "builtIn", name: "autopilot" } }];
  const withPilot = (action) => {
    const autopilot = { summary: "", start: () => null, act: () => [null, action] };
    const pilot = { ...lander.seats.roles.pilot, builtIns: { autopilot } };
    return { ...lander, seats: { ...lander.seats, roles: { pilot } } };
  };
  const flown = async () => {
    const falling = withPilot({ turn: 0, burn: false });
    const rig = workbench({ simulations: [falling] });
    rig.send({ type: "launch", simulation: falling, launch: { seed: 1, seating } });
    rig.press("pause");
    await rig.frames(120);
    rig.send({ type: "seek", tick: 20 });
    return rig;
  };

  it("asks it afresh, and comes back to the tick on show, even if saved twice", async () => {
    const rig = await flown();
    const [before, last] = [rig.world.ship.y, rig.model.run.history.head.tick];
    save(rig, withPilot({ turn: 1, burn: false }), { seating });
    save(rig, withPilot({ turn: 0, burn: true }), { seating });
    await rig.frames(5);
    expect([rig.tick, rig.model.run.history.head.tick]).toEqual([20, last]);
    expect(rig.world.ship.y).toBeLessThan(before);
    expect(rig.model.ghost.cursor.world.ship.y).toBe(before);
  });

  it("gives way to the user", async () => {
    const rig = await flown();
    save(rig, withPilot({ turn: 0, burn: true }), { seating });
    rig.press("restart");
    await rig.frames(5);
    expect([rig.tick, rig.mode, rig.model.catchUp]).toEqual([0, "ready", null]);
  });
});

it("says so if a recording was made by other code with the same rules number", async () => {
  const old = await played();
  await old.frames(300);
  const rig = workbench({ simulations: [walker(1, { onTick: (x) => x + 2 })] });
  await rig.open(old.recording);
  await rig.frames(5);
  expect(rig.text).toContain("Other rules made this run");
});

it("says so if a digit of a recording's ending has been changed", async () => {
  const old = await played();
  await old.frames(10);
  const lines = old.recording
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const end = lines.pop();
  const opened = async (last) => {
    const rig = workbench({ simulations: [walker(1)] });
    const release = { type: "key", key: "x", down: false };
    await rig.open([...lines, release, last].map((line) => JSON.stringify(line)).join("\n"));
    await rig.frames(5);
    return rig.text;
  };
  expect(await opened(end)).not.toContain("its file was changed");
  expect(await opened({ ...end, world: { ...end.world, state: 999 } })).toContain(
    "its file was changed",
  );
});

it.each([
  ["a tick", [], (x) => x < 3, true],
  ["a key", [{ type: "key", key: "x", down: true }], (x) => x !== -1, true],
  ["nothing", [], (x) => x < 4, false],
  ["a rule that gives no answer", [], () => undefined, false],
])(
  "names the rule that an opened run ends by breaking, with %s",
  async (_, keys, holds, isNamed) => {
    const simulation = walker(1, {
      onTick: (x) => x + 1,
      onKey: () => -1,
      keys: ["x"],
      always: { "it is fine": holds },
    });
    const rig = workbench({ simulations: [simulation] });
    await rig.open(recordingOf(simulation, opening(simulation).right, [TICK, TICK, TICK, ...keys]));
    expect(rig.text.includes("ends by breaking the rule “it is fine”")).toBe(isNamed);
    expect(rig.model.run.history.head.tick).toBe(3);
  },
);

it("gives a sketch any ordinary key, but for the page's own", () => {
  const rig = workbench({ simulations: [walker(1, { keys: [], onKey: (_, key) => key })] });
  rig.tap("z");
  rig.tap("p");
  expect([rig.world.state, rig.mode]).toEqual(["z", "paused"]);
});
