import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { panelsFor } from "../../../src/model/workbench/panels.js";
import { perform } from "../../../src/effects/browser/commands.js";
import { verify } from "../../../src/effects/recordings/verify.js";
import { simulations } from "../../../src/index.js";
import { catalogue } from "../../../src/simulations.js";
import { sliceOf } from "../../../src/model/log.js";
import { fragmentOf } from "../../../src/model/workbench/link.js";
import { ENDLESS, QUICK_WIN, workbench } from "./rig.js";

const verdictOn = async (text) =>
  (await verify({ bytes: [Buffer.from(text)], catalogue, limit: 1e9 })).verdict;
const marksOf = (rig) => sliceOf(rig.model.run.events);

/** Plays with each of the simulation's keys in turn, and gives the World just after each tick. */
const played = async (rig, ticks) => {
  const keys = rig.model.run.simulation.controls.flatMap((control) => control.keys);
  const worlds = [rig.world];
  rig.press("pause");
  for (let frame = 0; rig.tick < ticks && rig.mode === "playing" && frame < 9 * ticks; frame++) {
    if (frame % 7 === 3 && keys.length > 0)
      rig.key(keys[(frame >> 4) % keys.length], frame % 2 === 1);
    const before = rig.tick;
    await rig.frames(1);
    if (rig.tick > before) worlds[rig.tick] = rig.world;
  }
  return worlds;
};

describe.each(simulations)("$id", ({ id, seats }) => {
  const running = async () => {
    const rig = workbench({ simulation: id });
    if (seats?.turns)
      rig.send({
        type: "seat",
        seats: [0],
        spec: { type: "builtIn", name: Object.keys(Object.values(seats.roles)[0].builtIns)[1] },
      });
    return { rig, worlds: await played(rig, 650) };
  };

  it("seeks to any tick as it was when played, and its saved run verifies", async () => {
    const { rig, worlds } = await running();
    expect(worlds.length).toBeGreaterThan(2);
    fc.assert(
      fc.property(fc.nat(worlds.length - 2), (tick) => {
        rig.send({ type: "seek", tick });
        expect(rig.world).toEqual(worlds[tick]);
      }),
      { numRuns: 20 },
    );
    expect(await verdictOn(rig.recording)).toBe("identical");
  });

  it("opens its own recording with the same marks, and draws every panel", async () => {
    const { rig } = await running();
    rig.press("toStart");
    const other = workbench();
    await other.open(rig.recording);
    await other.frames(100);
    expect(other.recording).toBe(rig.recording);
    expect(marksOf(other)).toEqual(marksOf(rig));
    other.send({ type: "seek", tick: 4 }, { type: "select", id: 0 });
    for (const panel of panelsFor(other.model.run.simulation)) {
      other.send({ type: "panel", panel });
      expect(other.html).not.toMatch(/NaN|undefined|\[object/);
    }
  });

  it("branches from the past into a run that verifies", async () => {
    const { rig } = await running();
    rig.send({ type: "seek", tick: 1 });
    rig.press("rerun");
    await rig.frames(60);
    expect([rig.model.run.forkedAt, rig.tick > 1]).toEqual([1, true]);
    expect(await verdictOn(rig.recording)).toBe("identical");
  });
});

it("plays the past back at speed, and stops at the present", async () => {
  const rig = workbench();
  const worlds = await played(rig, 100);
  rig.press("toStart", "pause", "faster");
  await rig.frames(20);
  expect(rig.world).toEqual(worlds[40]);
  await rig.frames(500);
  expect([rig.tick, rig.mode]).toEqual([100, "paused"]);
});

it("steps either way, and goes from event to event, by keyboard", async () => {
  const rig = workbench();
  rig.press("watchBuiltIn");
  await rig.frames(400);
  const [first, second] = marksOf(rig);
  const ticksAfter = (...keys) => keys.map((key) => (rig.tap(key), rig.tick));
  expect(ticksAfter("Home", "]", "]", ",", ".", "[", "[", "End")).toEqual([
    0,
    first.tick,
    second.tick,
    second.tick - 1,
    second.tick,
    first.tick,
    first.tick,
    400,
  ]);
  rig.send({ type: "seek", tick: first.tick });
  expect(rig.text).toContain(first.text);
});

it("spreads a long seek over frames, showing the old tick until it arrives", async () => {
  const rig = workbench({ scenario: "swarm" });
  const worlds = await played(rig, 120);
  rig.send({ type: "seek", tick: 119 });
  expect([rig.tick, rig.model.timeline.playback.tick]).toEqual([120, 119]);
  await rig.frames(20);
  expect(rig.world).toEqual(worlds[119]);
});

describe("a branch", () => {
  const branched = async () => {
    const rig = workbench();
    rig.key("ArrowLeft");
    await rig.frames(80);
    rig.press("pause");
    const original = rig.recording;
    rig.send({ type: "seek", tick: 30 });
    rig.press("takeOver");
    return { rig, original };
  };

  it("releases the keys that were held then, and waits for its player", async () => {
    const { rig } = await branched();
    expect([rig.tick, rig.world.held, rig.mode]).toEqual([30, {}, "ready"]);
  });

  it("keeps the future that it left, and each can be returned to and gone on with", async () => {
    const { rig, original } = await branched();
    rig.key("ArrowUp");
    await rig.frames(10);
    rig.press("pause");
    const branch = rig.recording;
    expect(rig.text).toMatch(/Original to 80 Branch from 30 to 40/);
    rig.send({ type: "branch", id: 0 });
    expect(rig.recording).toBe(original);
    rig.send({ type: "branch", id: 1 });
    expect(rig.recording).toBe(branch);
    rig.press("pause");
    await rig.frames(5);
    expect([rig.tick, await verdictOn(rig.recording)]).toEqual([45, "identical"]);
  });

  it("is what Rewind leads to after an ending", async () => {
    const rig = workbench({ scenario: QUICK_WIN });
    await played(rig, 50);
    rig.press("rewind", "takeOver");
    expect([rig.tick, rig.model.branches.length, rig.mode]).toEqual([0, 1, "ready"]);
  });

  it("takes the seat from a built-in", async () => {
    const rig = workbench();
    rig.press("watchBuiltIn");
    await rig.frames(20);
    rig.tap("t");
    expect(rig.model.run.seating).toEqual([]);
  });
});

describe("an opened recording", () => {
  const recorded = async () => {
    const rig = workbench({ scenario: ENDLESS });
    return { worlds: await played(rig, 700), text: rig.recording };
  };

  it("that is cut short says so, and plays up to its last whole line", async () => {
    const { text, worlds } = await recorded();
    const rig = workbench();
    await rig.open(text.slice(0, -50));
    rig.press("toEnd");
    expect(rig.text).toContain("run.jsonl is cut short. It plays up to tick 700.");
    expect(rig.world).toEqual(worlds[700]);
  });

  it("with a huge run of ticks and no keyframes leaves the present run in place, and can be cancelled", async () => {
    const { text } = await recorded();
    const rig = workbench();
    const { run } = rig.model;
    await rig.open(`${text.split("\n")[0]}\n{"type":"tick","count":1000000}\n`);
    await rig.frames(3);
    expect(rig.text).toContain("Recomputing the run");
    rig.press("closeDialog");
    expect([rig.model.run, rig.model.dialog]).toEqual([run, null]);
  });

  it("that other rules made keeps to its keyframes and ending, says so, and can be recomputed", async () => {
    const { text, worlds } = await recorded();
    const standstill = (world, message) =>
      message.type === "tick" ? { ...world, tick: world.tick + 1 } : world;
    const rig = workbench({ simulations: [{ ...arena, rules: 2, update: standstill }] });
    await rig.open(text);
    expect(rig.text).toContain("made under other rules");
    for (const tick of [300, 600, 700]) {
      rig.send({ type: "seek", tick });
      expect(rig.world).toEqual(worlds[tick]);
    }
    rig.press("takeOver");
    rig.send({ type: "export", what: "recording" });
    expect([rig.model.branches, rig.commands.filter(({ type }) => type === "downloadRun")]).toEqual(
      [[], []],
    );
    rig.press("recompute");
    await rig.frames(5);
    rig.press("toEnd");
    expect([rig.tick, rig.world.entities, rig.model.run.header.rules]).toEqual([
      700,
      worlds[0].entities,
      2,
    ]);
  });
});

describe("a link", () => {
  const withHeader = (fields) => (run) => ({ ...run, header: { ...run.header, ...fields } });
  const shared = async (change = (run) => run) => {
    const [sender, receiver] = [workbench(), workbench({ simulation: "lander" })];
    await played(sender, 400);
    sender.press("share");
    const { run } = sender.commands.at(-1);
    const fragment = fragmentOf(change(run));
    sender.send({ type: "linkMade", fragment });
    receiver.send({ type: "address", fragment });
    receiver.send(...(await perform({ catalogue }, receiver.commands[0])));
    return { sender, receiver };
  };

  it("offers the run, and plays it only when asked", async () => {
    const { sender, receiver } = await shared();
    expect(sender.model.dialog.link).toMatch(/^https:\/\/example.test\/#run=/);
    expect(receiver.text).toMatch(/Arena, seed 7, 400 ticks. Watch the run Try the same map/);
    expect(receiver.model.run.simulation.id).toBe("lander");
    receiver.press("watchLink");
    await receiver.frames(1000);
    expect([receiver.recording, receiver.model.notice]).toEqual([sender.recording, null]);
  });

  it("offers the same map to try", async () => {
    const { receiver } = await shared();
    receiver.press("tryLink");
    expect([receiver.world, receiver.mode]).toEqual([workbench().world, "ready"]);
  });

  it("says if other rules made it, or it ends differently", async () => {
    const { receiver } = await shared((run) =>
      withHeader({ rules: 0 })({
        ...run,
        history: { ...run.history, head: { ...run.history.head, world: {} } },
      }),
    );
    receiver.press("watchLink");
    expect(receiver.text).toMatch(
      /made under other rules.* is recomputed. It does not end as it did/,
    );
  });

  it("names a scenario or a simulation that cannot start", async () => {
    const { receiver } = await shared(withHeader({ scenario: { robots: -1 } }));
    receiver.press("watchLink");
    expect(receiver.text).toContain("robots: expected a whole number");
    expect((await shared(withHeader({ simulation: "pong" }))).receiver.text).toContain(
      "unknown simulation",
    );
  });

  it("is not offered for a run that is too long, but the file is", () => {
    const rig = workbench();
    rig.send({ type: "linkMade", fragment: null });
    expect(rig.text).toMatch(/too long for a link.* Recording/);
  });
});
