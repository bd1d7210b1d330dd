import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { onTestFinished } from "vitest";
import { lineUp } from "../../../src/effects/controllers/line-up.js";
import { startInNode } from "../../../src/effects/controllers/start-in-node.js";
import { closeTable, openTable } from "../../../src/effects/seats/table.js";
import { headless } from "../../../src/effects/seats/headless.js";
import * as c from "../../../src/model/codec.js";
import { field } from "../../../src/model/fields.js";
import { labelsOf } from "../../../src/model/launch.js";
import { requestedSeats } from "../../../src/model/seating.js";
import { defineSimulation } from "../../../src/model/simulation.js";
import { svg } from "../../../src/view/h.js";

const always = (step) => ({ summary: "", start: () => null, act: () => [null, { step }] });

const role = {
  summary: "Walks along a line.",
  Observation: c.struct({ turn: c.integer(0), at: c.number() }),
  Action: c.struct({ step: c.number(-9, 9) }),
  builtIns: { brisk: always(2), slow: always(1) },
  default: null,
  starter: "export const act = () => ({ step: 1 });\n",
};

const changed = (world, seat, change) => ({
  ...world,
  seats: world.seats.map((each, index) => (index === seat ? { ...each, ...change } : each)),
});

/** Walkers and one dog step along a line for five turns. A fault puts its seat out. */
export const toy = defineSimulation({
  id: "toy",
  fields: { walkers: field("Walkers", c.integer(1, 40), 3) },
  presets: { usual: {} },
  World: c.json,
  bounds: () => ({ x: 0, y: 0, width: 1, height: 1 }),
  view: () => svg("g", {}),
  init: ({ walkers }) =>
    E.right({ turn: 0, seats: Array(walkers + 1).fill({ at: 0, step: null, out: false }) }),
  update: (world, message) => {
    if (message.type === "act") return changed(world, message.seat, message.action);
    if (message.type === "fault") return changed(world, message.seat, { out: true });
    const seats = world.seats.map((each) => ({ ...each, at: each.at + each.step, step: null }));
    return { turn: world.turn + 1, seats };
  },
  outcome: ({ turn }) => (turn < 5 ? null : { result: "finished" }),
  seats: {
    roles: { walker: role, dog: role },
    countField: "walkers",
    list: ({ seats }) => [...seats.slice(1).map(() => "walker"), "dog"],
    observe: ({ turn, seats }, seat) =>
      seats[seat].out || seats[seat].step !== null ? null : { turn, at: seats[seat].at },
    scores: ({ seats }) => seats.map(({ at }) => at),
    succeeded: ({ seats }, seat) => !seats[seat].out,
  },
});

/** The table of the seats that these flags ask for, with the labels that a recording gives them. */
export const seatsFromFlags = async (simulation, options, flags) =>
  E.map(({ opening, seating: all, ...read }) => {
    const seating = requestedSeats(all);
    const table = openTable(simulation.seats, seating, opening.seed, startInNode);
    return { ...read, opening, table, seated: labelsOf(seating) };
  })(await lineUp({ simulation, task: null }, options, flags));

/** Plays a table to its end, or for `count` ticks, and closes its table. */
export const played = async (simulation, { opening, table }, count = 5) => {
  const heard = [];
  const run = headless(simulation, opening.world, (message, _world, tick, notes) =>
    heard.push({ message, tick, notes }),
  );
  await run.send({ type: "tick", count }, table);
  closeTable(table);
  const faults = heard.filter(({ message }) => message.type === "fault");
  return { world: run.world(), heard, faults };
};

/** A folder with these files, which lasts as long as the test. Its name has a space and an accent. */
export const folderWith = (files = {}) => {
  const folder = mkdtempSync(join(tmpdir(), "tickfold é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
};

/** A script ControllerSpec, from one file's source or from a folder's files. */
export const specOf = (source, budget = 500_000) => {
  const files = typeof source === "string" ? { "brain.ts": source } : source;
  return {
    type: "script",
    name: "brain",
    script: { entry: Object.keys(files)[0], files },
    budget,
    matchBudget: 60,
  };
};
