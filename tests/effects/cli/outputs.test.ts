/** What is left on the disk when a command is refused, fails, or is ended from outside. */
import * as fs from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { inShell, launch, refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";

const isPosix = process.platform !== "win32";
const read = (path) => fs.readFileSync(path, "utf8");
const until = (holds) => vi.waitUntil(holds, { timeout: 40_000, interval: 20 });

const FROZEN = read("tests/recordings/lander.jsonl");

/** A folder with an earlier recording, and a scenario whose run never ends. */
const desk = () => {
  const { folder, file } = scratch();
  file("endless.json", '{"players":0,"homeBases":0}');
  return { folder, file, old: file("old", FROZEN) };
};
const ENDLESS = "run arena --scenario endless.json --ticks 100000000";

describe("an earlier file", () => {
  it.each([
    ["run arena --record old --trace no/where", "no/where: no such file or folder"],
    ["run arena --record old --trace .", ".: a folder, not a file"],
    ["run arena --record old --trace old/x", "old/x: part of the path is not a folder"],
    ["run arena --record old --trace ./old", "./old: this command already uses that file"],
    ["run arena --record old --controller nobody", "--controller: unknown built-in"],
    [
      "run arena --scenario endless.json --record old --trace ./endless.json",
      "will not overwrite it",
    ],
    ["replay endless.json --svg new", "not a recording"],
    ["replay old --svg old", "will not overwrite it"],
  ])("outlives tickfold %s", (line, cause) => {
    const { folder, old } = desk();
    expect(refusalOf(line.split(" "), { cwd: folder })).toContain(cause);
    expect(read(old)).toBe(FROZEN);
    expect(fs.readdirSync(folder).sort()).toEqual(["endless.json", "old"]);
  });

  it("is known as an input under another name", () => {
    const { folder, file } = desk();
    fs.linkSync(file("endless.json"), file("alias"));
    const args = ["run", "arena", "--scenario", "endless.json", "--record", "alias"];
    expect(refusalOf(args, { cwd: folder })).toContain("will not overwrite it");
  });

  it("may share its name with a simulation or a preset", () => {
    const { folder, file } = scratch();
    const args = "run arena --scenario hard --ticks 1 --record arena --trace hard".split(" ");
    file("arena", "");
    expect(tickfold(args, { cwd: folder }).status).toBe(0);
  });

  it.runIf(isPosix)("keeps its permissions when replaced, and a link stays a link", () => {
    const { folder, file, old } = desk();
    fs.chmodSync(old, 0o600);
    fs.symlinkSync(file("target", ""), file("link"));
    tickfold("run arena --ticks 1 --record old --trace link".split(" "), { cwd: folder });
    expect([read(old).slice(0, 11), fs.statSync(old).mode & 0o777]).toEqual(['{"tickfold"', 0o600]);
    expect(JSON.parse(read(file("target"))).tick).toBe(1);
  });

  it
    .runIf(isPosix)
    .each(["run arena --ticks 9 --record", "run arena --ticks 9 --trace", "replay frozen --svg"])(
    "outlives %s when there is no room for the new one",
    (line) => {
      const { folder, file, old } = desk();
      fs.renameSync(old, file("frozen"));
      inShell(`tickfold ${line} old`, folder);
      const earlier = read(old);
      expect(inShell(`ulimit -f 1; tickfold ${line} old`, folder)).toMatchObject({
        status: 2,
        stderr: "tickfold: old: the file has reached the largest size allowed\n",
      });
      expect(read(old)).toBe(earlier);
      expect(fs.readdirSync(folder)).toHaveLength(3);
    },
  );
});

describe.runIf(fs.existsSync("/dev/full"))("a full disk", () => {
  it.each([
    ["--record /dev/full --trace trace", "/dev/full"],
    ["> /dev/full", "standard output"],
  ])("is named, with %s", (rest, place) => {
    const { folder, file } = desk();
    inShell("tickfold run arena --ticks 1 --trace trace", folder);
    const earlier = read(file("trace"));
    expect(inShell(`tickfold run arena ${rest}`, folder)).toMatchObject({
      status: 2,
      stderr: `tickfold: ${place}: the disk is full\n`,
    });
    expect(read(file("trace"))).toBe(earlier);
  });

  it("under the trace leaves a recording of all that was run", () => {
    const { folder } = desk();
    const { status, stdout } = inShell(
      `tickfold ${ENDLESS} --trace /dev/full --record a; tickfold verify a`,
      folder,
    );
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^a: cut short after tick [1-9]/)]);
  });
});

describe.runIf(isPosix)("a closed pipe", () => {
  it("ends a run whose trace nobody reads, quietly", () => {
    const line = `{ tickfold ${ENDLESS} --trace /dev/stdout; echo "exit $?" >&2; } | head -c 9`;
    expect(inShell(line, desk().folder)).toMatchObject({ stdout: '{"tick":1', stderr: "exit 0\n" });
  });

  it("does not stop a recording", () => {
    const run =
      "tickfold run arena --scenario endless.json --ticks 5000 --trace /dev/stdout --record a";
    expect(inShell(`${run} | true; tickfold verify a`, desk().folder).stdout).toBe(
      "a: identical (5,000 ticks)\n",
    );
  });

  it("on either stream changes no exit code", async () => {
    const cut = scratch().file("cut", read("tests/recordings/lander.jsonl").slice(0, -9));
    for (const [command, status] of [
      ["verify", 1],
      ["replay", 0],
    ]) {
      const { child, exited } = launch([command, cut, ...(status === 1 ? [cut] : [])]);
      child.stdout.destroy();
      child.stderr.destroy();
      expect((await exited)[0]).toBe(status);
    }
  });
});

describe("ending a run that records", () => {
  const underWay = async (name) => {
    const { folder, file } = desk();
    const running = launch([...ENDLESS.split(" "), "--record", name, "--json"], { cwd: folder });
    await until(() => fs.existsSync(file(name)) && fs.statSync(file(name)).size > 10_000);
    return { ...running, path: file(name) };
  };

  it.each(["a.jsonl", "a.jsonl.gz"])("by a kill leaves %s playable", async (name) => {
    const { child, exited, path } = await underWay(name);
    child.kill("SIGKILL");
    await exited;
    const { status, stdout, stderr } = tickfold(["replay", path, "--json"]);
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("cut short; it plays up to tick"),
    ]);
    expect(JSON.parse(stdout).world.tick).toBeGreaterThan(300);
  });

  it.runIf(isPosix)("by Ctrl-C leaves a whole recording and the result so far", async () => {
    const { child, exited, output, path } = await underWay("a.jsonl");
    child.kill("SIGINT");
    expect((await exited)[0]).toBe(130);
    expect(output.stderr).toMatch(/^Interrupted at tick [\d,]+\.\n$/);
    expect(tickfoldJson(["replay", path])).toEqual(JSON.parse(output.stdout));
    expect(tickfold(["verify", path]).status).toBe(0);
  });

  it("loses no answer that came before a controller hung", async () => {
    const { folder, file } = scratch();
    file(
      "hang.mjs",
      `import { createInterface } from "node:readline";
       let turns = 0;
       for await (const _ of createInterface(process.stdin))
         if (++turns <= 7) console.log('{"turn":-1,"burn":false}');`,
    );
    const args = ["run", "lander", "--controller", "exec:node hang.mjs", "--record", "a"];
    const { child, exited } = launch(args, { cwd: folder });
    await until(
      () => fs.existsSync(file("a")) && read(file("a")).match(/"type":"act"/g)?.length === 7,
    );
    child.kill("SIGKILL");
    await exited;
    expect(tickfoldJson(["replay", file("a")])).toMatchObject({ ticks: 6, outcome: null });
  });
});
