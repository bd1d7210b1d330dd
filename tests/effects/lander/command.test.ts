import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { scratch, serve, tickfold } from "../../command.js";
import { ground } from "../../update/lander/flights.js";

const lines = (count) => Array.from({ length: count }, (_, x) => `${x} 400\n`).join("");

/** What the page is told to open. */
const launched = async (...flags) => {
  const { address, output } = await serve(["lander", ...flags]);
  expect(output.stdout.split("\n")).toEqual([address, ""]);
  return (await fetch(new URL("launch.json", address))).json();
};

const refusal = (...flags) => {
  const { status, stdout, stderr } = tickfold(["lander", "--no-open", "--port", 0, ...flags]);
  expect([status, stdout]).toEqual([2, ""]);
  return stderr;
};

describe("tickfold lander", () => {
  it("takes the defaults for missing flags", async () => {
    expect(await launched()).toEqual({
      simulation: "lander",
      scenario: { gravity: 9.8, thrust: -20, improved: false },
    });
  });

  it("takes flags in any order, a value with a dash, and a file saved on Windows", async () => {
    const file = scratch().file("moon.txt", "\ufeff0\t300\r\n\r\n640\t410.5\r\n");
    expect((await launched("-t", "-5", "-f", file, "-g", "1.6")).scenario).toEqual({
      gravity: 1.6,
      thrust: -5,
      landscape: ground(0, 300, 640, 410.5),
      improved: false,
    });
  });

  it("allows more than 20 points with -i, even when that flag comes last", async () => {
    const { scenario } = await launched("-f", scratch().file("long.txt", lines(21)), "-i");
    expect([scenario.landscape.length, scenario.improved]).toEqual([21, true]);
  });

  it.each([
    [["-g", "20.5"], "-g (gravity): expected a number from 0 to 20, found 20.5"],
    [["-g", "heavy"], '-g (gravity): expected a number from 0 to 20, found "heavy"'],
    [["-t", "5"], "-t (thrust): expected a number from -20 to 0, found 5"],
    [["-f", "nowhere.txt"], "nowhere.txt: no such file"],
    [["-g"], "'-g, --gravity <n>' argument missing"],
  ])("refuses %j", (flags, message) => {
    expect(refusal(...flags)).toContain(message);
  });

  it.each([
    [lines(1), "line 1: only 1 point"],
    [lines(21), "line 21: more than the limit of 20 points"],
    ["0 0\n640 low\n", "line 2: expected a number for y"],
  ])("names the file and line of a bad landscape (%#)", (text, message) => {
    const file = scratch().file("bad.txt", text);
    expect(refusal("-f", file)).toContain(`${file}: ${message}`);
  });

  it("is also installed as lander", () => {
    const { status, stderr } = spawnSync(process.execPath, ["bin/lander.js", "-g", "-1"]);
    expect([status, String(stderr)]).toEqual([2, expect.stringContaining("-g (gravity)")]);
  });
});
