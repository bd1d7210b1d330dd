import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { cars } from "../../../src/cars.js";
import { PANEL_SOURCE } from "../../../src/model/workbench/panel-source.js";
import { needsClock } from "../../../src/model/workbench/queries.js";
import { specAt } from "../../../src/model/workbench/run.js";
import { ENDLESS, workbench } from "./rig.js";

const played = (message, notes) => ({ type: "played", message, notes });
const TICK = played({ type: "tick" });
const fault = (seat) => played({ type: "fault", seat, reason: "timeout" });
const script = (name, source = "") => ({
  type: "script",
  name,
  script: { entry: "a.js", files: { "a.js": source } },
  budget: 9,
  matchBudget: 9,
});
const launch = (...specs) => ({
  type: "launch",
  simulation: arena,
  launch: { simulation: "arena", seed: 5, seating: specs.map((spec, seat) => ({ seat, spec })) },
});
const marksDrawn = (rig) => rig.html.match(/M[\d.]+ 0v1/g) ?? [];

describe("faults", () => {
  const BOTH = /seat 1 fails \(timeout\); The controller in seat 2 fails \(timeout\)/;
  const withTwoFaults = () => {
    const rig = workbench({ scenario: ENDLESS });
    rig.send(TICK, TICK, fault(1), fault(2), TICK, TICK);
    return rig;
  };

  it("are each named, though they share a tick", () => {
    const rig = withTwoFaults();
    rig.press("previousMark");
    expect([rig.tick, rig.text]).toEqual([2, expect.stringMatching(BOTH)]);
  });

  it("are named beside an event of the same tick, and listed by seat when there are many", () => {
    const rig = workbench({ simulations: [{ ...arena, events: () => ["A bump"] }] });
    rig.send(TICK, ...[1, 2, 3, 4, 5].map(fault));
    rig.press("toEnd");
    expect(rig.text).toMatch(/A fault \(timeout\) in seats 1, 2, 3, 4 and 5; A bump/);
  });

  it("are marked in an opened recording, even after its last tick", async () => {
    const [rig, other] = [workbench({ scenario: ENDLESS }), workbench()];
    rig.send(TICK, TICK, fault(1), fault(2));
    await other.open(rig.recording);
    other.press("nextMark");
    expect([other.tick, other.text]).toEqual([2, expect.stringMatching(BOTH)]);
  });

  it("leave no mark on a branch that drops them, and stay on the original", () => {
    const rig = withTwoFaults();
    rig.press("previousMark", "takeOver");
    rig.send(TICK, TICK);
    expect([rig.recording.includes('"fault"'), marksDrawn(rig)]).toEqual([false, []]);
    rig.send({ type: "branch", id: 0 });
    expect(marksDrawn(rig)).toEqual(["M50.0 0v1"]);
  });

  it("stay listed on a branch whose history has them", () => {
    const rig = workbench();
    rig.send(launch(script("ada")), TICK, fault(0));
    rig.press("takeOver");
    expect([rig.model.run.forkedAt, rig.recording.includes('"fault"')]).toEqual([1, true]);
    expect([rig.text.includes("Seat 0: timeout"), marksDrawn(rig)]).toEqual([true, ["M100.0 0v1"]]);
  });
});

it.each([0, 2])("gives a branch from tick %d a log quota of its own", (tick) => {
  const rig = workbench();
  const logs = (log) =>
    played({ type: "act", seat: 0, action: { turn: 0, throttle: 0 } }, { log, drawings: [] });
  rig.send(launch(script("ada")), logs(Array(600_000).fill("noise")), TICK);
  rig.send(logs(["too late"]), TICK, TICK);
  expect(rig.text).toMatch(/^(?!.*too late).*no more is kept/);
  rig.send({ type: "seek", tick });
  rig.press("rerun");
  rig.send(logs(["heard again"]));
  expect(rig.text).toMatch(/^(?!.*no more is kept).*heard again/);
});

describe("a user's file", () => {
  it("named like the Code panel's controller keeps its own source", () => {
    const rig = workbench();
    rig.send({ type: "source", text: "the panel's" }, launch(script("my code", "the file's")));
    const sources = ["restart", "rerun", "newMap"].map((button) => {
      rig.press(button);
      return Object.values(specAt(rig.model.run, 0).script.files);
    });
    expect(sources.flat()).toEqual(["the file's", "the file's", "the file's"]);
    expect(rig.text).toMatch(/my code: run from disk.* my code my code \(file\)/);
    rig.send({ type: "seat", seats: [0], spec: PANEL_SOURCE });
    expect(Object.values(specAt(rig.model.run, 0).script.files)).toEqual(["the panel's"]);
  });

  it("named like a built-in is told apart from it", () => {
    const rig = workbench();
    rig.send(launch(script("pilot")));
    expect(rig.text).toMatch(/you pilot .*my code pilot \(file\)/);
  });
});

it("refuses a script in more seats than the limit, and still starts other runs", () => {
  const rig = workbench({ scenario: "swarm" });
  const seats = (count) => ({ type: "seat", seats: [...Array(count).keys()], spec: PANEL_SOURCE });
  rig.send(seats(32), seats(33));
  expect(rig.model.notice.text).toBe("33 seats would run scripts or programs; the limit is 32");
  rig.press("restart");
  expect([rig.model.notice, rig.model.run.seating.length]).toEqual([null, 32]);
});

it.each(["start", "act"])(
  "plays on when a built-in's %s throws, and names the fault",
  async (part) => {
    const [[name, role]] = Object.entries(cars.seats.roles);
    const throws = () => {
      throw new Error("oops");
    };
    const broken = { ...role.builtIns.greedy, [part]: throws };
    const roles = { [name]: { ...role, builtIns: { ...role.builtIns, broken } } };
    const rig = workbench({ simulations: [{ ...cars, seats: { ...cars.seats, roles } }] });
    rig.send({ type: "seat", seats: [0], spec: { type: "builtIn", name: "broken" } });
    rig.send({ type: "panel", panel: "code" });
    rig.press("pause");
    await rig.frames(3, 1000 / 15);
    expect([rig.tick, rig.mode]).toEqual([3, "playing"]);
    expect(rig.text).toContain("Seat 0: crash: oops");
  },
);

describe("a simulation that has to be fetched", () => {
  const arrival = { type: "simulationLoaded", simulation: cars };

  it("is asked for once, and shown when it arrives", async () => {
    const rig = workbench();
    await rig.visit("cars");
    expect(rig.model.run.simulation).toBe(cars);
    await rig.visit("arena");
    await rig.visit("cars");
    expect(rig.commands.filter(({ type }) => type === "loadSimulation")).toHaveLength(1);
  });

  it.each([
    { type: "simulation", id: "arena" },
    { type: "simulation", id: "lander" },
    { type: "press", button: "newMap" },
  ])("is not shown if the user has gone on to %j", (msg) => {
    const rig = workbench();
    rig.send({ type: "simulation", id: "cars" }, msg, arrival);
    expect(rig.model.run.simulation).toBe(arena);
  });
});

it("plays on from where a long seek arrives if Play is pressed on the way, unless Pause follows", async () => {
  const rig = workbench({ scenario: "swarm" });
  rig.press("pause");
  await rig.frames(120);
  const modeAfter = async (...buttons) => {
    rig.press("toStart");
    rig.send({ type: "seek", tick: 110 });
    expect(rig.model.timeline.playback.type).toBe("seeking");
    rig.press(...buttons);
    await rig.frames(20, 0);
    return [rig.tick, rig.mode, needsClock(rig.model)];
  };
  expect(await modeAfter("pause")).toEqual([110, "playing", true]);
  expect(await modeAfter("pause", "pause")).toEqual([110, "paused", false]);
});
