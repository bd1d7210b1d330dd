import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import * as E from "fp-ts/lib/Either.js";
import { expect, it, onTestFinished, vi } from "vitest";
import { readScenario } from "../../../src/effects/cli/arguments.js";
import { initCommand } from "../../../src/effects/init/command.js";
import { writeProject } from "../../../src/effects/init/init.js";
import { controllerProject } from "../../../src/effects/init/projects.js";
import { simulations } from "../../../src/index.js";
import { accepted, refusal } from "../../results.js";
import { folderWith, played, toy, seatsFromFlags } from "./toy.js";

const init = (simulation, folder, options = {}) =>
  E.flatMap(
    controllerProject({ simulation, task: null, source: simulation.id }, folder, options),
    (project) => writeProject(folder, project),
  );

const ROLES = simulations.flatMap((simulation) =>
  Object.keys(simulation.seats?.roles ?? {}).map((role) => ({
    id: simulation.id,
    role,
    simulation,
  })),
);

const typeErrors = (folder) =>
  spawnSync(process.execPath, ["node_modules/@typescript/native/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });

it.each(ROLES)(
  "writes a starter for $id, $role that type-checks and plays",
  async ({ id, role, simulation }) => {
    const folder = join(folderWith(), "new", "bot");
    accepted(init(simulation, folder, { role }));
    expect(typeErrors(folder)).toMatchObject({ status: 0, stdout: "" });

    const { scripts } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    expect(scripts.score).toContain(` run ${id} --scenario scenario.json --controller `);
    const controller = [scripts.score.split(" ").at(-1).replace(/\.$/, folder)];
    const scenario = accepted(await readScenario(simulation, join(folder, "scenario.json")));
    const seating = accepted(await seatsFromFlags(simulation, { scenario }, { controller }));
    const { heard, faults } = await played(simulation, seating, 60);
    expect(faults).toEqual([]);
    expect(heard.filter(({ message }) => message.type === "act").length).toBeGreaterThan(1);
    const roles = simulation.seats.list(seating.opening.world);
    expect(new Set(seating.seated.map(({ seat }) => roles[seat]))).toEqual(new Set([role]));
  },
);

it.each(ROLES)(
  "writes a Python project for $id, $role that plays",
  async ({ role, simulation }) => {
    const folder = folderWith();
    expect(accepted(init(simulation, folder, { role, language: "python" }))).toEqual([
      "main.py",
      "tickfold.py",
      "scenario.json",
      "package.json",
      ".tickfold.js",
    ]);
    // A student may also import the types for real.
    appendFileSync(
      join(folder, "main.py"),
      "from tickfold import Action, Drawing, Observation, Tools\n",
    );
    const controller = [`${role}=${folder}`];
    const seating = accepted(await seatsFromFlags(simulation, {}, { controller }));
    const { heard, faults } = await played(simulation, seating, 20);
    expect(faults).toEqual([]);
    expect(heard.filter(({ message }) => message.type === "act").length).toBeGreaterThan(1);
  },
);

it("takes a language by the names that people give it, and refuses another", () => {
  const starterFor = (language) => accepted(init(toy, folderWith(), { language }))[0];
  expect(["Python", "javascript", "TypeScript"].map(starterFor)).toEqual([
    "main.py",
    "index.ts",
    "index.ts",
  ]);
  expect(refusal(init(toy, folderWith(), { language: "pyton" }))).toBe(
    '--language: unknown language "pyton"; did you mean "python"?',
  );
});

it("writes types that catch a misspelt field", () => {
  const folder = folderWith();
  accepted(init(toy, folder));
  const source = `import type { Action, Observation, Tools } from "./tickfold";
    export const act = (seen: Observation, tools: Tools): Action => ({ step: seen.att + tools.random() });`;
  writeFileSync(join(folder, "index.ts"), source);
  expect(typeErrors(folder).stdout).toContain("Property 'att' does not exist");
});

it("writes types that accept what the sandbox has, and not what it lacks", () => {
  const folder = folderWith({ "w.json": '{ "k": 8 }' });
  accepted(init(toy, folder));
  const has = [
    'import w from "./w.json";',
    "console.assert(structuredClone(w).k > [await 1].toSorted()[0], import.meta.url);",
    "queueMicrotask(() => console.groupEnd(atob(btoa('a'))));",
  ];
  const lacks = [
    'fetch("a");',
    "setTimeout(() => 1);",
    "document.title;",
    "performance.now();",
    "process.env;",
    "Date.now() - 1;",
    "new Date().getTime();",
    "new Intl.NumberFormat().format(1);",
    "new TextEncoder();",
  ];
  writeFileSync(join(folder, "index.ts"), [...has, ...lacks].join("\n"));
  const lines = [...typeErrors(folder).stdout.matchAll(/\((\d+),\d+\): error/g)];
  expect(lines.map(([, line]) => [...has, ...lacks][line - 1])).toEqual(lacks);
});

it("writes nothing where one of its files already is", () => {
  const folder = folderWith({ "package.json": "mine" });
  expect(refusal(init(toy, folder))).toContain("already has package.json; nothing was written");
  expect(readdirSync(folder)).toEqual(["package.json"]);
  expect(readFileSync(join(folder, "package.json"), "utf8")).toBe("mine");
});

it("refuses an unknown role, a simulation without seats and a file for a folder", () => {
  const folder = folderWith({ file: "" });
  expect(refusal(init(toy, folder, { role: "dig" }))).toBe(
    '--role: unknown role "dig"; did you mean "dog"?',
  );
  expect(refusal(init({ ...toy, seats: undefined }, folder))).toContain("toy has no seats");
  expect(refusal(init(toy, join(folder, "file")))).toContain("not a folder");
});

it("is a command that says what to do next", async () => {
  const folder = folderWith();
  const program = new Command();
  initCommand(program, [{ id: toy.id, load: async () => toy }]);
  vi.stubEnv("XDG_CONFIG_HOME", folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await program.parseAsync(["init", "toy", folder, "--role", "dog"], { from: "user" });
  const printed = write.mock.calls.join("");
  write.mockRestore();
  expect(printed).toMatch(/Edit index\.ts\.[^]*npm start/);
  expect(readFileSync(join(folder, "package.json"), "utf8")).toContain("--controller dog=.");
});
