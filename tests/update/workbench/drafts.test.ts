import { describe, expect, it } from "vitest";
import { throughJson } from "../../../src/model/json-data.js";
import { draftsOf } from "../../../src/model/workbench/drafts.js";
import { ENDLESS, workbench } from "./rig.js";

const ui = (...events) =>
  events.map((event) => ({ type: "ui", event: event.type ? event : { type: event } }));
const ADD = { type: "add", kind: "obstacle" };
const typed = (field, text) => ({ type: "draft", field, text });
const draftIn = (rig) => rig.model.run.ui.editor.draft;
const savedScenario = (rig) => JSON.parse(rig.commands.findLast(({ text }) => text).text);

const editing = (scenario = ENDLESS) => {
  const rig = workbench({ scenario });
  rig.intend(...ui("edit", ADD));
  return rig;
};

const reloaded = (rig, resumes = true) => {
  const next = workbench();
  const stored = throughJson(draftsOf(rig.model));
  next.send({ type: "draftsRead", simulation: "arena", ...stored, resumes });
  return next;
};

describe("a scene that the user built", () => {
  it("is edited again as it was built, with its undo, however far it has played", async () => {
    const rig = editing();
    const built = draftIn(rig);
    rig.intend(...ui("apply"));
    rig.press("pause");
    await rig.frames(30);
    rig.intend(...ui("edit"));
    expect(draftIn(rig)).toEqual(built);
    rig.intend(...ui("takePositions"));
    expect(draftIn(rig).map(({ x }) => x)).toEqual(rig.world.entities.map(({ x }) => x));
    rig.intend(...ui("undo", "undo"));
    expect(draftIn(rig)).toEqual(built.slice(0, -1));
  });

  it("keeps a body's own speed and radius, and lets the others follow Settings", () => {
    const entities = [
      { type: "homeBase", x: 100, y: 100, speed: 2.5 },
      { type: "robot", x: 200, y: 100, radius: 22 },
      { type: "robot", x: 300, y: 100, radius: 15 },
    ];
    const rig = editing({ entities });
    rig.intend(...ui("apply"));
    rig.send(typed("robotRadius", "30"));
    rig.press("applySettings");
    expect(rig.world.entities).toMatchObject([{ speed: 2.5 }, { radius: 22 }, { radius: 30 }, {}]);
  });

  it("outlasts another run, and comes back with its own floor", async () => {
    const rig = editing({ width: 3000 });
    const built = draftIn(rig);
    await rig.open(workbench().recording);
    expect(rig.text).toMatch(/Back to your scene.*What you were editing is kept/);
    rig.intend(...ui("returnToBuilt"));
    expect([draftIn(rig), rig.world.settings.width]).toEqual([built, 3000]);
  });

  it("is one Undo away from the next scene that is edited", () => {
    const rig = editing();
    const built = draftIn(rig);
    rig.send({ type: "preset", name: "hard" });
    rig.intend(...ui("edit", "clear", "undo", "undo"));
    expect(draftIn(rig)).toEqual(built);
  });

  it("is in the editor after a reload, even if it cannot start yet", () => {
    const rig = editing({ width: 3000 });
    rig.intend(...ui({ type: "type", measure: "x", text: "-50" }));
    const next = reloaded(rig);
    expect([draftIn(next), next.world.settings.width]).toEqual([draftIn(rig), 3000]);
    expect(reloaded(rig, false).text).toContain("Back to your scene");
  });

  it("passes over stored work of another shape", () => {
    const rig = workbench();
    const before = rig.html;
    const stored = { ui: { draft: 3 }, typed: { gone: "1" }, resumes: true };
    rig.send({ type: "draftsRead", simulation: "arena", ...stored });
    expect(rig.html).toBe(before);
  });

  it.each([
    { type: "export", what: "recording" },
    { type: "press", button: "share" },
  ])("is refused by %j while it cannot start", (msg) => {
    const rig = editing();
    rig.intend(...ui({ type: "type", measure: "x", text: "-50" }));
    rig.send(msg);
    expect(rig.model.commands).toEqual([]);
    expect(rig.text).toContain("This scene cannot start yet");
  });
});

describe("settings that are typed and not applied", () => {
  it("outlast a file, a preset and a visit, until they are discarded", async () => {
    const rig = workbench({ simulation: "lander" });
    rig.send({ type: "panel", panel: "settings" }, typed("fuel", "9"), typed("landscape", "0 1"));
    await rig.drop("flat.txt", "0 400\n640 400");
    rig.send({ type: "preset", name: "moon" });
    await rig.visit("cars");
    expect(rig.text).not.toContain("Not applied yet");
    await rig.visit("lander");
    expect(rig.model.form).toEqual({ drafts: { fuel: "9" }, errors: {} });
    expect(rig.text).toContain("Not applied yet");
    rig.press("discardSettings");
    expect(rig.model.form.drafts).toEqual({});
  });

  it("are in the file that Settings saves, with the seed and the scene being edited", () => {
    const rig = editing();
    rig.send(typed("#seed", "99"), typed("bumpFee", "3"));
    rig.press("saveSettings");
    expect(savedScenario(rig)).toMatchObject({ seed: 99, bumpFee: 3, entities: draftIn(rig) });
    expect(savedScenario(rig)).not.toHaveProperty("robots");
  });

  it("may be a landscape file's lines", () => {
    const rig = workbench({ simulation: "lander" });
    rig.send(typed("landscape", "0 400\n640 x"));
    expect(rig.model.form.errors.landscape).toContain("line 2: expected a number for y");
    rig.send(typed("landscape", "0\t400\r\n640 410\r\n"));
    rig.press("applySettings");
    expect(rig.model.run.header.scenario.landscape.flat()).toEqual([0, 400, 640, 410]);
  });
});

it("keeps the user's landscape under a preset", async () => {
  const rig = workbench();
  await rig.drop("flat.txt", "0 400\n640 400");
  rig.send({ type: "preset", name: "moon" });
  const { gravity, landscape } = rig.model.run.header.scenario;
  expect([gravity, landscape.flat()]).toEqual([1.6, [0, 400, 640, 400]]);
  expect(rig.html).toMatch(/aria-pressed="true"[^>]*>Moon/);
});

it("says which counts a file that lists every field does not use", async () => {
  const rig = workbench({ scenario: { robots: 3 } });
  const text = JSON.stringify({ ...rig.model.run.header.scenario, entities: [] });
  await rig.drop("all.json", text);
  expect(rig.model.notice.text).toContain('"entities" takes the place of its "robots"');
});

it.each(["newMap", "restart", "toStart"])("drops a half-made move on %s", async (button) => {
  const rig = workbench({ simulation: "labyrinth" });
  const { init } = rig.model.run.simulation.ui;
  rig.press("pause");
  await rig.frames(20, 1000);
  rig.intend(...ui("pass"));
  await rig.frames(20, 1000);
  expect(rig.tick).toBeGreaterThan(0);
  rig.intend(...ui("turn"));
  expect(rig.model.run.ui).not.toEqual(init);
  rig.press(button);
  expect(rig.model.run.ui).toEqual(init);
});
