import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { scratch, tickfold, tickfoldJson } from "../../command.js";
import { shrunkTo } from "./planted.js";

const NO_CONTACT = resolve("docs/examples/properties/no-contact.ts");
const VEHICLES = resolve("docs/examples/vehicles/index.ts");

/** Runs `check` in a folder of its own, which holds these files. */
const check = (args, files = {}) => {
  const { folder, file } = scratch();
  for (const [name, content] of Object.entries(files)) file(name, content);
  const saved = () => readdirSync(folder).filter((name) => !(name in files));
  return { ...tickfold(["check", ...args], { cwd: folder }), folder, file, saved };
};

describe("a pass", () => {
  it("says how much was tried, and saves nothing", () => {
    const { status, stdout, saved } = check(["goofballs", "--runs", 7]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^passed +7 runs of goofballs, with [\d,]+ ticks and \d+ other/);
    expect(saved()).toEqual([]);
  });

  it("tries less of a large scenario", () => {
    const big = JSON.stringify({ players: 0, robots: 20_000, width: 20_000, height: 20_000 });
    const { stdout } = check(["arena", "--scenario", "big.json", "--runs", 2], { "big.json": big });
    expect(Number(/with (\d+) ticks/.exec(stdout)[1])).toBeLessThanOrEqual(10);
  });
});

describe("a failure", () => {
  it("is saved so that it ends at the failing tick", () => {
    const { status, stdout, saved, file } = check(["arena", "--property", NO_CONTACT]);
    const [name] = saved();
    const { ticks, world } = tickfoldJson(["replay", file(name)]);
    expect(status).toBe(1);
    expect(stdout).toContain(`tickfold play ${name} --at ${ticks}`);
    expect(world.entities.map(({ type }) => type)).toEqual(["robot", "robot"]);
    expect(world.contacts).toMatchObject([{ a: 0, b: 1 }]);
  });

  it.skipIf(process.platform === "win32")("is repeated by the command that it prints", () => {
    const property = "it's $(false).js";
    const first = check(
      ["lander", "--property", property, "--seed", 5, "--record", "a b.jsonl.gz"],
      {
        [property]: "export default (world) => world.ship.y < 100;",
      },
    );
    const [, rest] = /^repeat +tickfold (.*)$/m.exec(first.stdout);
    const again = `"${process.execPath}" "${resolve("bin/tickfold.js")}" ${rest} || true`;
    expect(execSync(again, { cwd: first.folder, encoding: "utf8" })).toBe(first.stdout);
    expect(tickfold(["verify", first.file("a b.jsonl.gz")]).status).toBe(0);
  });

  it("shrinks a swarm to the two bodies that matter", () => {
    const { stdout } = check(["arena", "--scenario", "swarm", "--property", NO_CONTACT]);
    expect(shrunkTo(stdout)).toEqual({ bodies: 2, ticks: 1, messages: 0 });
  });

  it("names the line at which a property throws", () => {
    const { status, stdout } = check(["arena", "--property", "p.ts"], {
      "p.ts": 'import { fail } from "./fail.js";\nexport default (world: unknown) => fail();',
      "fail.ts": 'export const fail = (): boolean => { throw new Error("no"); };',
    });
    expect([status, stdout]).toEqual([1, expect.stringContaining("it threw: fail.ts, line 1: no")]);
  });
});

describe("a controller", () => {
  const lander = (name) => ["lander", "--controller", resolve("docs/examples/controllers", name)];

  it("that faults is shown its line, and is named in the recording", () => {
    const { status, stdout, saved, file } = check(lander("mistake.js"));
    expect(status).toBe(1);
    expect(stdout).toMatch(/never faults\s+seat 0: crash at mistake.js, line 3/);
    expect(readFileSync(file(saved()[0]), "utf8")).toMatch(/"name":"mistake.js","hash"/);
  });

  it("that misses its goal fails where the built-in does not", () => {
    const { stdout, saved, file } = check(["lander", "--controller", "idle.js", "--trust"], {
      "idle.js": "export const act = () => ({ turn: 0, burn: false });",
    });
    expect(stdout).toMatch(/reaches its goal[^]*0 of 1 seat, and autopilot in 1/);
    const [header] = readFileSync(file(saved()[0]), "utf8").split("\n");
    const { scenario, seed } = JSON.parse(header);
    const start = ["--scenario", file("s.json", JSON.stringify(scenario)), "--seed", seed];
    const { outcome } = tickfoldJson(["run", "lander", ...start, "--controller", "autopilot"]);
    expect(outcome.result).toBe("landed");
  });

  it("is not blamed for a tie that the built-in happens to have", () => {
    expect(check(["labyrinth", "--controller", "euclid", "--runs", 70]).status).toBe(0);
  });

  it("is not blamed where the built-in fails too", () => {
    const { status, stdout } = check(["lander", "--controller", "autopilot", "--runs", 20]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\d+ more runs had no seat/)]);
  });
});

it.each([
  [["arenna"], {}, 'did you mean "arena"?'],
  [["arena", "--runs", 0], {}, "--runs: expected a whole number from 1"],
  [["arena", "--scenario", "s.json"], { "s.json": '{"robots":9000}' }, "do not fit"],
  [["arena", "--property", "gone.js"], {}, "gone.js: no such file"],
  [["arena", "--property", "p.py"], { "p.py": "" }, "expected a JavaScript or TypeScript file"],
  [["arena", "--property", "p.js"], { "p.js": "export const p = 1;" }, "export default"],
  [["arena", "--property", "p.mjs"], { "p.mjs": "\nexport default (w => {;" }, "p.mjs, line 2"],
  [["arena", "--property", "p.js"], { "p.js": "export default () => {};" }, "returned nothing"],
  [["arena", "--property", "p.js"], { "p.js": "export default async () => false;" }, "a promise"],
  [
    ["arena", "--property", "p.js", "--record", "p.js"],
    { "p.js": "export default () => false;" },
    "will not overwrite",
  ],
  [["goofballs", "--controller", "x"], {}, "goofballs has no seats"],
  [["cars", "--controller", "planer"], {}, 'did you mean "planner"?'],
  [
    ["lander", "--controller", "autopilot", "--scenario", "s.json", "--runs", 2],
    { "s.json": '{"thrust":0}' },
    "nothing was checked",
  ],
])("refuses %j", (args, files, cause) => {
  const { status, stdout, stderr } = check(args, files);
  expect(stderr).toContain(cause);
  expect([status, stdout]).toEqual([2, ""]);
});

describe("a simulation's module", () => {
  it("is run, replayed and verified by its path, which no recording holds", () => {
    const path = scratch().file("run.jsonl");
    const live = tickfoldJson(["run", VEHICLES, "--ticks", 400, "--record", path]);
    expect(tickfoldJson(["replay", path, "--simulation", VEHICLES])).toEqual(live);
    expect(tickfold(["verify", path, "--simulation", VEHICLES]).stdout).toContain("identical");
    expect(tickfold(["replay", path]).stderr).toMatch(
      /unknown simulation "vehicles".*--simulation/,
    );
  });

  it("is held to the laws too", () => {
    const lib = (name) => JSON.stringify(pathToFileURL(resolve(`dist/lib/${name}.js`)).href);
    const { status, stdout } = check(["./sloppy.mjs", "--runs", 2], {
      "sloppy.mjs": `import { lander } from ${lib("lander")};
        export const sloppy = { ...lander, invariants: {}, update: (...args) => ({ ...lander.update(...args), clock: calls++ }) };
        let calls = 0;`,
    });
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/the law that .*\n.*clock|the second digest/),
    ]);
  });

  it("is checked, and shrunk through its own `restate`", () => {
    expect(check([VEHICLES, "--runs", 20]).status).toBe(0);
    const { stdout } = check([VEHICLES, "--property", "p.js"], {
      "p.js": `export default ({ vehicles }, previous) =>
        vehicles.every(({ x }, id) => Math.abs(x - previous.vehicles[id].x) < 100);`,
    });
    expect(shrunkTo(stdout)).toEqual({ bodies: 1, ticks: 1, messages: 0 });
    expect(stdout).toMatch(/tickfold play \S+index.ts vehicles-failure/);
  });
});
