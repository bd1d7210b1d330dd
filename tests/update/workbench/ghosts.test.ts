import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGhost } from "../../../src/effects/browser/ghosts.js";
import { circle, rectangle, simulations, sketch } from "../../../src/index.js";
import { momentAt } from "../../../src/model/recording/history.js";
import { ghostOffers } from "../../../src/model/workbench/ghost-offers.js";
import { needsClock } from "../../../src/model/workbench/queries.js";
import { showGhost } from "../../../src/update/workbench/ghosts.js";
import { ENDLESS, workbench } from "./rig.js";

const ball = (parts = {}) =>
  sketch({
    id: "ball",
    settings: { floor: 400 },
    init: { y: 20 },
    onTick: ({ y }, { settings }) => ({ y: Math.min(settings.floor, y + 2) }),
    onKey: ({ y }) => ({ y: y - 15 }),
    draw: ({ y }) => [circle(320, y, 20, "red")],
    ...parts,
  });

const playTo = (rig, tick) => {
  while (rig.tick < tick) rig.send({ type: "played", message: { type: "tick" } });
  return rig;
};
const played = (simulation, ticks, options) =>
  playTo(workbench({ simulations: [simulation], ...options }), ticks);

const haunt = async (rig, run) => {
  rig.model = showGhost(rig.model, run, "Before");
  await rig.frames(500);
};
const ghostMarkup = (rig) => /<g data-ghost.*?(?=<div)/s.exec(rig.html)?.[0] ?? "";
const differsAt = (rig) => rig.model.ghost.comparison.differsAt;

/** An arena run of 200 ticks, and a branch from its tick 80 in which the Player turns at tick 100. */
const branched = () => {
  const rig = playTo(workbench({ seed: 7 }), 200);
  rig.send({ type: "seek", tick: 80 });
  rig.press("takeOver");
  playTo(rig, 100).key("ArrowLeft");
  playTo(rig, 260).press("pause");
  return rig;
};
const chooseFirst = (rig) => rig.send({ type: "ghost", source: ghostOffers(rig.model)[0][0] });

describe("the future left by a branch", () => {
  it("is offered only once there is one, and can be hidden again", async () => {
    expect(workbench().text).not.toContain("No ghost");
    const rig = branched();
    expect([rig.text.includes("No ghost"), ghostMarkup(rig)]).toEqual([true, ""]);
    chooseFirst(rig);
    await rig.frames(500);
    expect(rig.html).toContain('aria-label="First differs from the ghost at tick 101"');
    expect(ghostMarkup(rig)).toMatch(/data-ghost="200".*<path d="M[\d.]+ [\d.]+L/);
    expect(needsClock(rig.model)).toBe(false);
    rig.send({ type: "ghost", source: "" });
    expect(rig.html).not.toMatch(/data-ghost|First differs/);
  });

  it("is at the cursor's tick, or at its own end, after any seeks", async () => {
    const rig = branched();
    chooseFirst(rig);
    const { simulation, history } = rig.model.ghost.run;
    const property = fc.asyncProperty(fc.integer({ min: 0, max: 260 }), async (tick) => {
      rig.send({ type: "seek", tick });
      expect(rig.model.ghost.cursor.world).toEqual(
        momentAt(simulation, history, Math.min(tick, 200)).world,
      );
      await rig.frames(500);
      expect(needsClock(rig.model)).toBe(false);
    });
    await fc.assert(property, { numRuns: 30 });
  });

  it("changes places with the run when the user returns to it", () => {
    const rig = branched();
    chooseFirst(rig);
    rig.send({ type: "branch", id: rig.model.ghost.run.id });
    expect(rig.model.ghost.label).toBe("Branch from 80 to 260");
  });

  it("stays over a restart, and goes with the map or the simulation", async () => {
    const [rig, other] = [branched(), branched()];
    [rig, other].forEach(chooseFirst);
    rig.press("restart");
    expect(ghostMarkup(rig)).toContain('data-ghost="0"');
    rig.press("newMap");
    await other.visit("lander");
    expect([rig.model.ghost, other.model.ghost]).toEqual([null, null]);
  });
});

describe("the first difference", () => {
  it("is found as a live run grows, under other code", async () => {
    const before = played(ball(), 100).model.run;
    const rig = played(ball({ onTick: ({ y }) => ({ y: y + (y < 100 ? 2 : 3) }) }), 10);
    await haunt(rig, before);
    expect(differsAt(rig)).toBeNull();
    rig.press("pause");
    await rig.frames(60);
    expect([differsAt(rig), rig.model.ghost.cursor.tick]).toEqual([41, rig.tick]);
  });

  it("is where the scenes part, if the settings differ", async () => {
    const simulation = ball();
    const rig = played(simulation, 200, { scenario: { floor: 300 } });
    await haunt(rig, played(simulation, 200).model.run);
    expect(differsAt(rig)).toBe(141);
  });

  it.each(simulations)("is nowhere in $id between a run and its own recording", async ({ id }) => {
    const rig = workbench({ simulation: id, seed: 3 });
    rig.press(id === "goofballs" ? "step" : "watchBuiltIn");
    await rig.frames(20, 100);
    rig.send({ type: "seek", tick: 1 });
    rig.send(await readGhost(rig.model.setup.catalogue, new Blob([rig.recording]), "same.jsonl"));
    await rig.frames(500);
    const { nextTick } = rig.model.ghost.comparison;
    expect(nextTick).toBeGreaterThan(1);
    expect([differsAt(rig), nextTick]).toEqual([null, rig.model.run.history.head.tick + 1]);
  });
});

describe("a ghost's picture", () => {
  it("holds what differs, and not the floor", async () => {
    const rig = played(ball(), 30);
    await haunt(rig, played(ball(), 10).model.run);
    expect(ghostMarkup(rig).match(/<(rect|circle)/g)).toEqual(["<circle"]);
  });

  it("holds only the outline of a background that differs", async () => {
    const onSky = (colour) => ball({ draw: () => [rectangle(0, 0, 640, 480, colour)] });
    const rig = played(onSky("blue"), 1);
    await haunt(rig, played(onSky("green"), 1).model.run);
    expect(ghostMarkup(rig).match(/<rect[^>]*>/g)).toEqual([
      expect.stringContaining('fill="none"'),
    ]);
  });

  it("has a bounded number of points in a crowd's long run", async () => {
    const [rig, other] = [1, 2].map((seed) =>
      playTo(workbench({ seed, scenario: { ...ENDLESS, robots: 40 } }), 1500),
    );
    await haunt(rig, other.model.run);
    const { samples } = rig.model.ghost.paths;
    expect(samples.at(-1).bodies).toHaveLength(24);
    expect(samples.length).toBeLessThanOrEqual(361);
  });
});

it("refuses a run of another simulation", () => {
  const { run } = workbench({ simulation: "lander" }).model;
  expect(showGhost(workbench().model, run, "b.jsonl")).toMatchObject({
    ghost: null,
    notice: { text: "b.jsonl is a run of Lander, so it cannot be a ghost in Arena." },
  });
});

it("drops a ghost whose code throws, and plays on", async () => {
  const { run } = played(ball(), 50).model;
  const update = () => {
    throw new Error("no such ball");
  };
  const rig = played(ball(), 0);
  rig.model = showGhost(rig.model, { ...run, simulation: { ...run.simulation, update } }, "Before");
  rig.press("pause");
  await rig.frames(10);
  expect([rig.model.ghost, rig.mode, rig.tick]).toEqual([null, "playing", 10]);
  expect(rig.text).toContain("The ghost is gone, since its code failed: no such ball");
});

it("races a run that was watched, once the user restarts", async () => {
  const rig = workbench({ simulation: "lander" });
  rig.press("pause");
  await rig.frames(30);
  await rig.open(rig.recording);
  rig.press("restart");
  expect(rig.model.ghost).toMatchObject({ isShown: true, run: { origin: "opened" } });
});
