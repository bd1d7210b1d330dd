import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { faultInWords } from "../../../src/model/answer.js";
import { accepted } from "../../results.js";
import { played, seatsFromFlags } from "./toy.js";

const EXAMPLES = "docs/examples/controllers";
const TUTORIAL = readFileSync("docs/write-a-controller.md", "utf8");
const python = ["python3", "python"].find((name) => spawnSync(name, ["-V"]).status === 0);

const flown = async (controller, options = {}) =>
  played(
    lander,
    accepted(await seatsFromFlags(lander, options, { controller: [controller] })),
    3000,
  );
const resultOf = async (name, options) =>
  lander.outcome((await flown(`${EXAMPLES}/${name}`, options)).world)?.result;

it("lands with the first example", async () => {
  expect(await resultOf("brake.js")).toBe("landed");
});

it.each(["watched.js", "python/watched.py"])(
  "logs once and draws each turn with %s",
  async (name) => {
    const { heard, world } = await flown(`${EXAMPLES}/${name}`);
    const notes = heard.flatMap((each) => each.notes ?? []);
    expect(notes.flatMap(({ log }) => log)).toEqual([expect.stringContaining("first burn at")]);
    expect(notes.every(({ drawings }) => drawings.length === 1)).toBe(true);
    expect(lander.outcome(world).result).toBe("landed");
  },
);

it.each(["mistake.js", "python/mistake.py"])(
  "finds the mistake in %s, as the tutorial says",
  async (name) => {
    const { faults } = await flown(`${EXAMPLES}/${name}`);
    expect(faults).toMatchObject([{ tick: 0, message: { file: basename(name), line: 3 } }]);
    expect(TUTORIAL).toContain(faultInWords(faults[0].message));
  },
);

it("needs the steering example for the graded scenario", async () => {
  for (const seed of [1, 2, 3])
    expect(await resultOf("steering", { scenario: "graded", seed })).toBe("landed");
  expect(await resultOf("brake.js", { scenario: "graded", seed: 2 })).toBe("crashed");
});

it.each([
  ["python/brake.py", "brake.js", {}],
  ["python/steering", "steering", { scenario: "graded", seed: 2 }],
  ["python/steering", "steering", { scenario: "graded", seed: 3 }],
])("flies %s just as %s, with %j", async (inPython, inJavaScript, options) => {
  const { world } = await flown(`${EXAMPLES}/${inPython}`, options);
  expect(world).toEqual((await flown(`${EXAMPLES}/${inJavaScript}`, options)).world);
});

it.skipIf(python === undefined)(
  "flies the same as a program (skipped without Python)",
  async () => {
    const inPython = await flown(`exec:${python} ${EXAMPLES}/program.py`);
    expect(inPython.world).toEqual((await flown(`${EXAMPLES}/brake.js`)).world);
  },
);

it.each([
  "brake.js",
  "watched.js",
  "mistake.js",
  "steering/index.js",
  "steering/fly.js",
  "program.py",
  "python/brake.py",
  "python/watched.py",
  "python/mistake.py",
  "python/steering/main.py",
  "python/steering/fly.py",
])("shows %s in the tutorial as it is", (name) => {
  const source = readFileSync(`${EXAMPLES}/${name}`, "utf8");
  expect(TUTORIAL).toContain(source);
});
