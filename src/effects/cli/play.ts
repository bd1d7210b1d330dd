/** `tickfold play`. */
import { basename } from "node:path";
import type { Catalogue } from "../../model/catalogue.js";
import { MAX_PAGE_RECORDING_BYTES } from "../../model/limits.js";
import { refuse, within } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { isBuiltIn, loadPlayable, readPlayable } from "../modules/load.js";
import { readRecording } from "../recordings/read.js";
import { namesFile, ownerOfScenario, rereadableScenario, type StartFlags } from "./arguments.js";
import { orRefuse } from "./failure.js";
import { launchesFromFlags } from "./launches.js";
import {
  checkReaches,
  isModulePath,
  recordingAt,
  withOwnSimulation,
  type ModuleFlag,
} from "./replay.js";
import { servePage, type Page, type ServeOptions } from "./server.js";

export interface PlayFlags extends ServeOptions, ControllerFlags, StartFlags, ModuleFlag {
  readonly at?: number;
  readonly ghost?: string;
}

const hasControllers = ({ controller, entries }: PlayFlags): boolean =>
  controller !== undefined || entries !== undefined;

const shapesRun = (flags: PlayFlags): boolean =>
  flags.scenario !== undefined || flags.seed !== undefined || hasControllers(flags);

/** The file is read through, so that a damaged one is refused here and not in the browser. */
const skim = async (
  catalogue: Catalogue,
  path: string,
): Promise<{ readonly ticks: number; readonly simulation: Simulation }> => {
  const source = orRefuse(await recordingAt(path, catalogue, MAX_PAGE_RECORDING_BYTES));
  const nothing = { take: () => true, result: () => null };
  return orRefuse(within(path)(await readRecording(source, () => nothing)));
};

/** A controller is written for one simulation, so a file does not overrule the name beside it. */
const nameFor = async (catalogue: Catalogue, flags: PlayFlags): Promise<string> => {
  const { simulation: given, scenario } = flags;
  const name = given ?? catalogue[0].id;
  const isFixed = given !== undefined && hasControllers(flags);
  if (isFixed || !catalogue.some(({ id }) => id === name)) return name;
  const { simulation } = orRefuse(await loadPlayable(catalogue, name));
  return (await ownerOfScenario(catalogue, simulation, rereadableScenario(simulation, scenario)))
    .id;
};

/** The page for these recordings, if there are any, and what each of them is a run of. */
const recordingsPage = async (
  catalogue: Catalogue,
  recording: string | undefined,
  flags: PlayFlags,
): Promise<{ readonly page: Page; readonly shown?: Simulation; readonly ghost?: Simulation }> => {
  const { ghost, at = 0 } = flags;
  const known = (recording ?? ghost) ? await withOwnSimulation(catalogue, flags) : catalogue;
  const read = recording === undefined ? undefined : await skim(known, recording);
  if (recording !== undefined) orRefuse(checkReaches(recording, read?.ticks ?? 0, at));
  const launch = {
    ...(recording !== undefined && { recording: { name: basename(recording), tick: at } }),
    ...(ghost !== undefined && { ghost: { name: basename(ghost) } }),
  };
  const faint = ghost === undefined ? undefined : await skim(known, ghost);
  return { page: { launch, recording, ghost }, shown: read?.simulation, ghost: faint?.simulation };
};

const pageFor = async (
  catalogue: Catalogue,
  recording: string | undefined,
  flags: PlayFlags,
): Promise<Page> => {
  if (recording !== undefined && shapesRun(flags))
    orRefuse(refuse(`${recording}: a recording has its own scenario, seed and controllers`));
  if (recording === undefined && flags.at !== undefined)
    orRefuse(refuse("--at: only a recording opens at a tick"));
  const { page, shown, ghost } = await recordingsPage(catalogue, recording, flags);
  const checkGhost = (id = ghost?.id): void => {
    if (ghost !== undefined && ghost.id !== id)
      orRefuse(refuse(`--ghost: ${flags.ghost} is a run of ${ghost.id}, not of ${id}`));
  };
  checkGhost(shown?.id);
  const isPlain = flags.simulation === undefined && !shapesRun(flags);
  if (isPlain && (shown !== undefined || ghost === undefined)) return page;

  const name = await nameFor(catalogue, { ...flags, simulation: flags.simulation ?? ghost?.id });
  const load = () => readPlayable(catalogue, name);
  const launches = orRefuse(await launchesFromFlags(load, flags, page.launch));
  checkGhost(launches.launch.simulation);
  return { ...page, ...launches };
};

const namesRecording = (catalogue: Catalogue, given: string): boolean =>
  !isBuiltIn(catalogue, given) && namesFile(given, []) && !isModulePath(given);

/** It takes a simulation or a task, a recording, or one of each in either order. */
export const playCommand = async (
  catalogue: Catalogue,
  given: readonly string[],
  flags: PlayFlags,
): Promise<void> => {
  const recordings = given.filter((each) => namesRecording(catalogue, each));
  const names = given.filter((each) => !recordings.includes(each)).concat(flags.simulation ?? []);
  if (recordings.length > 1) orRefuse(refuse("name one recording, and give the other to --ghost"));
  if (names.length > 1) orRefuse(refuse(`name one simulation, not ${names.join(" and ")}`));
  const page = await pageFor(catalogue, recordings.at(0), { ...flags, simulation: names.at(0) });
  process.stdout.write(`${orRefuse(await servePage(page, flags))}\n`);
  process.stderr.write("Tickfold is running at that address. Ctrl-C stops it.\n");
};
