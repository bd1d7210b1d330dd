import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { needsClock } from "../../../src/model/workbench/queries.js";
import { ENDLESS, QUICK_WIN, workbench } from "./rig.js";

const playing = (options = { scenario: ENDLESS }) => {
  const rig = workbench(options);
  rig.press("pause");
  return rig;
};

it("waits for the first key, which also reaches the World", async () => {
  const rig = workbench();
  expect(needsClock(rig.model)).toBe(false);
  rig.key("ArrowUp");
  await rig.frames(10);
  expect([rig.tick, rig.world.entities[0].speed]).toEqual([10, 1]);
});

it("starts on a click on the scene, or any letter", () => {
  const [clicked, typed] = [workbench(), workbench()];
  clicked.send(...["down", "up"].map((phase) => ({ type: "touch", phase, id: 1, x: 5, y: 5 })));
  typed.key("z");
  expect([clicked.mode, typed.mode]).toEqual(["playing", "playing"]);
});

it.each([30, 60, 75, 144])("runs at the same speed on a %d Hz display", async (rate) => {
  const rig = playing();
  await rig.frames(5 * rate, 1000 / rate);
  expect(rig.tick).toBe(300);
});

it("makes one tick a frame at the display's own rate, though frames jitter", async () => {
  const rig = playing();
  for (let frame = 1; frame <= 40; frame++) {
    await rig.frames(1, 1000 / 60 + (frame % 2 === 1 ? -0.4 : 0.4));
    expect(rig.tick).toBe(frame);
  }
});

it("does not make up for the time that a tab was hidden", async () => {
  const rig = playing();
  await rig.frames(1, 60_000);
  await rig.frames(1, 0);
  expect(rig.tick).toBe(6);
});

it.each([
  [0, 15],
  [4, 240],
])("at speed number %d makes %d ticks a second, with the same result", async (index, ticks) => {
  const [rig, usual] = [playing(), playing()];
  rig.send({ type: "speed", index });
  await rig.frames(60);
  await usual.frames(ticks);
  expect(rig.recording).toBe(usual.recording);
});

describe("a pause", () => {
  it("stops the clock and releases held keys, and no key reaches the World until it ends", async () => {
    const rig = workbench();
    rig.key("ArrowLeft");
    await rig.frames(5);
    rig.tap("p");
    const { recording } = rig;
    expect([rig.world.held, needsClock(rig.model)]).toEqual([{}, false]);
    rig.tap("ArrowUp");
    expect(rig.recording).toBe(recording);
  });

  it("lets Step make exactly one tick for each press", async () => {
    const rig = workbench();
    rig.press("step", "step");
    await rig.frames(30);
    expect([rig.tick, rig.mode, needsClock(rig.model)]).toEqual([2, "paused", false]);
  });
});

it("releases held keys when the focus goes, and plays on", async () => {
  const rig = workbench();
  rig.key("ArrowLeft");
  rig.send({ type: "focusLost" });
  expect([rig.world.held, rig.mode]).toEqual([{}, "playing"]);
});

it("restarts to exactly a fresh start, and gives a new map another seed", async () => {
  const rig = workbench();
  const { recording } = rig;
  rig.key("ArrowUp");
  await rig.frames(50);
  rig.press("restart");
  expect([rig.recording, rig.mode]).toEqual([recording, "ready"]);
  expect(rig.text).toContain("Seed 7");
  rig.press("newMap");
  expect(rig.model.run.header.seed).not.toBe(7);
});

it("stops a run before it is too large to open again", async () => {
  const rig = playing();
  await rig.frames(1);
  const { run } = rig.model;
  rig.model = { ...rig.model, run: { ...run, history: { ...run.history, weight: 100_000_000 } } };
  await rig.frames(5);
  expect([rig.tick, rig.mode]).toEqual([1, "paused"]);
  expect(rig.text).toContain("as long as the page can hold");
});

it("stops with the reason if a simulation throws, and keeps the run", async () => {
  const update = (world, message) => {
    if (world.tick === 3) throw new Error("oops");
    return arena.update(world, message);
  };
  const rig = playing({ simulations: [{ ...arena, update }] });
  await rig.frames(10);
  expect([rig.tick, needsClock(rig.model)]).toEqual([3, false]);
  expect(rig.text).toContain("Something went wrong, and the run is paused: oops");
});

describe("an ending", () => {
  const won = async (rig = workbench({ scenario: QUICK_WIN })) => {
    rig.press("pause");
    await rig.frames(100);
    return rig;
  };

  it("stops the clock, gives its reason and offers what to do next", async () => {
    const rig = await won();
    expect([rig.tick, needsClock(rig.model)]).toEqual([6, false]);
    expect(rig.text).toMatch(/You won Every Robot is frozen.* Play again New map Rewind/);
    rig.press("closeEnding");
    expect(rig.text).not.toContain("Play again");
  });

  it("keeps a personal best, and only a better one", async () => {
    const rig = await won();
    expect(rig.text).toContain("New personal best: 0.1 s");
    rig.press("restart");
    await won(rig);
    expect(rig.text).toContain("Personal best: 0.1 s");
    expect(rig.commands.filter(({ type }) => type === "store")).toHaveLength(1);
  });

  it("gives no personal best to a built-in, or to a run that was rewound", async () => {
    const [piloted, rewound] = [
      workbench({ scenario: QUICK_WIN }),
      playing({ scenario: QUICK_WIN }),
    ];
    piloted.press("watchBuiltIn");
    await piloted.frames(500);
    await rewound.frames(3);
    rewound.press("back", "takeOver");
    await won(rewound);
    for (const rig of [piloted, rewound])
      expect(rig.text).toMatch(/^(?!.*ersonal best).* won Every/);
  });

  it("comes on q, which hands the World to whoever mounted the page", async () => {
    const rig = playing();
    await rig.frames(3);
    rig.tap("q");
    expect(rig.text).toContain("Run ended");
    expect(rig.commands).toContainEqual({ type: "ended", world: rig.world });
  });
});
