import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { simulations } from "../../../src/index.js";
import { sourceOf, PANEL_SOURCE } from "../../../src/model/workbench/panel-source.js";
import { earlierVersions } from "../../../src/model/workbench/sources.js";
import { withChanges } from "../../../src/model/workbench/storage.js";
import { QUICK_WIN, workbench } from "./rig.js";

const arena = simulations.find(({ id }) => id === "arena");
const KEY = "arena/player";
const CODE = { type: "panel", panel: "code" };
const TICK = { type: "played", message: { type: "tick" } };

const elsewhere = (changes) => ({
  type: "storedElsewhere",
  changes: { bests: {}, sources: {}, ...changes },
});
const shown = ({ model }) => sourceOf(model.code, arena);
const versions = ({ model }) => earlierVersions(model.code.sources, KEY);
const earlier = (rig) => versions(rig).map(({ key }) => rig.model.code.sources[key]);
const bringBack = (rig, at) =>
  rig.send({ type: "earlierSource", action: "bringBack", key: versions(rig)[at].key });

describe("sources", () => {
  it("outlast any sequence of Starter, Open and Bring back, on the screen and in storage", () => {
    const step = fc.tuple(fc.constantFrom("type", "open", "starter", "back"), fc.nat(12));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
        const rig = workbench();
        for (const [what, n] of steps) {
          const had = [shown(rig), ...earlier(rig)];
          if (what === "type") {
            rig.send({ type: "source", text: `text ${n}` });
            had.shift();
          }
          if (what === "open") rig.send({ type: "sourceFile", name: "a.js", text: `text ${n}` });
          if (what === "starter") rig.send({ type: "starterSource" });
          if (what === "back" && had.length > 1) bringBack(rig, n % (had.length - 1));
          expect([arena.seats.roles.player.starter, shown(rig), ...earlier(rig)]).toEqual(
            expect.arrayContaining(had),
          );
          expect(new Set(earlier(rig)).size).toBe(earlier(rig).length);
        }
        const stored = Object.fromEntries(rig.commands.map(({ key, value }) => [key, value]));
        expect(withChanges({}, stored)).toEqual(rig.model.code.sources);
      }),
    );
  });

  it("include a single unnumbered earlier one, with its file's name, and none of another key", () => {
    const rig = workbench();
    const sources = {
      [KEY]: "now",
      [`${KEY}/earlier`]: "old",
      [`${KEY}/earlier/file`]: "old.js",
      [`${KEY}:other/earlier/1`]: "another's",
    };
    rig.send(elsewhere({ sources }), { type: "starterSource" }, CODE);
    expect(earlier(rig)).toEqual(["now", "old"]);
    expect(rig.text).toMatch(/2 earlier versions controller.ts, 1 line now .* old.js, 1 line old/);
    bringBack(rig, 1);
    rig.press("downloadCode");
    expect(rig.commands.at(-1)).toEqual({ type: "download", name: "old.js", text: "old" });
    rig.send({ type: "earlierSource", action: "delete", key: versions(rig)[0].key });
    expect([shown(rig), earlier(rig)]).toEqual(["old", []]);
  });
});

it("leaves a better personal best that another tab has set", async () => {
  const bestsStored = async (...before) => {
    const rig = workbench({ scenario: QUICK_WIN });
    rig.send(...before);
    rig.press("pause");
    await rig.frames(30);
    return rig.commands.filter(({ collection }) => collection === "bests");
  };
  const [{ key, value }] = await bestsStored();
  const best = (change) =>
    elsewhere({ bests: { [key]: { ...value, value: value.value + change } } });
  expect(await bestsStored(best(1))).toEqual([]);
  expect(await bestsStored(best(-1))).toHaveLength(1);
});

describe("a saved file", () => {
  const launchWith = (source, scenario = {}) => {
    const script = { entry: "a.js", files: { "a.js": source } };
    const spec = { type: "script", name: "ada", script, budget: 9, matchBudget: 9 };
    return { simulation: "arena", seed: 5, scenario, seating: [{ seat: 0, spec }] };
  };
  const before = launchWith("old");
  const launched = () => {
    const rig = workbench();
    rig.send({ type: "launch", simulation: arena, launch: before });
    const save = (after) => rig.send({ type: "relaunch", simulation: arena, before, after });
    return { rig, save };
  };
  const seated = ({ model }) =>
    model.run.seating.map(({ spec }) => spec.script?.files["a.js"] ?? spec.name);

  it("runs on the map and with the seats chosen in the page, from any simulation", async () => {
    const { rig, save } = launched();
    rig.intend({ type: "amend", fields: { robots: 2 } });
    rig.press("newMap");
    rig.send({ type: "seat", seats: [1], spec: PANEL_SOURCE });
    const { scenario, seed } = rig.model.run.header;
    await rig.visit("cars");
    save(launchWith("new"));
    expect(seed).not.toBe(5);
    expect(rig.model.run.header).toMatchObject({ scenario, seed });
    expect([seated(rig), rig.mode]).toEqual([["new", "my code"], "playing"]);
  });

  it("brings its scenario if that is what changed, and leaves the seed", () => {
    const { rig, save } = launched();
    rig.press("newMap");
    const { seed } = rig.model.run.header;
    save(launchWith("old", { robots: 7 }));
    expect(rig.model.run.header).toMatchObject({ scenario: { robots: 7 }, seed });
  });

  it("takes its seat back from the person", () => {
    const { rig, save } = launched();
    rig.send({ type: "seat", seats: [0], spec: null });
    save(launchWith("new"));
    expect(seated(rig)).toEqual(["new"]);
  });

  it("says so if the chosen preset has no seat for it", () => {
    const { rig, save } = launched();
    rig.send({ type: "preset", name: "swarm" });
    save(launchWith("new"));
    expect([seated(rig), rig.model.notice.text]).toEqual([
      [],
      "This scenario has no seat for ada.",
    ]);
  });
});

describe("the Code panel", () => {
  const said = (log) => ({
    type: "played",
    message: { type: "act", seat: 0, action: { turn: 0, throttle: 0 } },
    notes: { log, drawings: [] },
  });
  const lines = (rig) => rig.text.match(/(?<=seat 0: )line\d+/g);
  const numbered = (from, count) => Array.from({ length: count }, (_, at) => `line${from + at}`);

  it("shows every line of a turn, and pages back to the first, however long ago", () => {
    const rig = workbench();
    rig.send(CODE);
    rig.press("runCode");
    rig.send(said(numbered(0, 90)), TICK, ...Array(2500).fill(said([])));
    expect(lines(rig)).toEqual(numbered(0, 90));
    for (const from of [90, 180, 270]) rig.send(said(numbered(from, 90)), TICK);
    expect(lines(rig)).toEqual(numbered(160, 200));
    rig.send({ type: "unfold", path: "log", page: 0 });
    expect(lines(rig)).toEqual(numbered(0, 200));
    expect(rig.text).toContain("Lines 1 to 200 of 360");
  });

  it("shows an observation's numbers in full", () => {
    const rig = workbench({ simulation: "cars" });
    rig.send(CODE, { type: "unfold", path: "observation/constants", page: 0 });
    const [{ observation }] = rig.model.run.simulation.asks(rig.world, [0]);
    expect(String(observation.constants.turnLimit).length).toBeGreaterThan(8);
    expect(rig.text).toContain(`turnLimit ${observation.constants.turnLimit} `);
  });
});
