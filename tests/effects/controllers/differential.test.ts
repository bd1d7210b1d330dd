import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { trusted } from "../../../src/effects/controllers/javascript/trusted.js";
import { Action, lander } from "../../../src/lander.js";
import { DEFAULT_BUDGET } from "../../../src/model/controllers/budget.js";
import { TICK } from "../../../src/model/message.js";
import { start } from "../../../src/model/simulation.js";
import { accepted } from "../../results.js";
import { writeAll } from "../tournament/classes.js";
import { PROGRAMS } from "./programs/index.js";
import { specOf, folderWith } from "./toy.js";

const [SEED, SEAT, TURNS] = [1, 0, 60];
/** The angles that the flight holds, for 50 ticks each. */
const SWAY = [110, 90, 70, 70, 90, 110];

/** What a clumsy pilot sees at even steps of its way down. It sways, and brakes late and hard. */
const flight = () => {
  const seen = [];
  let world = accepted(start(lander, { scenario: "improved", seed: SEED }));
  let burn = false;
  while (lander.outcome(world) === null) {
    const [{ observation }] = lander.asks(world);
    const { vy, angle } = observation.ship;
    burn = vy > (burn ? 2 : 22);
    const wanted = SWAY[Math.floor(seen.length / 50) % SWAY.length];
    const action = { turn: Math.sign(wanted - angle), burn };
    seen.push(JSON.parse(JSON.stringify(observation)));
    world = lander.update(lander.update(world, { type: "act", seat: SEAT, action }), TICK);
  }
  return Array.from({ length: TURNS }, (_, at) => seen[Math.floor((at * seen.length) / TURNS)]);
};

const builtName = (path) => path.replace(/\.(m?)ts$/, ".$1js");

/** Node 20 reads no TypeScript, so each such file is first made into JavaScript by itself. */
const built = (path, source) =>
  builtName(path) === path
    ? source
    : transformSync(source, { loader: "ts" }).code.replace(/(?<=from ")[^"]+/g, builtName);

const flownInPlainNode = (folder, observations) => {
  const entries = Object.entries(PROGRAMS).map(([name, files], at) => {
    const own = join(folder, String(at));
    for (const [path, source] of Object.entries(files))
      writeAll(own, { [builtName(path)]: built(path, source) });
    return [name, join(own, builtName(Object.keys(files)[0]))];
  });
  const { status, stderr, output } = spawnSync(
    process.execPath,
    [fileURLToPath(new URL("./plain-node.js", import.meta.url))],
    {
      input: JSON.stringify({ entries: Object.fromEntries(entries), observations }),
      stdio: ["pipe", "ignore", "pipe", "pipe"],
      encoding: "utf8",
    },
  );
  expect(status, stderr).toBe(0);
  return JSON.parse(output[3]);
};

const observations = flight();
let inNode;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "tickfold é "));
  try {
    inNode = flownInPlainNode(folder, observations);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});

const actionsOf = async (controller) => {
  const actions = [];
  for (const observation of observations) {
    const { action, fault } = await controller.ask(structuredClone(observation));
    expect(fault).toBeUndefined();
    actions.push(action);
  }
  controller.close();
  return actions;
};

describe.each(Object.entries(PROGRAMS))("%s", (name, files) => {
  const spec = specOf(files, DEFAULT_BUDGET);

  it("makes legal moves in plain Node, and changes them in flight", () => {
    const actions = inNode[name];
    expect(actions.filter((action) => !Action.is(action))).toEqual([]);
    const moves = actions.map(({ turn, burn }) => `${turn} ${burn}`);
    expect(moves.filter((move, at) => at > 0 && move !== moves[at - 1]).length).toBeGreaterThan(1);
  });

  it("makes the same moves in the sandbox", async () => {
    expect(await actionsOf(sandboxInNode(spec, SEED, SEAT))).toEqual(inNode[name]);
  });

  it("makes the same moves with --trust", async () => {
    const controller = trusted(spec.script, folderWith(files), SEED, SEAT);
    expect(await actionsOf(controller)).toEqual(inNode[name]);
  });
});
