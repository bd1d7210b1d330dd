import { describe, expect, it } from "vitest";
import { QUICK_WIN, workbench } from "./rig.js";

const NORTH = Math.PI / 2;
/** Car 0 parks in turn 10 by driving straight on, and car 1 in turn 40. */
const TWO_LANES = {
  cars: 2,
  ownStarts: [100, 500].map((x) => ({ x, y: 50, heading: NORTH })),
  ownSpots: [
    { x: 100, y: 100, axis: NORTH },
    { x: 500, y: 250, axis: NORTH },
  ],
};
const PLAYER = { type: "player", x: 300, y: 300 };

const finish = (rig) => rig.frames(2000, 100);
const played = async (options) => {
  const rig = workbench(options);
  rig.press("pause");
  await finish(rig);
  return rig;
};
const firstSeat = (rig) => rig.model.run.header.controllers?.find(({ seat }) => seat === 0)?.name;
const bestsStored = (rig) => rig.commands.filter(({ collection }) => collection === "bests");
const keysIn = (rig) => rig.recording.match(/"down":true/g)?.length ?? 0;

describe("a game's key", () => {
  it.each(["arena", "cars", "lander"])("takes a new map of %s from its built-in", (simulation) => {
    const rig = workbench({ simulation });
    rig.press("watchBuiltIn", "newMap");
    rig.tap("ArrowLeft");
    expect([firstSeat(rig), rig.model.run.credit, keysIn(rig)]).toEqual([undefined, "unaided", 1]);
  });

  it("takes over from a built-in in mid-run, as a branch", async () => {
    const rig = workbench();
    rig.press("watchBuiltIn");
    await rig.frames(10);
    const { tick } = rig;
    rig.tap("ArrowLeft");
    expect([firstSeat(rig), rig.mode, keysIn(rig)]).toEqual([undefined, "playing", 1]);
    expect(rig.model.run).toMatchObject({ forkedAt: tick, credit: "aided" });
  });

  it("never steers beside a controller that keeps its seat", () => {
    const [demo, script] = [0, 1].map(() => workbench({ simulation: "lander" }));
    demo.press("watchBuiltIn");
    demo.tap(" ");
    script.press("runCode");
    script.tap("ArrowLeft");
    expect([demo, script].map(firstSeat)).toEqual(["autopilot", "my code"]);
    expect([demo, script].map(keysIn)).toEqual([0, 0]);
  });
});

describe("a car that has parked", () => {
  const takenOverAt = async (rig, tick, button = "takeOver") => {
    rig.send({ type: "seek", tick });
    rig.press(button);
    if (rig.mode !== "playing") rig.press("pause");
    await finish(rig);
    return rig.text;
  };
  const driven = async () => {
    const rig = workbench({ simulation: "cars", scenario: TWO_LANES });
    rig.key("ArrowUp");
    rig.key(" ");
    await finish(rig);
    return rig;
  };

  it("stays the planner's when it is taken over, and is the person's before that", async () => {
    const rig = workbench({ simulation: "cars", scenario: TWO_LANES });
    rig.press("watchBuiltIn");
    await finish(rig);
    expect(await takenOverAt(rig, 20)).toContain("Car 0 (planner) parked first");
    expect(await takenOverAt(rig, 25)).toContain("Car 0 (planner) parked first");
    await takenOverAt(rig, 2);
    expect(rig.text).toContain("You did not park");
  });

  it("stays the person's when their recording is rerun with the planner in its seat", async () => {
    const rig = workbench({ simulation: "cars" });
    rig.press("watchBuiltIn");
    await rig.open((await driven()).recording);
    expect(await takenOverAt(rig, 20, "rerun")).toContain("You parked first");
  });

  it("sets a personal best among other cars", async () => {
    const rig = await driven();
    expect(rig.text).toMatch(/New personal best: parked in \d+ turns/);
    expect(bestsStored(rig)).toHaveLength(1);
  });
});

describe("an arena with nothing to play", () => {
  it.each([
    ["Every Robot is frozen from the start.", { type: "robot", x: 99, y: 99, frozen: true }],
    ["There is no Robot to freeze, only SuperBots.", { type: "superBot", x: 99, y: 99 }],
  ])("says “%s”, and sets no best", async (reason, other) => {
    const rig = await played({ scenario: { entities: [PLAYER, other] } });
    expect(rig.text).toContain(`Nothing to play ${reason}`);
    expect(bestsStored(rig)).toEqual([]);
  });

  it("says so in its goal", () => {
    expect(workbench({ scenario: { robots: 0 } }).text).toContain("There is no Robot to freeze");
  });

  it("sets no best of 0.0 s for a Robot that starts next to the Player", async () => {
    const rig = await played({
      scenario: { entities: [PLAYER, { ...QUICK_WIN.entities[1], x: 260 }] },
    });
    expect(rig.text).toContain("You won Every Robot is frozen, after 0.0 s.");
    expect(bestsStored(rig)).toEqual([]);
  });
});

it("shows a landing's score, whether or not it is a best", async () => {
  const scenario = { gravity: 1, landscape: [0, 640].map((x) => [x, 40]) };
  const rig = await played({ simulation: "lander", scenario });
  const [, points] = /New personal best: (\d+ points)/.exec(rig.text);
  rig.press("restart", "pause");
  await finish(rig);
  expect(rig.text).toContain(`This run: ${points} · Personal best: ${points}`);
  rig.send({ type: "seek", tick: 5 });
  rig.press("takeOver", "pause");
  await finish(rig);
  expect(rig.text).toContain(`This run: ${points}, taken over at tick 5`);
});

it("names each fault of an opened run at its tick", async () => {
  const rig = workbench({ simulation: "cars", seed: 1 });
  const fail = (seat, more) =>
    rig.send({ type: "played", message: { type: "fault", seat, reason: "crash", ...more } });
  for (const seat of [0, 1, 2, 3, 4]) fail(seat);
  rig.press("pause");
  await rig.frames(1, 70);
  fail(5, { file: "a.js", line: 3, detail: "oops" });
  const { tick } = rig;
  await rig.frames(3, 70);
  await rig.open(rig.recording);
  await rig.frames(10);
  expect(rig.text).toContain("A fault (crash) in seats 0, 1, 2, 3 and 4");
  rig.send({ type: "seek", tick });
  expect(rig.text).toContain("“planner” in seat 5 fails (crash at a.js, line 3: oops)");
});
