/** Two laws of the workbench, over any sequence of things that a user can do. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { perform } from "../../../src/effects/browser/commands.js";
import { simulations } from "../../../src/index.js";
import { entryOf } from "../../../src/model/catalogue.js";
import { throughJson } from "../../../src/model/json-data.js";
import { firstMoment } from "../../../src/model/recording/history.js";
import { sourceOf } from "../../../src/model/workbench/panel-source.js";
import { draftsOf } from "../../../src/model/workbench/drafts.js";
import { recordingOf } from "../../../src/model/workbench/run-file.js";
import { draftBodies } from "../../../src/view/arena/editor.js";
import { workbench } from "./rig.js";

const catalogue = simulations.map(entryOf);
const ids = simulations.map(({ id }) => id);
const RECORDINGS = Object.fromEntries(
  ids.map((id) => [id, workbench({ simulation: id, seed: 3 }).recording]),
);
const FILES = {
  "wide.json": '{"width": 2000, "robots": 2}',
  "two.json": '{"cars": 2, "seed": 12}',
  "flat.txt": "0 400\n640 400\n",
  "broken.json": '{"robots": ',
};

const idOf = (rig) => rig.model.run.simulation.id;
const editorOf = (rig) => (idOf(rig) === "arena" ? rig.model.run.ui.editor : null);
const tellArena = (rig, event) => idOf(rig) === "arena" && rig.intend({ type: "ui", event });

/** The page in the same state, to try things in without touching this one. */
const copyOf = ({ model }) => Object.assign(workbench({ simulation: "lander" }), { model });

/** The page after a reload, which reads what was stored when it first shows each simulation. */
const reload = async (rig) => {
  const shown = idOf(rig);
  const stored = [];
  for (const id of [shown, ...rig.model.suspended.keys()]) {
    await rig.visit(id);
    stored.push({ simulation: id, resumes: id === shown, ...throughJson(draftsOf(rig.model)) });
  }
  const { code } = rig.model;
  const { model } = workbench({ simulation: shown });
  rig.model = {
    ...model,
    nextRunId: rig.model.nextRunId,
    code: { ...model.code, sources: code.sources },
  };
  for (const drafts of new Map(stored.map((each) => [each.simulation, each])).values()) {
    await rig.visit(drafts.simulation);
    rig.send({ type: "draftsRead", ...drafts });
  }
  await rig.visit(shown);
};

const ACTIONS = {
  press: (rig, button) => rig.press(button),
  play: async (rig, frames) => {
    if (rig.mode !== "playing") rig.press("pause");
    await rig.frames(frames, 100);
  },
  key: (rig, key) => rig.tap(key),
  visit: (rig, id) => rig.visit(id),
  preset: (rig) =>
    rig.send({ type: "preset", name: Object.keys(rig.model.run.simulation.presets)[0] }),
  openFile: (rig, name) => rig.drop(name, FILES[name]),
  openRun: (rig, id) => rig.drop("run.jsonl", RECORDINGS[id]),
  edit: (rig, event) => {
    if (editorOf(rig) === null) tellArena(rig, { type: "edit" });
    tellArena(rig, { type: "select", index: editorOf(rig)?.draft.length ? 0 : null });
    tellArena(rig, event);
  },
  leaveEditor: (rig, type) => tellArena(rig, { type }),
  setting: (rig, [field, text]) => rig.send({ type: "draft", field, text }),
  write: (rig, text) => rig.model.run.simulation.seats && rig.send({ type: "source", text }),
  starter: (rig) => rig.model.run.simulation.seats && rig.send({ type: "starterSource" }),
  openSource: (rig, text) => rig.drop("mine.js", text),
  reload,
};

const action = (name, argument = fc.constant(null)) => fc.tuple(fc.constant(name), argument);
const source = fc.nat(999).map((count) => `// Try ${count}`);
const edits = action(
  "edit",
  fc.constantFrom(
    { type: "add", kind: "obstacle" },
    { type: "add", kind: "homeBase" },
    { type: "type", measure: "radius", text: "12" },
    { type: "type", measure: "speed", text: "2" },
    { type: "type", measure: "x", text: "-40" },
    ...["delete", "clear", "undo", "takePositions"].map((type) => ({ type })),
  ),
);
const BUTTONS = [
  "restart",
  "newMap",
  "rewind",
  "takeOver",
  "watchBuiltIn",
  "applySettings",
  "step",
];
const SETTINGS = [
  ["#seed", "41"],
  ["#seed", "many"],
  ["width", "1500"],
  ["robotRadius", "10"],
  ["gravity", "3"],
];
const sequences = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: edits },
    { weight: 3, arbitrary: action("press", fc.constantFrom(...BUTTONS)) },
    {
      weight: 2,
      arbitrary: action("leaveEditor", fc.constantFrom("apply", "cancel", "returnToBuilt")),
    },
    { weight: 2, arbitrary: action("setting", fc.constantFrom(...SETTINGS)) },
    action("play", fc.integer({ min: 1, max: 8 })),
    action("key", fc.constantFrom("ArrowUp", "ArrowLeft", " ")),
    action("visit", fc.constantFrom("arena", ...ids)),
    action("preset"),
    action("openFile", fc.constantFrom(...Object.keys(FILES))),
    action("openRun", fc.constantFrom("arena", ...ids)),
    { weight: 2, arbitrary: action("write", source) },
    { weight: 2, arbitrary: fc.oneof(action("starter"), action("openSource", source)) },
    action("reload"),
  ),
  { maxLength: 14, size: "max" },
);

/** Each way out of the page, with a fresh page that has opened what it gave. Null if it refused. */
const WAYS_OUT = {
  recording: async (rig, fresh) => {
    rig.send({ type: "export", what: "recording" });
    const [command] = rig.model.commands;
    if (command) await fresh.drop("run.jsonl", recordingOf(command.run).join(""));
    return command;
  },
  link: async (rig, fresh) => {
    rig.press("share");
    const [command] = rig.model.commands;
    if (!command) return command;
    const [{ fragment }] = await perform({ catalogue }, command);
    fresh.send(...(await perform({ catalogue }, { type: "readLink", fragment })));
    fresh.press("watchLink");
    return command;
  },
  scenario: async (rig, fresh) => {
    rig.send({ type: "export", what: "scenario" });
    const [command] = rig.model.commands;
    if (command) await fresh.drop(command.name, command.text);
    return command;
  },
};

const drawn = ({ type, x, y, radius, hx, hy, frozen }) => [
  type,
  x,
  y,
  radius,
  frozen,
  Math.round(1e4 * hx) + 0,
  Math.round(1e4 * hy) + 0,
];

const expectSameAsShown = async (way, shown) => {
  const [rig, fresh] = [copyOf(shown), workbench({ simulation: "cars" })];
  const editor = editorOf(rig);
  if (!(await WAYS_OUT[way](rig, fresh))) {
    // Only a scene that the editor itself finds fault with may be refused.
    rig.send({ type: "panel", panel: "status" });
    expect(rig.html).toMatch(/disabled[^>]*>Play this scene/);
    return expect(rig.model.notice.tone).toBe("error");
  }
  expect([idOf(fresh), fresh.model.run.header.seed]).toEqual([
    idOf(rig),
    rig.model.run.header.seed,
  ]);
  if (editor !== null) {
    expect(fresh.world.settings).toEqual(rig.world.settings);
    return expect(fresh.world.entities.map(drawn)).toEqual(
      draftBodies(editor, rig.world.settings).map(drawn),
    );
  }
  if (way === "scenario")
    return expect(firstMoment(fresh.model.run.history).world).toEqual(
      firstMoment(rig.model.run.history).world,
    );
  expect(fresh.model.run.history.head.world).toEqual(rig.model.run.history.head.world);
  for (const page of [rig, fresh]) page.send({ type: "seek", tick: shown.tick });
  expect(fresh.world).toEqual(rig.world);
};

it("gives by Save and Share what, opened afresh, shows what the screen showed", () =>
  fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      const rig = workbench();
      for (const [name, argument] of sequence) await ACTIONS[name](rig, argument);
      for (const way in WAYS_OUT) await expectSameAsShown(way, rig);
    }),
  ));

/** Every scene that the arena's own buttons lead back to. */
const scenesInReach = async (rig) => {
  const page = copyOf(rig);
  await page.visit("arena");
  if (editorOf(page) === null) tellArena(page, { type: "edit" });
  const { undo, draft, redo } = editorOf(page);
  return [...undo, draft, ...redo];
};

const typedIn = ({ model }, id) =>
  (model.run.simulation.id === id ? model : model.suspended.get(id)).form.drafts;

it("drops no scene, typed setting or source that the user has not replaced", () =>
  fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      const rig = workbench();
      const [scenes, typed, sources] = [[], new Map(), new Set()];
      for (const [name, argument] of sequence) {
        const [id, before] = [idOf(rig), rig.model];
        await ACTIONS[name](rig, argument);

        // A scene or a source is the user's work until they change it themselves.
        const editor = editorOf(rig);
        if (name === "edit" && editor !== null) {
          const wasEditing = before.run.ui.editor?.draft;
          if (wasEditing === scenes.at(-1) || argument.type === "undo") scenes.pop();
          if (editor.draft !== editor.original) scenes.push(editor.draft);
        }
        if (name === "setting") typed.set(id, rig.model.form.drafts);
        if (argument === "applySettings" && rig.model.run.id !== before.run.id) typed.delete(id);
        if (name === "write" && before.run.simulation.seats)
          sources.delete(sourceOf(before.code, before.run.simulation));
        if (/write|openSource/.test(name) && before.run.simulation.seats) sources.add(argument);

        if (scenes.length > 0)
          expect(await scenesInReach(rig)).toEqual(expect.arrayContaining(scenes));
        for (const [each, drafts] of typed) expect(typedIn(rig, each)).toEqual(drafts);
        for (const text of sources) expect(Object.values(rig.model.code.sources)).toContain(text);
      }
    }),
  ));
