import { describe, expect, it, vi } from "vitest";
import { arena } from "../../../src/arena.js";
import { inScene } from "../../../src/model/workbench/camera.js";
import { PANEL_SOURCE } from "../../../src/model/workbench/panel-source.js";
import { hasController } from "../../../src/model/workbench/run.js";
import { lensFor } from "../../../src/model/workbench/queries.js";
import { page } from "../../../src/view/workbench/page.js";
import { ON_DEMAND } from "../../../src/view/workbench/on-demand.js";
import { ENDLESS, QUICK_WIN, workbench } from "./rig.js";

const draft = (field, text) => ({ type: "draft", field, text });
const panel = (name) => ({ type: "panel", panel: name });
const touch = (phase, x, y, id = 1) => ({ type: "touch", phase, id, x, y });

describe("the settings form", () => {
  const applied = (...drafts) => {
    const rig = workbench();
    rig.send(panel("settings"), ...drafts);
    rig.press("applySettings");
    return rig;
  };

  it("restarts with what was typed", () => {
    const { model } = applied(
      draft("robots", " 3 "),
      draft("#seed", "42"),
      draft("superBotsHunt", "true"),
    );
    expect(model.run.header).toMatchObject({
      seed: 42,
      scenario: { robots: 3, superBotsHunt: true },
    });
  });

  it.each([
    ["robots", "many", 'expected a whole number from 0 to 100,000, found "many"'],
    ["robots", "", "found nothing"],
    ["robotSpeed", "2,5", "decimals take a point"],
    ["robots", "9000", "9,008 bodies do not fit"],
    ["entities", '[{"type":"robot","x":1,"y":1}]', "entities[0]: it is not wholly inside"],
    ["entities", "[1,]", "trailing comma"],
    ["#seed", "-1", "expected a whole number"],
  ])(
    "puts the error for %s = %j beside that field, and leaves the run alone",
    (field, text, cause) => {
      const rig = applied(draft(field, text));
      expect(Object.keys(rig.model.form.errors)).toEqual([field]);
      const [, shown] = new RegExp(`id="error-${field}"[^>]*>([^<]*)`).exec(rig.html);
      expect(shown.replaceAll("&quot;", '"').toLowerCase()).toContain(cause);
      expect(rig.html).toContain(`aria-describedby="error-${field}"`);
      expect(rig.model.run.id).toBe(0);
    },
  );
});

describe("an opened text file", () => {
  const opened = async (name, text, options) => {
    const rig = workbench(options);
    await rig.drop(name, text);
    return rig;
  };

  it("is a scenario, which Save scenario gives back", async () => {
    const rig = await opened("few.json", '{"robots": 2}');
    rig.send({ type: "export", what: "scenario" });
    expect((await opened("again.json", rig.commands.at(-1).text)).world).toEqual(rig.world);
    expect(rig.world.entities).toHaveLength(10);
  });

  it("is a simulation's own kind of file", async () => {
    const { model } = await opened("ground.txt", "0 400\n640 400\n", { simulation: "lander" });
    expect(model.run.header.scenario.landscape).toEqual([
      [0, 400],
      [640, 400],
    ]);
  });

  it("is a controller, which is shown and not run", async () => {
    const { model } = await opened("mine.js", "export const act = () => null");
    expect([model.panel, model.code.sources["arena/player"], model.run.seating.length]).toEqual([
      "code",
      "export const act = () => null",
      0,
    ]);
    expect((await opened("mine.js", "", { simulation: "goofballs" })).text).toContain(
      "takes no controllers",
    );
  });

  it.each([
    ['{"robts": 2}', 'did you mean "robots"'],
    ['{"robotRadius": -2}', "robotRadius: expected a number above 0"],
    ['{"robots": 9000}', "do not fit"],
    ["robots: 2", "not JSON"],
  ])("that is bad, like %s, is named and leaves the run untouched", async (text, cause) => {
    const { model } = await opened("bad.json", text);
    expect(model.notice).toEqual({
      tone: "error",
      text: expect.stringMatching(`^bad.json: .*${cause}`),
    });
    expect(model.run.id).toBe(0);
  });
});

describe("the camera", () => {
  const under = (rig, x, y) => inScene(lensFor(rig.model), { x, y });
  const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

  it("zooms about the pointer, pans with a drag, and goes back to fit", () => {
    const rig = workbench();
    const [fitted, place] = [rig.model.camera.framing, under(rig, 300, 200)];
    rig.send({ type: "wheel", at: { x: 300, y: 200 }, factor: 3 });
    expect(under(rig, 300, 200)).toEqual(near(place));
    rig.send(touch("down", 300, 200), touch("move", 350, 260), touch("up", 350, 260));
    expect([under(rig, 350, 260), rig.mode]).toEqual([near(place), "ready"]);
    rig.send({ type: "pan", x: 50, y: 60 });
    expect(under(rig, 300, 200)).toEqual(near(place));
    rig.press("zoomFit", "zoomIn", "zoomOut", "zoomOut");
    expect(rig.model.camera.framing).toEqual(fitted);
  });

  it("zooms with a pinch", () => {
    const rig = workbench();
    rig.send(touch("down", 350, 300), touch("down", 450, 300, 2), touch("move", 550, 300, 2));
    expect(rig.model.camera.framing.zoom).toBeCloseTo(2, 9);
  });
});

describe("the inspector", () => {
  const clickOn = (rig, { x, y }) => {
    const { visible, scale } = lensFor(rig.model);
    rig.send(
      ...["down", "up"].map((phase) =>
        touch(phase, (x - visible.x) * scale, (y - visible.y) * scale),
      ),
    );
  };

  it("opens on a clicked body, and plots its readings as they were, wherever the cursor goes", async () => {
    const rig = workbench({ scenario: ENDLESS });
    rig.press("pause");
    const readings = [arena.inspection.readings(rig.world, 2)];
    for (let tick = 1; tick <= 400; tick++) {
      await rig.frames(1);
      readings.push(arena.inspection.readings(rig.world, 2));
      if (tick === 350) clickOn(rig, rig.world.entities[2]);
    }
    expect([rig.model.panel, rig.model.inspector.plot.samples]).toEqual([
      "inspect",
      readings.slice(-240),
    ]);
    rig.send({ type: "seek", tick: 20 });
    expect(rig.model.inspector.plot.samples).toEqual(readings.slice(0, 21));
  });

  it("lights what this tick changed, and folds ticks in the log", async () => {
    const rig = workbench();
    rig.tap("ArrowUp");
    await rig.frames(40);
    rig.send(panel("inspect"));
    const isLit = (node) => node.data?.class?.changed;
    const within = (node) => [node, ...(node.children ?? []).filter(Boolean).flatMap(within)];
    const rows = within(page(rig.model, ON_DEMAND)).filter(
      ({ children }) => children?.[1] && isLit(children[1]),
    );
    expect(rows.map(({ children }) => children[0].text)).toEqual([
      "tick",
      "entities",
      "battery",
      "random",
    ]);
    expect(rig.text).toMatch(
      /Messages 0 40 ticks 0 release &quot;ArrowUp&quot; 0 press &quot;ArrowUp&quot;/,
    );
  });

  it("opens a long list a page at a time", () => {
    const rig = workbench({ scenario: "swarm" });
    rig.send(panel("inspect"), { type: "unfold", path: "world/entities", page: 2 });
    expect(rig.text).toMatch(/100–149 .* 149 \{robot\} contacts/);
    expect(rig.text.match(/\{robot\}/g)).toHaveLength(50);
    rig.send({ type: "unfold", path: "world/entities", page: null });
    expect(rig.text).not.toContain("{robot}");
  });

  it("costs nothing while it is closed", async () => {
    const readings = vi.fn(arena.inspection.readings);
    const rig = workbench({
      simulations: [{ ...arena, inspection: { ...arena.inspection, readings } }],
    });
    rig.send({ type: "select", id: 1 });
    rig.press("pause");
    await rig.frames(10);
    expect([rig.text.includes("Messages"), readings.mock.calls, rig.model.inspector.past]).toEqual([
      false,
      [],
      null,
    ]);
  });
});

describe("the scene editor", () => {
  it("stops the clock, takes the pointer, and restarts with the edited scene", async () => {
    const rig = workbench({ scenario: QUICK_WIN });
    rig.press("pause");
    rig.intend({ type: "ui", event: { type: "edit" } });
    rig.press("pause", "step");
    await rig.frames(5);
    const { visible, scale } = lensFor(rig.model);
    const at = (phase, x, y) => touch(phase, (x - visible.x) * scale, (y - visible.y) * scale);
    rig.send(at("down", 248, 300), at("move", 290, 300));
    expect([rig.tick, rig.text]).toEqual([
      0,
      expect.stringContaining("Robot 1: it overlaps Player"),
    ]);
    rig.send(at("move", 600, 500), at("up", 600, 500));
    rig.intend({ type: "ui", event: { type: "apply" } });
    expect(rig.world.entities[1]).toMatchObject({ x: 600, y: 500 });
  });
});

it("leaves a simulation as it was while another is visited, scene draft and all", async () => {
  const rig = workbench({ scenario: { robots: 3 } });
  rig.key("ArrowUp");
  await rig.frames(20);
  rig.intend({ type: "ui", event: { type: "edit" } }, { type: "ui", event: { type: "clear" } });
  const { recording } = rig;
  await rig.visit("cars");
  expect(rig.model.run.simulation.id).toBe("cars");
  await rig.visit("arena");
  expect([rig.recording, rig.mode]).toEqual([recording, "paused"]);
  expect(rig.model.run.ui.editor.draft).toEqual([]);
  rig.press("restart");
  expect(rig.world.entities).toEqual([]);
});

it("says when a new seed cannot give a new map, and hides the counts that a cast replaces", () => {
  const [fixed, seeded] = [workbench({ scenario: QUICK_WIN }), workbench()];
  for (const rig of [fixed, seeded])
    rig.send({ type: "press", button: "newMap" }, panel("settings"));
  expect(
    [fixed, seeded].map(({ text }) => [/only one map/.test(text), /Obstacles/.test(text)]),
  ).toEqual([
    [true, false],
    [false, true],
  ]);
});

describe("seats", () => {
  const seating = ({ model }) =>
    model.run.header.controllers?.map(({ seat, name }) => `${seat} ${name}`);
  const script = {
    type: "script",
    name: "ada",
    script: { entry: "a.js", files: { "a.js": "" } },
    budget: 9,
  };

  it("take the Code panel's source in the first seat of its role, or where it already is", () => {
    const rig = workbench();
    rig.send({ type: "role", role: "robot" }, { type: "source", text: "one" });
    rig.press("runCode");
    expect([seating(rig), rig.mode]).toEqual([["1 my code"], "playing"]);
    rig.send({ type: "seat", seats: [2, 3], spec: PANEL_SOURCE }, { type: "source", text: "two" });
    rig.press("runCode");
    expect(rig.model.run.seating.map(({ spec }) => spec.script.files["controller.ts"])).toEqual([
      "two",
      "two",
      "two",
    ]);
    rig.send({ type: "starterSource" });
    expect(rig.model.code.sources["arena/robot"]).toBe(arena.seats.roles.robot.starter);
  });

  it("run the source as it now is after a Restart, and pause if it cannot even start", () => {
    const rig = workbench();
    rig.press("runCode");
    rig.send({ type: "played", message: { type: "fault", seat: 0, reason: "crash" } });
    expect(rig.mode).toBe("paused");
    rig.send({ type: "source", text: "fixed" });
    rig.press("restart");
    expect(rig.model.run.seating[0].spec.script.files["controller.ts"]).toBe("fixed");
  });

  it("go to whoever starts a race with an arrow, but not with Space", () => {
    const [driver, teacher] = [
      workbench({ simulation: "cars" }),
      workbench({ simulation: "cars" }),
    ];
    for (const rig of [driver, teacher]) rig.press("watchBuiltIn", "restart");
    driver.key("ArrowUp");
    teacher.key(" ");
    expect([driver, teacher].map(({ mode, model }) => [mode, hasController(model.run, 0)])).toEqual(
      [
        ["playing", false],
        ["playing", true],
      ],
    );
  });

  it("say so if the scenario has none for the role", () => {
    const rig = workbench({ scenario: ENDLESS });
    rig.press("runCode");
    expect(rig.text).toContain("This scenario has no player seat.");
  });

  it("are dropped when a new scenario gives the seat another role", () => {
    const rig = workbench();
    rig.press("watchBuiltIn");
    rig.send({ type: "preset", name: "swarm" });
    expect(seating(rig)).toBeUndefined();
  });

  it("come from the command line, which reruns the same seed when a file is saved", () => {
    const rig = workbench({ simulation: "cars" });
    const launch = { simulation: "arena", seed: 5, seating: [{ seat: 0, spec: script }] };
    rig.send({ type: "launch", simulation: arena, launch });
    expect([seating(rig), rig.mode, rig.model.panel]).toEqual([["0 ada"], "ready", "code"]);
    rig.send({ type: "relaunch", simulation: arena, before: launch, after: launch });
    expect([rig.mode, rig.model.run.header.seed]).toEqual(["playing", 5]);
  });

  it("show a fault with its tick and line, and the log, drawings and observation of any tick", () => {
    const rig = workbench();
    rig.send(panel("code"));
    rig.press("runCode");
    const answer = (message, log) => ({
      type: "played",
      message: { seat: 0, ...message },
      notes: {
        log,
        drawings: [{ type: "text", x: 1, y: 1, text: `drew ${log}`, colour: "url(x)" }],
        used: 0.25,
      },
    });
    const tick = { type: "played", message: { type: "tick" } };
    rig.send(answer({ type: "act", action: { turn: 0, throttle: 1 } }, ["first"]), tick);
    rig.send(
      answer({ type: "fault", reason: "crash", detail: "oops", file: "controller.ts", line: 4 }, [
        "second",
      ]),
      tick,
    );
    rig.send({ type: "seek", tick: 1 });
    expect(rig.text).toMatch(
      /drew second .*Seat 0: crash at controller.ts, line 4: oops Go to tick 1/,
    );
    expect(rig.text).toMatch(/tick 1, seat 0: second Observation Seat 0 at tick 1: tick 1 .* 25%/);
    expect(rig.html).not.toContain("url(x)");
    rig.press("back");
    expect(rig.text).toMatch(/drew first .* tick 0, seat 0: first Observation/);
  });

  it("in a game of turns wait for the person, with no clock running", async () => {
    const rig = workbench({ simulation: "labyrinth" });
    await rig.frames(50);
    const [{ seat, observation }] = rig.model.run.simulation.asks(rig.world);
    expect([seat, rig.tick, observation.call ?? observation.type]).toEqual([0, 0, "take-turn"]);
    rig.intend({ type: "act", seat: 0, action: "PASS" });
    await rig.frames(2000);
    expect(rig.text).toContain("Your turn.");
    expect(rig.tick).toBe(rig.model.run.seating.length + 1);
  });
});

it("lists saved runs as text, and passes on what is asked of them", () => {
  const rig = workbench();
  const run = {
    key: "k",
    simulation: "<b>x",
    seed: 3,
    ticks: 1200,
    result: null,
    detail: "classic",
    savedAt: 0,
    when: "today",
  };
  rig.send(panel("runs"), { type: "savedRuns", runs: [run] }, { type: "runSaved" });
  rig.send({ type: "pendingDelete", key: "k" });
  expect(rig.text).toContain("Really delete");
  rig.send({ type: "savedRun", action: "delete", key: "k" });
  expect(rig.text).toContain("&lt;b&gt;x, seed 3 Unfinished, 1,200 ticks · today");
  expect(rig.commands.map(({ type }) => type)).toEqual(["listRuns", "listRuns", "savedRun"]);
});
