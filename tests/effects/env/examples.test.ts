/** The guide's two examples train from nothing, and the sandbox grades what they learn. */
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch, tickfold } from "../../command.js";
import { link, node, TSC, writeFiles } from "../../package/project.js";
import { itWithGymnasium, python } from "../../python/gymnasium.js";

const EXAMPLES = "docs/examples/training";

/** A copy of the examples in which one pilot has no weights, and the other pilot is gone. */
const untrained = (pilot, other) => {
  const { folder } = scratch();
  cpSync(EXAMPLES, folder, { recursive: true });
  rmSync(join(folder, "pilots", pilot, "weights.json"));
  rmSync(join(folder, "pilots", other), { recursive: true });
  return folder;
};

/** Training takes its seeds from 1,000 up. */
const landings = (cwd, count) => {
  const flags = ["--scenario", "graded", "--seeds", `1..${count}`, "--workers", 1, "--out", "out"];
  const { stdout } = tickfold(["tournament", "lander", "pilots", ...flags], { cwd });
  return Number(new RegExp(`(\\d+)/${count}\\b`).exec(stdout)[1]);
};

it("evolves a pilot that lands 80 of 100, by the guide's commands", async () => {
  const folder = untrained("evolved", "learned");
  link(".", join(folder, "node_modules/tickfold"));
  // Installing Tickfold brings its esbuild along.
  link("node_modules/.bin", join(folder, "node_modules/.bin"));
  const commands = readFileSync("docs/training.md", "utf8").match(/^(npx esbuild|node evolve).*/gm);
  for (const command of commands) execSync(command, { cwd: folder, stdio: "pipe" });

  const weightsIn = (root) => readFileSync(join(root, "pilots/evolved/weights.json"), "utf8");
  expect(weightsIn(folder)).toBe(weightsIn(EXAMPLES));
  expect(landings(folder, 100)).toBeGreaterThanOrEqual(80);

  link("node_modules/@types", join(folder, "node_modules/@types"));
  const compilerOptions = { strict: true, module: "nodenext", noEmit: true, types: ["node"] };
  writeFiles(folder, {
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions, include: ["evolve.ts", "pilots"] },
  });
  await node([TSC], folder);
});

itWithGymnasium("learns a pilot in Python that lands 16 of 20", () => {
  const folder = untrained("learned", "evolved");
  python(["learn.py"], { cwd: folder });
  expect(landings(folder, 20)).toBeGreaterThanOrEqual(16);
});
