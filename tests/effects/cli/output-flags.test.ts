/** Which files an output may replace, and where else it may go. */
import * as fs from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { PICTURE, RECORDING, traceKind } from "../../../src/effects/cli/output-kinds.js";
import { checkOutputFlags } from "../../../src/effects/cli/output-flags.js";
import { picture, simulations } from "../../../src/index.js";
import { catalogue } from "../../../src/simulations.js";
import { lander } from "../../../src/lander.js";
import { start } from "../../../src/model/simulation.js";
import { inShell, refusalOf, scratch, tickfold } from "../../command.js";
import { accepted, refusal } from "../../results.js";

const read = (path) => fs.readFileSync(path, "utf8");
const FROZEN = read("tests/recordings/lander.jsonl");
const world = accepted(start(lander, {}));
const KINDS = [RECORDING, traceKind(world, catalogue), PICTURE];
const traceOf = (simulation) => `${JSON.stringify(accepted(start(simulation, {})))}\n`.repeat(2);

describe("an earlier file", () => {
  const ALL = ["recording", "trace", "picture"];

  it.each([
    ["nothing", "", ALL],
    ["nothing, packed", gzipSync(""), ALL],
    ["a recording", FROZEN, ["recording"]],
    ["a packed recording that is cut", gzipSync(FROZEN).subarray(0, 900), ["recording"]],
    ["a recording from PowerShell", Buffer.from(`\ufeff${FROZEN}`, "utf16le"), ["recording"]],
    ...simulations.map((each) => [`a trace of ${each.id}`, traceOf(each), ["trace"]]),
    ["a trace as a table", '\ufefftick,world.a,"world[""b c""]"\n1,2,3\n', ["trace"]],
    ["a picture", picture(lander, world), ["picture"]],
    ["a script", "export const act = () => ({ turn: 0, burn: true });\n", []],
    ["a scenario", '{"gravity":3}', []],
    ["a list of messages", '{"type":"tick"}\n{"type":"tick"}\n', []],
    ["a package.json", '{"name":"bot","dependencies":{"tickfold":"1"}}', []],
    ["a table of marks", "tick,name,mark\n1,ada,9\n", []],
    ["a trace with a column added", "tick,world.a,my notes\n1,2,good\n", []],
    ["a drawing", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>', []],
    ["a packed archive", gzipSync("notes.txt\0\0\0"), []],
    ["bad gzip", Buffer.from([0x1f, 0x8b, 1, 2, 3, 4]), []],
    ["bytes that are no text", Buffer.from([0x89, 0x50, 0, 0xff, 10, 0]), []],
  ])("that holds %s gives way only to its own kind", async (_, content, nouns) => {
    const path = scratch().file("earlier", content);
    for (const kind of KINDS) {
      const checked = await checkOutputFlags({ "--flag": [path, kind] }, []);
      if (nouns.includes(kind.noun)) accepted(checked);
      else expect(refusal(checked)).toContain(`not a ${kind.noun} that Tickfold wrote`);
    }
  });

  it.each([
    ["run lander --trace brake.js", "brake.js"],
    ["run lander --record brake.js", "brake.js"],
    ["run lander --trace a.jsonl", "a.jsonl"],
    ["run lander --record new.jsonl --trace brake.js", "brake.js"],
    ["replay --svg a.jsonl b.jsonl", "a.jsonl"],
    ["check lander --record brake.js", "brake.js"],
  ])("outlives tickfold %s", (line, name) => {
    const { folder, file } = scratch();
    const files = { "a.jsonl": FROZEN, "b.jsonl": FROZEN, "brake.js": "// A week's work.\n" };
    for (const entry of Object.entries(files)) file(...entry);
    expect(refusalOf(line.split(" "), { cwd: folder })).toContain(`${name}: not a`);
    const left = fs.readdirSync(folder).map((each) => [each, read(file(each))]);
    expect(Object.fromEntries(left)).toEqual(files);
  });

  it("is replaced when the same commands are run again", () => {
    const { folder } = scratch();
    const lines = ["run cars --ticks 2 --record a.gz --trace t.csv", "replay a.gz --svg p.svg"];
    for (const line of [...lines, ...lines])
      expect(tickfold(line.split(" "), { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
  });
});

it.each([
  ["run lander --record --json", "--record <file>: its value is missing, since --json is a flag"],
  ["run lander --trace --ticks=3", "--trace <file>: its value is missing"],
  ["replay a --svg -h", "--svg <file>: its value is missing"],
  ["check lander --record --trust", "--record <file>: its value is missing"],
  ["tournament lander class --out --dry-run", "--out <folder>: its value is missing"],
  ["lander -f -i", "-f, --file <landscape>: its value is missing"],
  ["labyrinth xserver 0 --host --help", "--host <address>: its value is missing"],
  ["run lander --record ", "--record: the file's name is empty"],
  ["run lander --record run.csv", "run.csv: --record writes .jsonl, not .csv"],
  ["run lander --trace t.XLSX", "--trace writes .jsonl or .csv, not .xlsx"],
  ["replay a --svg frame.png", "--svg writes .svg, not .png"],
])("refuses tickfold %s, and writes nothing", (line, cause) => {
  const { folder } = scratch();
  expect(refusalOf(line.split(" "), { cwd: folder })).toContain(cause);
  expect(fs.readdirSync(folder)).toEqual([]);
});

describe.runIf(process.platform !== "win32")("a stream of the shell's", () => {
  const RUN = "tickfold run lander --ticks 2";

  it.each([
    `${RUN} --trace /dev/stdout >> log`,
    `${RUN} --trace - >> log`,
    `${RUN} --trace /dev/stderr 2>> log`,
    `${RUN} --trace /dev/fd/3 3>> log`,
    `ln -s /dev/stdout link; ${RUN} --trace link >> log`,
    `{ echo earlier; ${RUN} --trace /dev/stdout; } > log`,
  ])("goes on from where it stands in %s", (line) => {
    const { folder, file } = scratch();
    file("log", "earlier\n");
    expect(inShell(line, folder).status).toBe(0);
    expect(read(file("log"))).toMatch(/^earlier\n(\{"gravity".*\}\n){2}(lander, seed 1[^]*)?$/);
  });

  it("takes a recording and a picture too", () => {
    const { folder, file } = scratch();
    const line = `${RUN} --record /dev/fd/3 3> a; tickfold replay a --svg /dev/stdout >> log`;
    file("log", "earlier\n");
    inShell(line, folder);
    expect(read(file("log"))).toMatch(/^earlier\n<svg .*<\/svg>\nlander, seed 1, 2 ticks/);
  });

  it("loses nothing to a slow reader, or to a parent that gives it a socket", () => {
    const line = "run arena --ticks 200 --trace /dev/stdout";
    const { stdout } = inShell(`tickfold ${line} | { sleep 0.5; cat; }`, scratch().folder);
    expect(stdout.match(/^\{"tick"/gm)).toHaveLength(200);
    expect(tickfold(line.split(" ")).stdout).toBe(stdout);
  });

  it.runIf(process.platform === "linux")("is not replaced under its file's own name", () => {
    const { stderr } = inShell(`${RUN} --record a > a`, scratch().folder);
    expect(stderr).toContain("a: this command already uses that file");
  });
});
