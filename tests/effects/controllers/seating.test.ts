import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import * as E from "fp-ts/lib/Either.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { withControllerFlags } from "../../../src/effects/controllers/flags.js";
import { launchesFromFlags } from "../../../src/effects/cli/launches.js";
import { DEFAULT_BUDGETS } from "../../../src/model/controllers/budget.js";
import { accepted, refusal } from "../../results.js";
import { folderWith, played, toy, seatsFromFlags } from "./toy.js";

const stepping = (step) => `export const act = () => ({ step: ${step} });`;
const fileWith = (source) => join(folderWith({ "brain.ts": source }), "brain.ts");
const seating = async (flags, options = {}) => accepted(await seatsFromFlags(toy, options, flags));
const places = ({ world }) => world.seats.map(({ at }) => at);

const told = () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.join("");
};

it("reads the flags", () => {
  const parse = (line) =>
    withControllerFlags(new Command()).parse(line.split(" "), { from: "user" });
  expect(parse("--controller a --controller dog=b --budget 2e6 --trust").opts()).toEqual({
    controller: ["a", "dog=b"],
    budget: 2_000_000,
    trust: true,
  });
  expect(() => parse("--budget 5")).toThrow("--budget: expected a whole number from 10,000");
});

describe("--controller", () => {
  it("fills a role's seats in order, the last filling the rest", async () => {
    const file = fileWith(stepping(3));
    const found = await seating({ controller: ["dog=slow", "brisk", file] });
    const script = { name: "brain.ts", hash: expect.any(String), ...DEFAULT_BUDGETS };
    expect(found.seated).toEqual([
      { seat: 0, name: "brisk" },
      { seat: 1, ...script },
      { seat: 2, ...script },
      { seat: 3, name: "slow" },
    ]);
    expect(found.inputs).toEqual([file]);
    expect(places(await played(toy, found))).toEqual([10, 15, 15, 5]);
  });

  it("fills no seat that it does not name", async () => {
    expect([...(await seating({ controller: ["dog=slow"] })).table.keys()]).toEqual([3]);
    expect((await seating({})).table.size).toBe(0);
  });

  it("asks once a turn from the first, never after a fault, and the others play on", async () => {
    const file = fileWith(`export function act({ turn }) {
      console.log(turn);
      while (turn === 2) {}
      return { step: 1 };
    }`);
    const run = await played(toy, await seating({ controller: [file, "brisk"], budget: 10_000 }));
    expect(run.heard.flatMap(({ notes }) => notes?.log ?? [])).toEqual(["0", "1", "2"]);
    expect(run.faults).toMatchObject([
      { tick: 2, message: { seat: 0, reason: "timeout", file: "brain.ts", line: 3 } },
    ]);
    expect(places(run)).toEqual([2, 10, 10, 0]);
  });

  it("names the field of an action that is rubbish", async () => {
    const run = await played(toy, await seating({ controller: [fileWith(stepping('"far"'))] }));
    expect(run.faults[0].message).toMatchObject({
      reason: "illegal",
      detail: 'its action: step: expected a number from -9 to 9, found "far"',
    });
  });

  it("gives a run that its seed fixes, whatever ran before, in the sandbox or not", async () => {
    const controller = [fileWith(stepping("Math.random()"))];
    const run = async (seed, trust) =>
      places(await played(toy, await seating({ controller, trust }, { seed })));
    const alone = await run(2);
    expect(await run(1)).not.toEqual(alone);
    expect(await run(2)).toEqual(alone);
    expect(await run(2, true)).toEqual(alone);
  });

  it("runs a trusted file under its real name", async () => {
    const file = fileWith("export const act = () => console.log(new Error().stack);");
    const run = await played(toy, await seating({ controller: [file], trust: true }));
    expect(run.heard[0].notes.log[0]).toContain(pathToFileURL(file).href);
  });

  it.each([
    [["brisc"], '--controller: unknown built-in walker "brisc"; did you mean "brisk"?'],
    [["dgo=slow"], '--controller: unknown role "dgo"'],
    [["missing.ts"], "--controller: missing.ts: no such file or folder"],
    [["exec:"], "expected a command after exec:"],
    [["dog="], "unknown built-in dog"],
    [["dog=slow", "dog=slow"], '2 controllers for the role "dog", but this scenario has 1 such'],
  ])("refuses %j", async (controller, words) => {
    expect(refusal(await seatsFromFlags(toy, {}, { controller }))).toContain(words);
  });

  it("refuses more than 32 script seats, and a simulation without seats", async () => {
    const flags = { controller: [fileWith("")] };
    const withWalkers = (walkers) => seatsFromFlags(toy, { scenario: { walkers } }, flags);
    expect(accepted(await withWalkers(32)).table.size).toBe(32);
    expect(refusal(await withWalkers(33))).toContain("the limit is 32");
    const seatless = { ...toy, seats: undefined };
    expect(refusal(await seatsFromFlags(seatless, {}, flags))).toContain("toy has no seats");
  });
});

describe("--entries", () => {
  it("seats a class by name, and tells what it left out", async () => {
    const entries = folderWith({
      "bo/index.js": stepping(2),
      "ada.ts": stepping(1),
      "cy/essay.txt": "",
      "README.md": "",
    });
    const found = await seating({ entries, controller: ["dog=brisk"] });
    expect(found.opening.scenario).toEqual({ walkers: 2 });
    expect(found.seated.map(({ name }) => name)).toEqual(["ada", "bo", "brisk"]);
    expect(places(await played(toy, found))).toEqual([5, 10, 10]);
    expect(found.notes.join("\n")).toContain("passed over README.md");
    expect(found.notes.join("\n")).toContain(
      "cy has no seat: no JavaScript, TypeScript or Python file",
    );
  });

  it("refuses what cannot go with it", async () => {
    const entries = folderWith({ "ada.js": "" });
    const refused = async (flags, simulation = toy) =>
      refusal(await seatsFromFlags(simulation, {}, { entries, ...flags }));
    expect(await refused({ trust: true })).toContain("always run in the sandbox");
    expect(await refused({ controller: ["slow"] })).toContain("leaves none for --controller");
    const solitary = { ...toy, seats: { ...toy.seats, countField: undefined } };
    expect(await refused({}, solitary)).toContain("tickfold tournament");
  });
});

describe("play", () => {
  const toyItself = { simulation: toy, task: null, source: toy.id, inputs: [], notes: [] };
  const launched = async (flags) => {
    const load = async () => ({ playable: E.right(toyItself), inputs: [] });
    const { launch, ...rest } = accepted(await launchesFromFlags(load, flags));
    return { first: launch, ...rest };
  };

  it("runs for the page only what the command line named", async () => {
    const flags = { controller: [fileWith(stepping(3))], trust: true };
    const { first, controllers } = await launched(flags);
    expect(first.seating[0].spec).toEqual({
      type: "served",
      name: "brain.ts",
      hash: expect.any(String),
    });
    const ask = (name) =>
      controllers({
        type: "ask",
        id: "a",
        observation: {},
        open: name && { name, seed: 1, seat: 0 },
      });
    expect(refusal(await ask("exec:true"))).toBe('the command line named no "exec:true"');
    expect(accepted(await ask("brain.ts")).action).toEqual({ step: 3 });
    await controllers({ type: "close", id: "a" });
    expect(refusal(await ask())).toContain("has been ended");
  });

  it("watches nothing for built-ins", async () => {
    const { first } = await launched({ controller: ["dog=slow"] });
    expect(first).toMatchObject({
      seating: [{ seat: 3, spec: { type: "builtIn", name: "slow" } }],
      watching: false,
    });
  });

  it("launches the same seed on each save, however the editor saves", async () => {
    const notes = told();
    const folder = folderWith({ "index.ts": "0" });
    const at = (name) => join(folder, name);
    const flags = { controller: [folder] };
    const { first, changes } = await launched({ ...flags, seed: 7 });
    const launches = [first];
    const watching = changes.subscribe((launch) => launches.push(launch));
    onTestFinished(() => watching.unsubscribe());
    const sees = (files) =>
      vi.waitFor(() => expect(launches.at(-1).seating[0].spec.script.files).toEqual(files), 9000);

    writeFileSync(at("index.ts"), "1");
    await sees({ "index.ts": "1" });
    renameSync(at("index.ts"), at("index.ts~"));
    await vi.waitFor(
      () => expect(notes()).toContain("no JavaScript, TypeScript or Python file"),
      9000,
    );
    writeFileSync(at(".new"), "2");
    renameSync(at(".new"), at("index.ts"));
    await sees({ "index.ts": "2" });
    writeFileSync(at("plan.ts"), "3");
    await sees({ "index.ts": "2", "plan.ts": "3" });
    writeFileSync(at("plan.ts"), "4");
    await sees({ "index.ts": "2", "plan.ts": "4" });
    expect(launches.map(({ seed }) => seed)).toEqual([7, 7, 7, 7, 7, 7]);
    expect(launches.flatMap(({ problem }) => problem ?? [])).toEqual([
      expect.stringContaining("no JavaScript, TypeScript or Python file"),
    ]);
  });
});
