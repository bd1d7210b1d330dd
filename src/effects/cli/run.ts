/** `tickfold run`. */
import type { Catalogue } from "../../model/catalogue.js";
import { labelsOf } from "../../model/launch.js";
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import type { Entry } from "../../model/message.js";
import type { Playable } from "../../model/playable.js";
import { parseMessages } from "../../model/recording/parse.js";
import { requestedSeats } from "../../model/seating.js";
import { namesOf } from "../../model/seats.js";
import { grouped } from "../../model/words.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { lineUp, type LineUp } from "../controllers/line-up.js";
import { startInNode } from "../controllers/start-in-node.js";
import { loadPlayable } from "../modules/load.js";
import { playMatch } from "../seats/match.js";
import { blamingScenario, namesFile, readChoice } from "./arguments.js";
import { commentary, hearPartings } from "./commentary.js";
import { orRefuse } from "./failure.js";
import { readParsed } from "./files.js";
import { checkOutputFlags } from "./output-flags.js";
import { RECORDING, traceKind } from "./output-kinds.js";
import { report, warn, type Standing } from "./report.js";
import { runOutputs, type OutputFlags } from "./run-outputs.js";

export interface RunFlags extends ControllerFlags, OutputFlags {
  readonly scenario?: string;
  readonly seed?: number;
  readonly messages?: string;
  readonly ticks?: number;
  readonly json?: boolean;
}

/** The shell's exit code for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Plays the match, writing the files and the commentary as it goes. */
const playOut = async (
  playable: Playable,
  { opening, seating: planned }: LineUp,
  { entries, length }: { readonly entries: readonly Entry[]; readonly length: number },
  flags: OutputFlags,
): Promise<Standing> => {
  const { simulation, task } = playable;
  // The messages speak for the seats that nobody took. After them, the defaults do.
  const seating = length === 0 ? requestedSeats(planned) : planned;
  const labels = labelsOf(seating);

  process.once("SIGINT", () => (process.exitCode = INTERRUPTED));
  const outputs = await runOutputs(simulation, opening, labels, flags);
  const comment = commentary(simulation, opening.world, labels);
  try {
    const played = await playMatch({
      simulation,
      task,
      opening,
      seating,
      entries,
      length,
      start: startInNode,
      listen: (message, world, tick, notes) => {
        outputs.hear(message, world, tick);
        comment(message, world, tick, notes);
      },
      isWanted: () => process.exitCode !== INTERRUPTED && outputs.isWanted(),
    });
    hearPartings(played, labels);
    outputs.end();
    return { ...played, playable, seed: opening.seed, names: namesOf(labels) };
  } finally {
    await outputs.close();
  }
};

export const runCommand = async (
  catalogue: Catalogue,
  name: string,
  flags: RunFlags,
): Promise<void> => {
  const playable = orRefuse(await loadPlayable(catalogue, name));
  const { simulation, task } = playable;
  const start = orRefuse(await readChoice(simulation, flags));
  const entries =
    flags.messages === undefined ? [] : orRefuse(await readParsed(flags.messages, parseMessages));
  if (flags.messages !== undefined && entries.length === 0) warn(`${flags.messages}: no messages`);
  const seating = orRefuse(blamingScenario(flags.scenario)(await lineUp(playable, start, flags)));
  for (const note of [...playable.notes, ...seating.notes]) warn(`tickfold: ${note}`);
  const isFile = namesFile(flags.scenario ?? "", Object.keys(simulation.presets));
  const files = [...playable.inputs, isFile ? flags.scenario : undefined];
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
  const length = isCapped ? (task?.ticks ?? DEFAULT_TICK_CAP) : (flags.ticks ?? 0);
  const standing = await playOut(playable, seating, { entries, length }, flags);
  const { ticks, world } = standing;
  if (process.exitCode === INTERRUPTED) warn(`Interrupted at tick ${grouped(ticks)}.`);
  else if (isCapped && task === null && ticks === length && simulation.outcome(world) === null)
    warn(`Stopped at the cap of ${grouped(length)} ticks; --ticks sets another.`);
  if (typeof playable.source !== "string" && task === null)
    orRefuse((await import("../modules/try-drawing.js")).tryDrawing(playable, world, ticks));
  report(standing, flags.json);
};
