/** `tickfold run`. */
import { setImmediate as breath } from "node:timers/promises";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { faultInWords } from "../../model/answer.js";
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import { ticksIn, type Entry } from "../../model/message.js";
import type { Result } from "../../model/problem.js";
import { headerOf, ticksOf } from "../../model/recording/lines.js";
import { parseMessages } from "../../model/recording/parse.js";
import { recorder } from "../../model/recording/recorder.js";
import { namesOf, type Seated } from "../../model/seats.js";
import {
  opening,
  type Opening,
  type Simulation,
  type StartOptions,
} from "../../model/simulation.js";
import { clipped, grouped } from "../../model/words.js";
import type { ControllerFlags } from "../controllers/flags.js";
import type { Seating } from "../controllers/seating.js";
import { builtInTable, closeTable, defaultSeating, type Table } from "../seats/controller.js";
import { headless, type Headless, type Listener } from "../seats/headless.js";
import { readScenario } from "./arguments.js";
import { orRefuse } from "./failure.js";
import { checkOutputs, readParsed } from "./files.js";
import { lineFile } from "./line-file.js";
import { report, warn } from "./report.js";
import { loadSimulation } from "./simulation-module.js";

export interface RunFlags extends ControllerFlags {
  readonly scenario?: string;
  readonly seed?: number;
  readonly messages?: string;
  readonly ticks?: number;
  readonly record?: string;
  readonly trace?: string;
  readonly json?: boolean;
}

/** How often the files are flushed, which is the most that killing the process can lose. */
const FLUSH_MS = 250;
/** The fold pauses about this often, so that timers and Ctrl-C get their turn. */
const SLICE_MS = 40;
const INTERRUPTED = 130;

/** The recording and the trace, as one listener. */
const outputsOf = (simulation: Simulation, start: Opening, seated: Seated[], flags: RunFlags) => {
  const [record, trace] = [flags.record, flags.trace].map((path) =>
    path === undefined ? undefined : lineFile(path),
  );
  const header = headerOf(simulation, start, seated);
  const recording = record && recorder(simulation, header, start.world, record.write);
  const hear: Listener<unknown> = (message, world, tick) => {
    recording?.hear(message, world, tick);
    if (message.type === "tick") trace?.write(JSON.stringify(world));
  };
  const flush = (): void => [recording, record, trace].forEach((output) => output?.flush());
  const close = (): void => {
    recording?.end();
    [record, trace].forEach((file) => file?.close());
  };
  flush();
  return { hear, flush, close };
};

/** Tells what the controllers log, and why any of them fails, with what it had been shown. */
const commentary = (
  simulation: Simulation,
  first: unknown,
  seated: Seated[],
): Listener<unknown> => {
  const names = namesOf(seated);
  let before = first;
  return (message, world, tick, notes) => {
    if (message.type === "act" || message.type === "fault") {
      const who = (): string =>
        `tick ${tick}, seat ${message.seat} (${names[message.seat] ?? "no controller"})`;
      for (const line of notes?.log ?? []) warn(`${who()}: ${line}`);
      if (message.type === "fault") {
        const seen = JSON.stringify(simulation.seats?.observe(before, message.seat) ?? null);
        warn(`${who()}: ${faultInWords(message)}\n  its observation: ${clipped(seen, 1000)}`);
      }
    }
    before = world;
  };
};

/** Sends entries in slices of time, flushing between them. It stops early on Ctrl-C. */
const pacer = (simulation: Simulation, game: Headless<unknown>, flush: () => void) => {
  let [slice, breathed, flushed] = [1, performance.now(), performance.now()];
  const isOver = (): boolean =>
    process.exitCode === INTERRUPTED || simulation.outcome(game.world()) !== null;
  return async (entry: Entry, table: Table): Promise<void> => {
    if (entry.type !== "tick") return isOver() ? undefined : game.send(entry);
    const goal = game.tick() + ticksIn(entry);
    while (game.tick() < goal && !isOver()) {
      const [began, count] = [performance.now(), Math.min(slice, goal - game.tick())];
      await game.send(ticksOf(count), table);
      const now = performance.now();
      slice = Math.ceil(count * Math.min(2, SLICE_MS / (now - began)));
      if (now - flushed > FLUSH_MS) {
        flush();
        flushed = now;
      }
      if (now - breathed > SLICE_MS) breathed = await breath(now);
    }
  };
};

/** The code that runs controllers is loaded only if a flag names one. */
const seatingOf = async (
  simulation: Simulation,
  options: StartOptions,
  flags: ControllerFlags,
): Promise<Result<Seating>> =>
  flags.controller === undefined && flags.entries === undefined
    ? pipe(
        opening(simulation, options),
        E.map((start) => ({ opening: start, table: new Map(), seated: [], inputs: [] })),
      )
    : (await import("../controllers/seating.js")).seatsFromFlags(simulation, options, flags);

export const runCommand = async (
  simulations: readonly Simulation[],
  name: string,
  flags: RunFlags,
): Promise<void> => {
  const simulation = orRefuse(await loadSimulation(simulations, name));
  const scenario = orRefuse(await readScenario(simulation, flags.scenario));
  const entries =
    flags.messages === undefined ? null : orRefuse(await readParsed(flags.messages, parseMessages));
  const seating = orRefuse(await seatingOf(simulation, { scenario, seed: flags.seed }, flags));
  const { opening: start, table, seated: chosen } = seating;
  try {
    const inputs = [name, flags.scenario, flags.messages, ...seating.inputs];
    orRefuse(checkOutputs([flags.record, flags.trace], inputs));

    // The messages speak for the seats that nobody took. After them, the defaults do.
    const length = flags.ticks ?? (entries === null ? DEFAULT_TICK_CAP : 0);
    const defaults = length === 0 ? [] : defaultSeating(simulation.seats, start.world, table);
    const seated = [...chosen, ...defaults].sort((a, b) => a.seat - b.seat);
    const everyone = new Map([...builtInTable(simulation.seats, start, defaults), ...table]);

    const outputs = outputsOf(simulation, start, seated, flags);
    const comment = commentary(simulation, start.world, seated);
    const game = headless(simulation, start.world, (message, world, tick, notes) => {
      outputs.hear(message, world, tick);
      comment(message, world, tick, notes);
    });
    process.once("SIGINT", () => (process.exitCode = INTERRUPTED));
    const send = pacer(simulation, game, outputs.flush);
    for (const entry of entries ?? []) await send(entry, table);
    await send(ticksOf(Math.max(0, length - game.tick())), everyone);
    outputs.close();

    const [world, ticks] = [game.world(), game.tick()];
    if (process.exitCode === INTERRUPTED) warn(`Interrupted at tick ${grouped(ticks)}.`);
    else if (flags.ticks === undefined && entries === null && simulation.outcome(world) === null)
      warn(`Stopped at the cap of ${grouped(DEFAULT_TICK_CAP)} ticks; --ticks sets another.`);
    report({ simulation, seed: start.seed, ticks, world, names: namesOf(seated) }, flags.json);
  } finally {
    closeTable(table);
  }
};
