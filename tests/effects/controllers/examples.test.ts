import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { accepted } from "../../results.js";
import { played, seatsFromFlags } from "./toy.js";

const EXAMPLES = "docs/examples/controllers";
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

it("logs once and draws each turn with the second", async () => {
  const { heard, world } = await flown(`${EXAMPLES}/watched.js`);
  const notes = heard.flatMap((each) => each.notes ?? []);
  expect(notes.flatMap(({ log }) => log)).toEqual([expect.stringContaining("first burn at")]);
  expect(notes.every(({ drawings }) => drawings.length === 1)).toBe(true);
  expect(lander.outcome(world).result).toBe("landed");
});

it("finds the mistake on its line", async () => {
  const { faults } = await flown(`${EXAMPLES}/mistake.js`);
  expect(faults).toMatchObject([{ tick: 0, message: { file: "mistake.js", line: 3 } }]);
});

it("needs the steering example for the graded scenario", async () => {
  for (const seed of [1, 2, 3])
    expect(await resultOf("steering", { scenario: "graded", seed })).toBe("landed");
  expect(await resultOf("brake.js", { scenario: "graded", seed: 2 })).toBe("crashed");
});

it.skipIf(python === undefined)("flies the same in Python (skipped without Python)", async () => {
  const inPython = await flown(`exec:${python} ${EXAMPLES}/brake.py`);
  expect(inPython.world).toEqual((await flown(`${EXAMPLES}/brake.js`)).world);
});

it.each([
  "brake.js",
  "watched.js",
  "mistake.js",
  "steering/index.js",
  "steering/fly.js",
  "brake.py",
])("shows %s in the tutorial as it is", (name) => {
  const source = readFileSync(`${EXAMPLES}/${name}`, "utf8");
  expect(readFileSync("docs/write-a-controller.md", "utf8")).toContain(source);
});
