/** From what `play` is given to what the page opens with, at first and after each save. */
import * as E from "fp-ts/lib/Either.js";
import type { Observable } from "rxjs";
import { labelOf } from "../../model/launch.js";
import type { ControllerSpec, Launch, NativeSpec, ServedSpec } from "../../model/launch.js";
import { problemOf, type Result } from "../../model/problem.js";
import { requestedSeats } from "../../model/seating.js";
import type { StartOptions } from "../../model/simulation.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { lineUp, type FlagSpec, type LineUp } from "../controllers/line-up.js";
import { servedControllers, type ServedControllers } from "../controllers/served-node.js";
import type { LoadedPlayable, PlayableReading } from "../modules/load.js";
import { blamingScenario, readChoice, rereadableScenario, type StartFlags } from "./arguments.js";
import { warn } from "./report.js";
import type { Reading } from "./watch.js";

type LaunchFlags = ControllerFlags & StartFlags;

const tell = (note: string): void => warn(`tickfold: ${note}`);

const isNative = (spec: FlagSpec): spec is NativeSpec =>
  spec.type === "program" || spec.type === "trusted";

/** A served script's hash makes each save a new Launch. */
const inPage = (spec: FlagSpec, seat: number): ControllerSpec | ServedSpec =>
  isNative(spec) ? { type: "served", name: spec.name, hash: labelOf(spec, seat).hash } : spec;

/** A person gets a new map each time. A controller or a task gets the one that `run` would play. */
const startOf = (
  { task }: LoadedPlayable,
  choice: StartOptions,
  { opening, seating }: LineUp,
  { entries }: LaunchFlags,
): Pick<Launch, "scenario" | "seed" | "seating"> => {
  const requested = requestedSeats(seating);
  return {
    scenario: entries === undefined ? choice.scenario : opening.scenario,
    seed: requested.length > 0 || task !== null ? opening.seed : choice.seed,
    seating: requested.map(({ seat, spec }) => ({ seat, spec: inPage(spec, seat) })),
  };
};

/** A built-in simulation needs nothing but its id. */
const sourceOf = async (playable: LoadedPlayable): Promise<Result<Launch["source"]>> =>
  playable.source === playable.simulation.id
    ? E.right(undefined)
    : (await import("../modules/for-page.js")).sourceForPage(playable);

export interface Launches {
  readonly launch: Launch;
  /** The disk is watched for as long as this has a subscriber. */
  readonly changes: Observable<Launch>;
  readonly controllers: ServedControllers;
}

/** `load` is called anew for each save. `more` goes into every Launch. */
export const launchesFromFlags = async (
  load: () => Promise<PlayableReading>,
  flags: LaunchFlags,
  more: Launch = {},
): Promise<Result<Launches>> => {
  let natives: readonly NativeSpec[] = [];
  let fixedChoice: Result<StartOptions> | undefined;

  const readAll = async (playable: LoadedPlayable): Promise<Reading> => {
    const file = rereadableScenario(playable.simulation, flags.scenario);
    const own = playable.inputs.concat(file ?? []);
    const choice = fixedChoice ?? (await readChoice(playable.simulation, flags));
    if (file === undefined) fixedChoice = choice;
    if (E.isLeft(choice)) return { launch: choice, inputs: own };
    const seats = blamingScenario(flags.scenario)(await lineUp(playable, choice.right, flags));
    if (E.isLeft(seats)) return { launch: seats, inputs: own };
    natives = seats.right.seating.map(({ spec }) => spec).filter(isNative);
    const inputs = [...own, ...seats.right.inputs];
    const launchWith = (source: Launch["source"]): Launch => ({
      simulation: playable.simulation.id,
      source,
      ...startOf(playable, choice.right, seats.right, flags),
      watching: inputs.length > 0,
      notes: [...playable.notes, ...seats.right.notes],
      ...more,
    });
    return { launch: E.map(launchWith)(await sourceOf(playable)), inputs };
  };
  const read = async (): Promise<Reading> => {
    const { playable, inputs } = await load();
    if (E.isLeft(playable)) return { launch: playable, inputs };
    return readAll(playable.right).catch((thrown) => ({
      launch: E.left(problemOf(thrown)),
      inputs,
    }));
  };

  const { launch, inputs } = await read();
  if (E.isLeft(launch)) return launch;
  launch.right.notes?.forEach(tell);
  const { reloads } = await import("./watch.js");
  return E.right({
    launch: launch.right,
    changes: reloads({ launch: launch.right, inputs }, read, tell),
    controllers: servedControllers(() => natives),
  });
};
