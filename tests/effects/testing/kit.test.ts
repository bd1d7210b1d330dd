import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { build } from "vite";
import { describe, expect, it } from "vitest";
import { vehicles } from "../../../docs/examples/vehicles/index.js";
import { arena } from "../../../src/arena.js";
import { cars } from "../../../src/cars.js";
import { goofballs } from "../../../src/goofballs.js";
import { start } from "../../../src/index.js";
import { lander } from "../../../src/lander.js";
import {
  contender,
  inWords,
  invariants,
  laws,
  recordingOf,
  runs,
  search,
} from "../../../src/testing.js";
import { accepted } from "../../results.js";

const withUpdate = (change) => ({
  ...vehicles,
  update: (world, message) => change(vehicles.update(world, message), world, message),
});

describe("the laws", () => {
  const all = Object.entries({ ...laws(vehicles), ...invariants(vehicles) });
  it.each(all)("hold of the guide's vehicles: %s", (_, law) => fc.assert(law, { numRuns: 25 }));

  let calls = 0;
  const counting = withUpdate((next) => ({ ...next, brightness: calls++ % 997 }));
  it.each([
    ["update never throws or mutates", withUpdate((next, world) => Object.assign(world, next))],
    ["the same messages give the same digest, whatever ran in between", counting],
    [
      "Worlds and messages survive JSON, and a copy goes on as the original does",
      withUpdate((next) => ({ ...next, brightness: -0 })),
    ],
    ["replay equals live", counting],
    ["replay equals live", { ...vehicles, World: arena.World }],
    ["a finished World stays as it is", { ...vehicles, outcome: () => ({ result: "over" }) }],
    [
      "observations have their role's shape",
      { ...cars, asks: () => [{ seat: 0, observation: 1 }] },
    ],
    ["every World can be drawn", withUpdate((next) => ({ ...next, lamp: { x: NaN, y: 0 } }))],
  ])("can fail: %s", async (name, broken) => {
    expect((await fc.check(laws(broken)[name], { endOnFailure: true })).failed).toBe(true);
  });

  it("say so if no scenario starts", () => {
    const refused = runs(arena, { scenarios: fc.constant({ robots: -1 }) });
    expect(() => fc.sample(refused, 1)).toThrow(/no scenario starts.*robots/);
  });
});

describe("search", () => {
  it("keeps only the messages that a failure needs", async () => {
    const properties = { "the lamp stays lit": (world) => world.isLit };
    const findings = await search(vehicles, { properties });
    const { bodies, messages } = findings.failure.smallest;
    expect([bodies, messages]).toEqual([0, [{ type: "key", key: "l", down: true }]]);
    expect(inWords(vehicles, findings)).toMatch(/FAILED +the lamp stays lit[^]*press "l"/);
  });

  it("finds the fewest ticks", async () => {
    const { failure } = await search(arena, { properties: { young: ({ tick }) => tick < 37 } });
    expect(failure.smallest).toMatchObject({ bodies: 0, ticks: 37, messages: { length: 37 } });
  });

  it("lowers the counts of a simulation that cannot restate a World", async () => {
    const properties = { few: (world) => world.vehicles.length < 3 };
    const { failure } = await search({ ...vehicles, restate: undefined }, { properties });
    expect(failure.smallest.opening.scenario).toMatchObject({ count: 3, brightness: 200 });
  });

  it("keeps the settings of a scenario that it is given", async () => {
    const properties = { never: () => false };
    const { failure } = await search(cars, { scenario: { timeLimit: 77, step: 9 }, properties });
    expect(failure.smallest.opening.scenario).toMatchObject({ cars: 1, timeLimit: 77, step: 9 });
  });

  it("drops a list's bodies", async () => {
    const properties = { whole: ({ debris }) => debris.length === 0 };
    const { failure } = await search(goofballs, { scenario: "skirmish", properties });
    expect(failure.smallest).toMatchObject({ bodies: 2, ticks: 1 });
  });

  it("reports an update that throws", async () => {
    const brittle = withUpdate((next, _, { type }) => (type === "pointer" ? next.no.such : next));
    const { failure } = await search(brittle);
    expect(failure).toMatchObject({
      rule: "update never throws",
      smallest: { messages: [{ type: "pointer" }] },
    });
  });

  it("lets no property change the World", async () => {
    const properties = { sorts: (world) => world.vehicles.push(0) > 0 };
    expect((await search(vehicles, { properties })).failure.detail).toMatch(/not extensible/);
  });

  it("tests a plain function as a controller, and records the run", async () => {
    const fussy = contender(
      () =>
        ({ ship }) =>
          ship.vy > 5 ? "help" : { turn: 0, burn: false },
    );
    const { failure } = await search(lander, { scenario: "classic", controllers: [fussy] });
    expect(failure.detail).toMatch(/^seat 0: illegal/);
    const { opening, messages, world } = failure.smallest;
    const end = recordingOf(lander, opening, messages).trimEnd().split("\n").at(-1);
    expect(JSON.parse(end).world).toEqual(world);
  });
});

it.each([arena, cars, goofballs])(
  "$id restates a World as a scenario that starts there",
  (each) => {
    const preset = Object.values(each.presets).at(each === goofballs ? 1 : 0);
    const later = each.update(accepted(start(each, { scenario: preset })), { type: "tick" });
    const again = accepted(
      start(each, { scenario: { ...preset, ...each.restate(later) }, seed: 2 }),
    );
    const places = (world) => each.inspection.bodies(world).map(({ x, y }) => [x, y]);
    expect(places(again)).toEqual(places(later));
  },
);

describe("tickfold/testing", () => {
  it("imports in plain Node", () => {
    const script = `import { search } from "tickfold/testing"; import { lander } from "tickfold/lander";
      console.log((await search(lander, { runs: 3 })).runs);`;
    const args = ["--input-type=module", "-e", script];
    expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("3\n");
  });

  it("bundles for a browser, with nothing of Node's", async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry: "dist/lib/testing.js", formats: ["es"] } },
    });
    expect(output[0].exports).toContain("search");
    expect(output[0].moduleIds.filter((id) => /^node:|browser-external/.test(id))).toEqual([]);
  });
});
