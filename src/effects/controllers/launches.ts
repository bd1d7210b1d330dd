/** From the controller flags to what the page opens with, for `play`. */
import * as E from "fp-ts/lib/Either.js";
import type { Observable } from "rxjs";
import {
  labelOf,
  type ControllerSpec,
  type Launch,
  type NativeSpec,
  type ServedSpec,
} from "../../model/launch.js";
import { playableOf } from "../../model/playable.js";
import { type Result } from "../../model/problem.js";
import { requestedSeats } from "../../model/seating.js";
import type { Simulation, StartOptions } from "../../model/simulation.js";
import {
  blamingScenario,
  readChoice,
  rereadableScenario,
  type StartFlags,
} from "../cli/arguments.js";
import { warn } from "../cli/report.js";
import type { ControllerFlags } from "./flags.js";
import { lineUp, type FlagSpec, type LineUp } from "./line-up.js";
import { servedControllers, type ServedControllers } from "./served-node.js";

const tell = (note: string): void => warn(`tickfold: ${note}`);

const isNative = (spec: FlagSpec): spec is NativeSpec =>
  spec.type === "program" || spec.type === "trusted";

/** A served script's hash makes each save a new Launch. */
const inPage = (spec: FlagSpec, seat: number): ControllerSpec | ServedSpec =>
  isNative(spec) ? { type: "served", name: spec.name, hash: labelOf(spec, seat).hash } : spec;

const launchOf = ({ id }: Simulation, { opening, seating, inputs, notes }: LineUp): Launch => ({
  simulation: id,
  scenario: opening.scenario,
  seed: opening.seed,
  seating: requestedSeats(seating).map(({ seat, spec }) => ({ seat, spec: inPage(spec, seat) })),
  watching: inputs.length > 0,
  notes,
});

/** The disk is watched for as long as `changes` has a subscriber. */
export const launchesFromFlags = async (
  simulation: Simulation,
  options: StartOptions,
  flags: ControllerFlags & StartFlags,
): Promise<
  Result<{
    readonly first: Launch;
    readonly changes: Observable<Launch>;
    readonly controllers: ServedControllers;
  }>
> => {
  const scenarioFile = rereadableScenario(simulation, flags.scenario);
  const lineUpFor = async (start: StartOptions): Promise<Result<LineUp>> =>
    E.map((read: LineUp) => ({ ...read, inputs: read.inputs.concat(scenarioFile ?? []) }))(
      blamingScenario(flags.scenario)(await lineUp(playableOf(simulation), start, flags)),
    );
  const readAgain = async (): Promise<Result<LineUp>> => {
    const start =
      scenarioFile === undefined ? E.right(options) : await readChoice(simulation, flags);
    return E.isLeft(start) ? start : lineUpFor(start.right);
  };

  const found = await lineUpFor(options);
  if (E.isLeft(found)) return found;
  found.right.notes.forEach(tell);
  const { reloads } = await import("./watch.js");
  let latest = found.right;
  const launch = (read: LineUp): Launch => launchOf(simulation, (latest = read));
  const controllers = servedControllers(() =>
    latest.seating.map(({ spec }) => spec).filter(isNative),
  );
  const changes = reloads(found.right, readAgain, launch, tell);
  return E.right({ first: launch(found.right), changes, controllers });
};
