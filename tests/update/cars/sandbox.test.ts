import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { describe, expect, it } from "vitest";
import { scratch, tickfoldJson } from "../../command.js";

const run = (...flags) => tickfoldJson(["run", "cars", ...flags]);
const PARKER = "docs/examples/controllers/park.js";

/** The planner as a student would hand it in: one file that exports `act`. */
const plannerScript = () =>
  buildSync({
    stdin: {
      contents: `import { planner } from "./planner.js";
        let memory = planner.start();
        export function act(observation) {
          const [next, action] = planner.act(memory, observation);
          memory = next;
          return action;
        }`,
      resolveDir: "src/update/cars/drivers",
    },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles[0].text;

describe("in the sandbox, on the default budget", () => {
  it("the planner plays a crowded game exactly as the built-in does", () => {
    const { file } = scratch();
    const game = ["--scenario", file("crowd.json", '{ "cars": 16, "spots": 16 }')];
    const script = file("planner.js", plannerScript());
    const sandboxed = run(...game, "--controller", script, "--controller", "planner");
    expect(sandboxed.world.cars[0]).toMatchObject({ fault: null, parkedAt: expect.any(Number) });
    expect(sandboxed.digest).toBe(run(...game).digest);
  });

  it.each(["classic", "vertical"])("the example parks among planners: %s", (preset) => {
    const { scores } = run("--scenario", preset, "--controller", PARKER, "--controller", "planner");
    expect(scores[0]).toBeGreaterThan(0);
  });

  it("each entry of a class gets a car, and one that crashes costs only itself", () => {
    const { folder, file } = scratch();
    file("ada.js", readFileSync(PARKER, "utf8"));
    file("brian.js", 'export const act = () => { throw new Error("oops"); };');
    const { world, scores } = run("--entries", folder, "--ticks", 300);
    expect(world.cars.map((car) => car.fault)).toEqual([null, "crash"]);
    expect(scores.map(Math.sign)).toEqual([1, 0]);
  });
});
