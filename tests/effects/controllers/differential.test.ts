import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { startInNode } from "../../../src/effects/controllers/start-in-node.js";
import { Action, lander } from "../../../src/lander.js";
import { DEFAULT_BUDGETS } from "../../../src/model/controllers/budget.js";
import { TICK } from "../../../src/model/message.js";
import { start } from "../../../src/model/simulation.js";
import { accepted } from "../../results.js";
import { writeAll } from "../tournament/classes.js";
import { PROGRAMS } from "./programs/index.js";
import { PYTHON_PROGRAMS } from "./programs/python/index.js";
import { specOf, folderWith } from "./toy.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";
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

const PLAIN_NODE = fileURLToPath(new URL("./plain-node.js", import.meta.url));
const PLAIN_PYTHON = fileURLToPath(new URL("./plain-python.py", import.meta.url));

/** One process, with nothing of Tickfold's in it, flies all of a language's programs. */
const flownBy = ([command, ...args], programs, folder, observations) => {
  const entries = Object.entries(programs).map(([name, files], at) => {
    const own = join(folder, String(at));
    for (const [path, source] of Object.entries(files))
      writeAll(own, { [builtName(path)]: built(path, source) });
    return [name, join(own, builtName(Object.keys(files)[0]))];
  });
  const { status, stderr, output } = spawnSync(command, args, {
    input: JSON.stringify({ entries: Object.fromEntries(entries), observations }),
    stdio: ["pipe", "ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(output[3]);
};

const observations = flight();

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

describe.each([
  ["JavaScript", PROGRAMS, [process.execPath, PLAIN_NODE]],
  ["Python", PYTHON_PROGRAMS, [PYTHON, "-B", "-X", "utf8", PLAIN_PYTHON]],
])("in %s", (_, programs, command) => {
  let plain;

  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), "tickfold é "));
    try {
      plain = flownBy(command, programs, folder, observations);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });

  describe.each(Object.entries(programs))("%s", (name, files) => {
    const spec = specOf(files, DEFAULT_BUDGETS.budget);

    it("makes legal moves without Tickfold, and changes them in flight", () => {
      const actions = plain[name];
      expect(actions.filter((action) => !Action.is(action))).toEqual([]);
      const moves = actions.map(({ turn, burn }) => `${turn} ${burn}`);
      expect(moves.filter((move, at) => at > 0 && move !== moves[at - 1]).length).toBeGreaterThan(
        1,
      );
    });

    it("makes the same moves in the sandbox", async () => {
      expect(await actionsOf(sandboxInNode(spec, SEED, SEAT))).toEqual(plain[name]);
    });

    it("makes the same moves with --trust", async () => {
      const trusted = { ...spec, type: "trusted", folder: folderWith(files) };
      expect(await actionsOf(await startInNode(trusted, SEED, SEAT))).toEqual(plain[name]);
    });
  });
});
