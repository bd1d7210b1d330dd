import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import * as c from "../../../src/model/codec.js";
import { field } from "../../../src/model/fields.js";
import { TICK, ticksIn } from "../../../src/model/message.js";
import { headerOf } from "../../../src/model/recording/lines.js";
import { recorder } from "../../../src/model/recording/recorder.js";
import { defineSimulation, opening } from "../../../src/model/simulation.js";
import { svg } from "../../../src/view/h.js";
import { accepted } from "../../results.js";

const stirred = (sum, by) => (sum * 31 + by) % 1_000_003;

/** A quick simulation whose World depends on every message and on their order. "!" ends it. */
export const tally = defineSimulation({
  id: "tally",
  fields: { from: field("From", c.integer(0, 99), 0) },
  presets: { usual: {} },
  World: c.struct({ tick: c.integer(0), sum: c.integer(0), isOver: c.boolean }),
  init: ({ from }, seed) => E.right({ tick: 0, sum: from + seed, isOver: false }),
  update: (world, message) => {
    const { tick, sum, isOver } = world;
    if (isOver) return world;
    if (message.type === "tick") return { tick: tick + 1, sum: stirred(sum, 1), isOver };
    return { tick, sum: stirred(sum, JSON.stringify(message).length), isOver: message.key === "!" };
  },
  outcome: ({ isOver }) => (isOver ? { result: "over" } : null),
  bounds: () => ({ x: 0, y: 0, width: 1, height: 1 }),
  view: () => svg("g", {}),
});

export const START = accepted(opening(tally));
export const ticks = (count) => ({ type: "tick", count });
export const press = (key, down = true) => ({ type: "key", key, down });

/** Runs of a few keyframes, with inputs before, on and after them. */
export const entryLists = fc.array(
  fc.oneof(
    fc.constantFrom(1, 2, 149, 150, 299, 300, 301).map(ticks),
    fc.tuple(fc.constantFrom("a", "é", "🙂"), fc.boolean()).map((each) => press(...each)),
  ),
  { maxLength: 14, size: "max" },
);

export const messagesOf = (entries) =>
  entries.flatMap((entry) => (entry.type === "tick" ? Array(ticksIn(entry)).fill(TICK) : [entry]));

/** The plain fold: the World just after each tick, and the World at the very end. */
export const playedOut = (entries, simulation = tally, first = START.world) => {
  const worlds = [first];
  let last = first;
  for (const message of messagesOf(entries)) {
    last = simulation.update(last, message);
    if (message.type === "tick") worlds.push(last);
  }
  return { worlds, last };
};

/** The lines that the recorder writes for a run, as values. */
export const linesOf = (entries) => {
  const lines = [];
  const writer = recorder(tally, headerOf(tally, START), START.world, (line) =>
    lines.push(JSON.parse(line)),
  );
  let { world } = START;
  for (const message of messagesOf(entries)) {
    world = tally.update(world, message);
    writer.hear(message, world, world.tick);
  }
  writer.end();
  return lines;
};

export const textOfLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
