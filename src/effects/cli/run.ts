/** `tickfold run`. */
import type { Catalogue } from "../../model/catalogue.js";
import { labelsOf } from "../../model/launch.js";
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import type { Entry } from "../../model/message.js";
import { ticksOf } from "../../model/recording/lines.js";
import { parseMessages } from "../../model/recording/parse.js";
import { requestedSeats } from "../../model/seating.js";
import { namesOf } from "../../model/seats.js";
import type { Simulation } from "../../model/simulation.js";
import { grouped } from "../../model/words.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { lineUp, type LineUp } from "../controllers/line-up.js";
import { startInNode } from "../controllers/start-in-node.js";
import { closeTable, openTable } from "../seats/table.js";
import { paced } from "../seats/paced.js";
import { blamingScenario, namesFile, readStart } from "./arguments.js";
import { commentary, hearPartings } from "./commentary.js";
import { orRefuse } from "./failure.js";
import { readParsed } from "./files.js";
import { checkOutputFlags } from "./output-flags.js";
import { RECORDING, traceKind } from "./output-kinds.js";
import { report, warn, type Standing } from "./report.js";
import { runOutputs, type OutputFlags } from "./run-outputs.js";
import { loadSimulation } from "./simulation-module.js";

export interface RunFlags extends ControllerFlags, OutputFlags {
  readonly scenario?: string;
  readonly seed?: number;
  readonly messages?: string;
  readonly ticks?: number;
  readonly json?: boolean;
}

/** The shell's exit code for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Folds the messages and then ticks on up to `length`, writing the files as it goes. */
const playOut = async (
  simulation: Simulation,
  { opening: start, seating: planned }: LineUp,
  { entries, length }: { readonly entries: readonly Entry[]; readonly length: number },
  flags: OutputFlags,
): Promise<Standing> => {
  // The messages speak for the seats that nobody took. After them, the defaults do.
  const seating = length === 0 ? requestedSeats(planned) : planned;
  const everyone = openTable(simulation.seats, seating, start.seed, startInNode);
  const requested = new Set(requestedSeats(seating).map(({ seat }) => seat));
  const table = new Map([...everyone].filter(([seat]) => requested.has(seat)));
  const labels = labelsOf(seating);

  process.once("SIGINT", () => (process.exitCode = INTERRUPTED));
  const outputs = await runOutputs(simulation, start, labels, flags);
  const comment = commentary(simulation, start.world, labels);
  const game = paced(
    simulation,
    start.world,
    (message, world, tick, notes) => {
      outputs.hear(message, world, tick);
      comment(message, world, tick, notes);
    },
    () => process.exitCode !== INTERRUPTED && outputs.isWanted(),
  );
  try {
    for (const entry of entries) await game.send(entry, table);
    await game.send(ticksOf(Math.max(0, length - game.tick())), everyone);
    await hearPartings(table, labels);
    outputs.end();
  } finally {
    closeTable(everyone);
    await outputs.close();
  }
  const names = namesOf(labels);
  return { simulation, seed: start.seed, ticks: game.tick(), world: game.world(), names };
};

export const runCommand = async (
  catalogue: Catalogue,
  name: string,
  flags: RunFlags,
): Promise<void> => {
  const simulation = orRefuse(await loadSimulation(catalogue, name));
  const start = orRefuse(await readStart(simulation, flags));
  const entries =
    flags.messages === undefined ? [] : orRefuse(await readParsed(flags.messages, parseMessages));
  if (flags.messages !== undefined && entries.length === 0) warn(`${flags.messages}: no messages`);
  const seating = orRefuse(blamingScenario(flags.scenario)(await lineUp(simulation, start, flags)));
  for (const note of seating.notes) warn(`tickfold: ${note}`);
  const names = [simulation.id, ...Object.keys(simulation.presets)];
  const files = [name, flags.scenario].filter((given) => given && namesFile(given, names));
  orRefuse(
    await checkOutputFlags(
      {
        "--record": [flags.record, RECORDING],
        "--trace": [flags.trace, traceKind(seating.opening.world, catalogue)],
      },
      [...files, flags.messages, ...seating.inputs],
    ),
  );

  const isCapped = flags.ticks === undefined && flags.messages === undefined;
  const length = isCapped ? DEFAULT_TICK_CAP : (flags.ticks ?? 0);
  const standing = await playOut(simulation, seating, { entries, length }, flags);
  const { ticks, world } = standing;
  if (process.exitCode === INTERRUPTED) warn(`Interrupted at tick ${grouped(ticks)}.`);
  else if (isCapped && ticks === length && simulation.outcome(world) === null)
    warn(`Stopped at the cap of ${grouped(length)} ticks; --ticks sets another.`);
  report(standing, flags.json);
};
