/** `tickfold play`. */
import { basename } from "node:path";
import { idsOf, loadById, type Catalogue } from "../../model/catalogue.js";
import { MAX_PAGE_RECORDING_BYTES } from "../../model/limits.js";
import { refuse, within } from "../../model/problem.js";
import { opening, type Simulation } from "../../model/simulation.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { readRecording } from "../recordings/read.js";
import {
  blamingScenario,
  namesFile,
  ownerOfScenario,
  readChoice,
  rereadableScenario,
} from "./arguments.js";
import { orRefuse } from "./failure.js";
import { checkReaches, recordingAt } from "./replay.js";
import { servePage, type Page, type ServeOptions } from "./server.js";

export interface PlayFlags extends ServeOptions, ControllerFlags {
  readonly scenario?: string;
  readonly seed?: number;
  readonly at?: number;
}

const hasControllers = ({ controller, entries }: PlayFlags): boolean =>
  controller !== undefined || entries !== undefined;

const shapesRun = (flags: PlayFlags): boolean =>
  flags.scenario !== undefined || flags.seed !== undefined || hasControllers(flags);

/** The file is read through first, so that a damaged one is refused here and not in the browser. */
const recordingPage = async (
  catalogue: Catalogue,
  path: string,
  flags: PlayFlags,
): Promise<Page> => {
  if (shapesRun(flags))
    orRefuse(refuse(`${path}: a recording has its own scenario, seed and controllers`));
  const source = orRefuse(await recordingAt(path, catalogue, MAX_PAGE_RECORDING_BYTES));
  const skim = { take: () => true, result: () => null };
  const { ticks } = orRefuse(within(path)(await readRecording(source, () => skim)));
  orRefuse(checkReaches(path, ticks, flags.at ?? 0));
  return { launch: { recording: { name: basename(path), tick: flags.at ?? 0 } }, recording: path };
};

const simulationPage = async (simulation: Simulation, flags: PlayFlags): Promise<Page> => {
  const start = orRefuse(await readChoice(simulation, flags));
  if (hasControllers(flags)) {
    const { launchesFromFlags } = await import("../controllers/launches.js");
    const { first, ...served } = orRefuse(await launchesFromFlags(simulation, start, flags));
    return { launch: first, ...served };
  }
  orRefuse(blamingScenario(flags.scenario)(opening(simulation, start)));
  // With none given, the page opens on its own first preset.
  const scenario = flags.scenario === undefined ? undefined : start.scenario;
  return { launch: { simulation: simulation.id, ...start, scenario } };
};

const pageFor = async (
  catalogue: Catalogue,
  what: string | undefined,
  flags: PlayFlags,
): Promise<Page> => {
  const ids = idsOf(catalogue);
  if (what !== undefined && namesFile(what, ids)) return recordingPage(catalogue, what, flags);
  if (flags.at !== undefined) orRefuse(refuse("--at: only a recording opens at a tick"));
  if (what === undefined && !shapesRun(flags)) return { launch: {} };
  const named = orRefuse(await loadById(catalogue, what ?? ids[0]));
  // A controller is written for one simulation, so a file does not overrule the name beside it.
  const isFixed = what !== undefined && hasControllers(flags);
  const file = isFixed ? undefined : rereadableScenario(named, flags.scenario);
  return simulationPage(await ownerOfScenario(catalogue, named, file), flags);
};

export const playCommand = async (
  catalogue: Catalogue,
  what: string | undefined,
  flags: PlayFlags,
): Promise<void> => {
  const address = orRefuse(await servePage(await pageFor(catalogue, what, flags), flags));
  process.stdout.write(`${address}\n`);
  process.stderr.write("Tickfold is running at that address. Ctrl-C stops it.\n");
};
