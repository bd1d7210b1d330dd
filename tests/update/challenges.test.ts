import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { describe, expect, it } from "vitest";
import { sandboxInNode } from "../../src/effects/controllers/sandbox-node.js";
import { playMatch } from "../../src/effects/seats/match.js";
import { starterIn } from "../../src/model/controllers/starters.js";
import { openingFor, playableOf, roleIn } from "../../src/model/playable.js";
import { planSeating } from "../../src/model/seating.js";
import { endingInWords, measuresIn, seatFor } from "../../src/model/task-progress.js";
import { tasks } from "../../src/tasks.js";
import { specOf } from "../effects/controllers/toy.js";
import { accepted } from "../results.js";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

const referenceOf = (task, extension = "js") => resolve(`tests/challenges/${task.id}.${extension}`);
const sourceOf = (path) => readFileSync(path, "utf8");

/** Every test of a task plays the same few maps. */
const openings = new Map();
const openingOf = (task, seed) => {
  const key = `${task.id} ${seed}`;
  if (!openings.has(key)) openings.set(key, accepted(openingFor(playableOf(task), { seed })));
  return openings.get(key);
};

const play = async (task, seed, start) => {
  const [playable, opening] = [playableOf(task), openingOf(task, seed)];
  const request = {
    role: task.role,
    seat: seatFor(task, opening.world),
    spec: { type: "script", name: "brain" },
  };
  const seating = accepted(planSeating(task.simulation.seats, opening.world, [request]));
  const played = await playMatch({ ...playable, opening, seating, start });
  expect(played.faults).toEqual([]);
  return played;
};

/** Runs a module outside the sandbox, which is quicker. Each run gets its variables afresh. */
const natively = (source) => {
  const { code } = transform(source, { transforms: ["typescript", "imports"] });
  const load = compileFunction(`${code}\nreturn exports.act;`, ["exports"]);
  return () => {
    const act = load({});
    return { ask: (observation) => ({ action: act(observation) }), close: () => undefined };
  };
};

const always = (action) => () => ({ ask: () => ({ action }), close: () => undefined });
const sandboxed = (file, source) => (_, seed, seat) =>
  sandboxInNode(specOf({ [file]: source }), seed, seat);

const meanScore = async (task, start) => {
  let total = 0;
  for (const seed of SEEDS) {
    const { score } = (await play(task, seed, start)).task;
    expect(score).toBeGreaterThanOrEqual(0);
    expect(score).toBeLessThanOrEqual(100);
    total += score;
  }
  return total / SEEDS.length;
};

/** By simulation and role: doing nothing, and other ways to look busy without sensing anything. */
const IDLING = {
  "arena robot": [
    { turn: 0, speed: 0 },
    { turn: 6, speed: 0 },
    { turn: 6, speed: 3 },
    { turn: 1, speed: 3 },
    { turn: 0, speed: 3 },
  ],
  "arena player": [
    { turn: 0, throttle: 0 },
    { turn: 1, throttle: 1 },
  ],
  "cars driver": [null, { type: "move", angle: 0.1 }, { type: "claim", spot: 0 }],
  "lander pilot": [{ turn: 0, burn: false }],
};

it("has a reference solution for every built-in task", () =>
  expect(tasks.filter((task) => !existsSync(referenceOf(task))).map(({ id }) => id)).toEqual([]));

describe.each(tasks.filter((task) => existsSync(referenceOf(task))).map((task) => [task.id, task]))(
  "%s",
  (_, task) => {
    const role = roleIn(task, task.role, task.simulation.seats.roles[task.role]);
    const reference = sourceOf(referenceOf(task));

    it("starts differently on different seeds", () => {
      const starts = SEEDS.map((seed) => openingOf(task, seed).world);
      const scenes = starts.map(({ random, ...scene }) => JSON.stringify(scene));
      expect(new Set(scenes).size).toBeGreaterThan(10);
    });

    it.each(IDLING[`${task.simulation.id} ${task.role}`].map((action) => [action]))(
      "scores under 30 for always answering %j",
      async (action) => expect(await meanScore(task, always(action))).toBeLessThan(30),
    );

    it("scores under 30 for the starter", async () =>
      expect(await meanScore(task, natively(role.starter))).toBeLessThan(30));

    it("scores at least 90 for a solution of at most 60 lines", async () => {
      expect(reference.trimEnd().split("\n").length).toBeLessThanOrEqual(60);
      expect(await meanScore(task, natively(reference))).toBeGreaterThanOrEqual(90);
    });

    it("has a hint, shows a tally, and says why a solved run ended", async () => {
      const { task: progress, world } = await play(task, 1, natively(reference));
      expect(task.hint).toMatch(/\.$/);
      expect(measuresIn(progress.tally)).not.toEqual([]);
      expect(endingInWords(task, progress, world)).not.toMatch(/^The task ended|^Time ran out/);
    });

    it("has starters that run in the sandbox, and play the same in both languages", async () => {
      const inPython = await play(task, 2, sandboxed("main.py", starterIn("python", role)));
      expect(inPython).toEqual(await play(task, 2, sandboxed("index.ts", role.starter)));
    });

    it.runIf(existsSync(referenceOf(task, "py")))(
      "has a solution in Python that plays the same",
      async () => {
        const inPython = await play(
          task,
          2,
          sandboxed("main.py", sourceOf(referenceOf(task, "py"))),
        );
        expect(inPython.task).toEqual((await play(task, 2, natively(reference))).task);
      },
    );
  },
);
