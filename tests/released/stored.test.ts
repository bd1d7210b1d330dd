/** The first promise: files that a release wrote open whole. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch, tickfold } from "../command.js";
import { resultIn } from "./make/release.js";
import { SETS } from "./sets.js";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

const contentsOf = (folder) => filesIn(folder).map((file) => readFileSync(file, "latin1"));

const standingsIn = (folder) => {
  const lines = readFileSync(join(folder, "standings.csv"), "utf8").trim().split(/\r?\n/);
  const [columns, ...rows] = lines.map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
};

describe.for(SETS)("stored by version $version", ({ path, json }) => {
  const { recordings, runs, tournament } = json("stored.json");
  const printed = (args, cwd = path("stored")) => {
    const { status, stdout, stderr } = tickfold(args, { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };

  it.for(recordings)("$file replays to the same end", ({ file, result }) => {
    expect(resultIn(printed(["replay", file, "--json"]))).toEqual(result);
  });

  it("a script's fault keeps its place", () => {
    const { faults } = JSON.parse(printed(["replay", "fault.jsonl", "--json"]));
    expect(JSON.stringify(faults)).toMatch(/mistake\.js.*TypeError|TypeError.*mistake\.js/);
  });

  it("every recording folds again to the same Worlds, a tournament's included", () => {
    const files = filesIn(path("stored")).filter((file) => /\.jsonl(\.gz)?$/.test(file));
    expect(files.length).toBeGreaterThan(recordings.length);
    expect(printed(["verify", ...files]).match(/: identical/g)).toHaveLength(files.length);
  });

  it.for(runs)("$line gives the same run", ({ line, result }) => {
    expect(resultIn(printed(line.split(" ")))).toEqual(result);
  });

  it("a tournament runs again in its folder to the same standings, and loses nothing", () => {
    const { folder } = scratch();
    cpSync(path("stored"), folder, { recursive: true });
    printed(tournament.split(" "), folder);
    const [before, after] = [path("stored/results"), join(folder, "results")];
    expect(standingsIn(after)).toMatchObject(standingsIn(before));
    const kept = new Set(contentsOf(after));
    const lost = filesIn(before).filter((file) => !kept.has(readFileSync(file, "latin1")));
    expect(lost).toEqual([]);
  });
});
