import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { simulations } from "../../src/index.js";
import { scratch } from "../command.js";
import { node } from "./project.js";

const read = (path) => readFileSync(path, "utf8");
const FILES = readdirSync("dist/cli").filter((file) => file.endsWith(".js"));

const builtCopy = () => {
  const { folder } = scratch();
  for (const part of ["bin", "dist/cli"]) cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
};

/** A simulation's code is known by the sentences of its invariants, which no bundler renames. */
const filesOf = ({ id, invariants }) => {
  const sentences = Object.keys(invariants);
  const files = FILES.filter((file) => {
    const code = read(`dist/cli/${file}`);
    return sentences.every((sentence) => code.includes(sentence));
  });
  expect(files, id).toHaveLength(1);
  return files;
};

it.each([
  ["--help", null],
  ["lander --help", null],
  ["labyrinth --help", null],
  ["run arena --ticks 2", "arena"],
  ["run goofballs --ticks 2 --trace new.jsonl", "goofballs"],
  ["replay cars.jsonl", "cars"],
  ["verify cars.jsonl", "cars"],
  ["check lander --runs 1", "lander"],
  ["init lander bot", "lander"],
  ["tournament lander brake.js --seeds 1..1 --workers 1 --out results", "lander"],
  ["labyrinth xgames", "labyrinth"],
])("tickfold %s loads no simulation but its own", (line, own) => {
  const folder = builtCopy();
  for (const other of simulations.filter(({ id }) => id !== own))
    for (const file of filesOf(other)) rmSync(join(folder, "dist/cli", file));
  cpSync("tests/recordings/cars.jsonl", join(folder, "cars.jsonl"));
  cpSync("docs/examples/controllers/brake.js", join(folder, "brake.js"));
  const input = read("docs/examples/labyrinth/game.txt");
  const args = ["bin/tickfold.js", ...line.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, input });
  expect(status, String(stderr)).toBe(0);
});

it("runs the code that is on disk, even after an edit of the same length", async () => {
  const folder = builtCopy();
  for (const path of FILES.map((file) => join(folder, "dist/cli", file)))
    writeFileSync(path, read(path).replace("run without a page", "RUN WITHOUT A PAGE"));
  expect(await node(["bin/tickfold.js", "--help"], folder)).toContain("RUN WITHOUT A PAGE");
});
