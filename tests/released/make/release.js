/** Runs a built copy of Tickfold: the release that is being frozen, or today's in a test. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const binOf = (release) => join(release, "bin/tickfold.js");

/** What Node prints when it runs a program in a folder. It must succeed. */
export const printedBy = (args, cwd) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(`${args.join(" ")}: ${stderr}${stdout}`);
  return stdout;
};

/** The parts of what `run --json` and `replay --json` print that say how a run went. */
export const resultIn = (json) => {
  const { tick, ticks, outcome, scores, digest } = JSON.parse(json);
  return { tick, ticks, outcome, scores, digest };
};

/** Copies programs to a folder in which the release is installed, and compiles them into `out`. */
export const setUpPrograms = (release, programs, folder) => {
  const installed = (name) => join(release, "node_modules", name);
  cpSync(programs, folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(release, join(folder, "node_modules/tickfold"), "junction");
  symlinkSync(installed("fp-ts"), join(folder, "node_modules/fp-ts"), "junction");
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    types: [],
    skipLibCheck: true,
    outDir: "out",
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  printedBy([installed("@typescript/native/bin/tsc")], folder);
};
