/** Tasks as teachers write them, through the command line. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";

const ROBOTS =
  '{ entities: [{ type: "robot", x: 200, y: 200 }, { type: "robot", x: 200, y: 600 }] }';

/** A task whose given parts are on line 5, and a robot that goes straight on at 1 a tick. */
const folderWith = (parts = "", act = "() => ({ turn: 0, speed: 1 })") => {
  const { folder, file } = scratch();
  file("bot.js", `export const act = ${act};`);
  file(
    "far.js",
    `import { defineTask } from "tickfold"; import { arena } from "tickfold/arena";
export default defineTask(arena, {
  goal: "Go far.", role: "robot", scenario: ${ROBOTS}, ticks: 50, tally: { far: 0 },
  step: ({ far }, world) => ({ far: far + world.entities[0].speed }), score: ({ far }) => far,
  ${parts}
});`,
  );
  return { cwd: folder, file };
};

const RUN = ["run", "far.js", "--controller", "bot.js"];

describe("run", () => {
  it("steps once a tick, seats the controller once, and records an ordinary run", () => {
    const { cwd, file } = folderWith();
    const run = tickfoldJson([...RUN, "--record", "r.jsonl"], { cwd });
    expect(run).toMatchObject({ ticks: 50, faults: [], task: { score: 50, tally: { far: 50 } } });
    const header = JSON.parse(readFileSync(file("r.jsonl"), "utf8").split("\n")[0]);
    expect(header).toMatchObject({ simulation: "arena", controllers: [{ seat: 0 }] });
    expect(tickfold(["verify", "r.jsonl"], { cwd }).status).toBe(0);
  });

  it("ends when the task says so, and says why", () => {
    const { cwd } = folderWith('done: ({ far }) => far >= 7 && "Far enough.",');
    expect(tickfold(RUN, { cwd }).stdout).toContain(
      "far, seed 1, 7 ticks\nending   Far enough.\ntally    far 7\nscore    7\n",
    );
  });

  it("scores a fault 0, and lists it", () => {
    const { cwd } = folderWith("", "({ tick }) =>\n({ turn: 0, speed: tick < 9 ? 1 : nope })");
    expect(tickfoldJson(RUN, { cwd })).toMatchObject({
      task: { score: 0, tally: { far: 9 } },
      faults: [{ seat: 0, tick: 9, reason: "crash", file: "bot.js", line: 2 }],
    });
  });

  it("gives the seed to the scenario, and lays a file's fields over it", () => {
    const { cwd, file } = folderWith(`scenario: (seed) => ({ ...${ROBOTS}, width: 900 + seed }),`);
    const flags = ["--seed", 7, "--scenario", file("tall.json", '{ "height": 999 }')];
    const { settings } = tickfoldJson([...RUN, ...flags], { cwd }).world;
    expect(settings).toMatchObject({ width: 907, height: 999 });
  });

  it.each([
    [
      "score: ({ fra }) => fra / 2,",
      "far.js, line 5, at tick 50: score must give a number, and gave NaN",
    ],
    [
      "step: (tally) => { tally.far++; },",
      "far.js, line 5, at tick 1: this changes a value in place",
    ],
    ["step: () => {},", "far.js, line 5, at tick 1: step returned nothing"],
    ["done: (_, world) => world.robots[0].x,", "far.js, line 5, at tick 1: Cannot read"],
    ['role: "robto",', 'defineTask: role: unknown role "robto"; did you mean "robot"?'],
    ["tick: 5,", 'defineTask: unknown key "tick"; did you mean "ticks"?'],
    ['role: "player",', 'far: its scenario has no "player" seat'],
    ["scenario: { robtos: 1 },", 'the scenario of far: unknown field "robtos"'],
  ])("blames the task for %s", (parts, refusal) => {
    expect(refusalOf(RUN, { cwd: folderWith(parts).cwd })).toContain(refusal);
  });
});

it("checks a controller on the task's seeds", () => {
  const check = (act) =>
    tickfold(["check", ...RUN.slice(1), "--runs", 2], { cwd: folderWith("", act).cwd });
  expect(check()).toMatchObject({ status: 0, stdout: expect.stringContaining("50 on average") });
  expect(check("() => 1")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /never faults[^]*on seed 1, at tick 0[^]*play far\.js arena-failure/,
    ),
  });
});

it("publishes no task that fails when it is played", () => {
  const { cwd } = folderWith("step: (_, world) => ({ far: world.far }),");
  expect(refusalOf(["publish", "far.js", "--out", "site"], { cwd })).toContain(
    "line 5, at tick 1: tally.far is undefined",
  );
});

it("suggests a built-in task for its short name", () => {
  expect(refusalOf(["run", "maze"])).toContain('did you mean "arena/maze"?');
});
