/** Sketches as beginners write them, through the command line. */
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { format } from "oxfmt";
import { describe, expect, it } from "vitest";
import { refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";
import { node, TSC, writeFiles } from "../../package/project.js";

const example = (name) => resolve(`docs/examples/sketches/${name}.js`);

/** A sketch whose given parts are on line 4. */
const sketchWith = (parts, before = "") => {
  const { folder, file } = scratch();
  const source = `import { circle, sketch, text } from "tickfold"; ${before}
export default sketch({
  init: { y: 0, speed: 1, list: [] }, draw: ({ y }) => [circle(1, y, 2)],
  ${parts}
});`;
  return { path: file("game.js", source), folder, file };
};

it.each([
  ["onTick: (s) => { y: s.y + 1 },", "line 4, at tick 1: onTick returned nothing"],
  ["onTick: (s) => { s.y += 1; return s; },", "line 4, at tick 1: this changes a value in place"],
  ["onTick: (s) => (s.list.push(1), s),", "line 4, at tick 1: this changes a value in place"],
  ["onTick: (s) => ({ ...s, y: Math.random() }),", "line 4, at tick 1: Math.random gives other"],
  [
    "onTick: () => { const { random } = Math; return { y: random() }; },",
    "line 4, at tick 1: Math.random gives other",
  ],
  ["init: { y: Date.now() },", "line 4: Date.now gives another time"],
  ["init: { y: new Date().getHours() },", "line 4: new Date() gives another time"],
  ["init: { y: performance.now() },", "line 4: performance.now gives another time"],
  ["init: { y: Math.random() },", "line 4: Math.random gives other"],
  ["onTick: (s) => ({ ...s, y: s.y < 9 ? s.y + 1 : 0 / 0 }),", /4, at tick 10: .* state\.y is NaN/],
  ["onTick: (s) => ({ ...s, y: s.y + s.sped }),", /NaN.* It read state\.sped, .* mean speed\?/],
  [
    "onTick: (s, t) => ({ ...s, y: t.settings.g * 2 }),",
    'line 4, at tick 1: settings: unknown field "g"',
  ],
  ["onTick: (s) => ({ ...s, y: s.ball.y }),", /4, at tick 1: Cannot read .* It read state\.ball/],
  ["onTick: (s) => ({ ...s, list: [() => 1] }),", "state.list[0] is a function"],
  ["onTick: (s) => ({ ...s, list: new Set() }),", "state.list is a Set"],
  ["onTick: (s) => ({ ...s, Speed: 2 }),", 'added the field "Speed"; did you mean "speed"?'],
  ["onClick: (s) => s,", 'did you mean "onPointer"?'],
  [
    'draw: () => circle(1, 1, 1, "ornage"),',
    'line 4, at tick 20: "ornage" is not a colour; did you mean "orange"?',
  ],
  ["draw: (s) => text(1, 1, `${s.sped}`),", 'text would say "undefined". It read state.sped'],
  ["onTik: (s) => s,", 'line 4: sketch: unknown key "onTik"; did you mean "onTick"?'],
  [
    'onKey: (s, key) => (key === "Space" ? s : s),',
    'line 4: no key is called "Space"; did you mean " "?',
  ],
  ['onKey({ y }, k) { switch (k) { case "Up": return { y }; } },', 'did you mean "ArrowUp"?'],
  ["onTick: (s, { held }) => (held.left ? s : s),", /line 4, at tick 1: .*mean "ArrowLeft"\?/],
  ["onTick: (s) => ({ ...s, y: 1 ),", 'line 4: Expected "}" but found ")"'],
])("explains %s", (parts, explanation) => {
  const refusal = refusalOf(["run", sketchWith(parts).path, "--ticks", 20]);
  expect(refusal).toMatch(/^tickfold: game\.js, line/);
  expect(refusal).toMatch(explanation);
});

it.each([
  ["draw: (s) => { circle(1, 1, 1); },", "line 4, at tick 0: from draw: expected a shape"],
  ["draw: (s) => circle(s.x, 1, 1),", /line 4, .* circle's x must be a number.* It read state\.x/],
  ['draw: () => circle(1, 1, 1, "gren"),', '"gren" is not a colour; did you mean "green"?'],
  ['draw: () => circle(1, 1, 1, "url(//a.b)"),', "is not a colour"],
])("explains %s before it publishes", (parts, explanation) => {
  const { path, file } = sketchWith(parts);
  expect(refusalOf(["publish", path, "--out", file("site")])).toMatch(explanation);
  expect(existsSync(file("site"))).toBe(false);
});

it("notes a variable that changes outside the state, and not one of a handler's own", () => {
  const outer = sketchWith("onTick: (s) => (count++, s),", "let count = 0;");
  expect(tickfold(["run", outer.path, "--ticks", 1]).stderr).toContain(
    "game.js, line 4: count is changed here but is not in the state",
  );
  const inner = sketchWith("onTick: (s) => { let n = 0; n++; return s; },", "export const n = 0;");
  expect(tickfold(["run", inner.path, "--ticks", 1]).stderr).toBe("");
});

it("records, verifies and draws the ball, also after its file is renamed", () => {
  const { file } = scratch();
  const keys = file("keys.jsonl", '{"type":"tick"}\n{"type":"key","key":" ","down":true}');
  const flags = ["--messages", keys, "--ticks", 3, "--record", file("run.jsonl")];
  expect(tickfoldJson(["run", example("ball"), ...flags]).world.state).toEqual({
    y: -3.5,
    vy: -11,
  });
  const copy = ["--simulation", file("other.js", readFileSync(example("ball")))];
  expect(tickfold(["verify", copy[1], file("run.jsonl")]).status).toBe(0);
  tickfold(["replay", file("run.jsonl"), "--svg", file("ball.svg"), ...copy]);
  expect(readFileSync(file("ball.svg"), "utf8")).toMatch(
    /<circle cx="320" cy="-3.5" r="20" fill="#/,
  );
});

describe("the tutorial", () => {
  it("shows each of its programs whole", () => {
    const tutorial = readFileSync("docs/sketches.md", "utf8");
    for (const name of ["picture", "windmill", "ball", "coins"])
      expect(tutorial).toContain(readFileSync(example(name), "utf8"));
  });

  it("has a Snake of at most 40 lines, which eats, scores and ends", async () => {
    const { code } = await format("snake.js", readFileSync(example("snake"), "utf8"), {
      printWidth: 80,
    });
    expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
    const up = '{"type":"tick","count":15}\n{"type":"key","key":"ArrowUp","down":true}';
    const flags = ["--messages", scratch().file("keys.jsonl", up), "--ticks", 100];
    expect(tickfoldJson(["run", example("snake"), ...flags]).world.ending).toBe("You scored 1");
  });

  it("has a bug that check finds, and a fix that it passes", () => {
    const { folder, file } = scratch();
    const found = tickfold(["check", example("coins")], { cwd: folder });
    expect(readFileSync("docs/sketches.md", "utf8")).toContain(found.stdout.split("\nsaved")[0]);
    const fix = ['key === " "', 'key === " " && game.y === 440'];
    const fixed = file("coins.js", readFileSync(example("coins"), "utf8").replace(...fix));
    expect([found.status, tickfold(["check", fixed], { cwd: folder }).status]).toEqual([1, 0]);
  });
});

it("writes a game that passes its check, with types that follow the state", async () => {
  const { folder, file } = scratch();
  const options = { cwd: folder, env: { ...process.env, XDG_CONFIG_HOME: file("config") } };
  tickfold(["init", "sketch", ".", "--language", "typescript"], options);
  expect(tickfold(["check", "game.ts", "--runs", 20], options).status).toBe(0);
  await node([TSC], folder);
  writeFiles(folder, {
    "game.ts": readFileSync(file("game.ts"), "utf8").replace("vy: 0,", "vy: [],"),
  });
  await expect(node([TSC], folder)).rejects.toThrow();
});

it("finds a rule that breaks only late in a run, and prints an ending's words", () => {
  const late = "onTick: (s) => ({ ...s, y: s.y + 1 }), always: { early: (s) => s.y < 1000 },";
  const { path, folder } = sketchWith(`${late} stopWhen: (s) => s.y > 1000 && "Well done",`);
  expect(tickfold(["check", path], { cwd: folder }).stdout).toContain("shrunk    to 1,000 ticks");
  expect(tickfold(["run", path]).stdout).toContain("outcome  ended: Well done");
});
