/** The second promise: the programs and commands in a release's manual give what they gave. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { serve, tickfold } from "../command.js";
import { printedBy, resultIn, setUpPrograms } from "./make/release.js";
import { SETS } from "./sets.js";

const hasPython = spawnSync("python3", ["--version"]).status === 0 || process.env.CI === "true";

/** What a command said, without the wording and layout that are not promised. */
const GISTS = {
  check: (stdout) => stdout.match(/^passed|^FAILED.*/)[0],
  tournament: (stdout) => [...stdout.matchAll(/(\w+) +(\d+\.\d\d) +±/g)].map((row) => row.slice(1)),
};

describe.for(SETS)("the manual of version $version", ({ path, json }) => {
  const { programs, commands } = json("manual.json");
  let cwd;
  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), "tickfold-released-"));
    setUpPrograms(resolve("."), path("manual"), cwd);
  });
  afterAll(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));

  it.for(programs)("node $args.0", ({ args, stdout }) => {
    expect(printedBy(args, cwd)).toBe(stdout);
  });

  // They run in order, since one may read what another wrote.
  it.for(commands)("tickfold $line", async ({ line, args, stdin, serves, ...then }, { skip }) => {
    skip(line.includes("python3") && !hasPython);
    if (serves) {
      const { address } = await serve(args, { cwd });
      const launch = await (await fetch(new URL("launch.json", address))).json();
      return expect([launch.simulation, launch.problem]).toEqual(["lander", undefined]);
    }
    const input = stdin && readFileSync(join(cwd, stdin));
    const { status, stdout, stderr } = tickfold(args, { cwd, input });
    expect(status, stderr).toBe(then.status);
    const gist = GISTS[args[0]] ?? String;
    if (then.result) expect(resultIn(stdout)).toEqual(then.result);
    else expect(gist(stdout)).toEqual(gist(then.stdout));
  });

  describe("its own test files", async () => {
    const usual = fc.readConfigureGlobal();
    beforeAll(() => fc.configureGlobal({ ...usual, numRuns: 5 }));
    afterAll(() => fc.configureGlobal(usual));
    for (const file of readdirSync(path("manual"), { recursive: true, encoding: "utf8" }))
      if (file.endsWith(".test.js")) await import(path("manual", file));
  });
});
