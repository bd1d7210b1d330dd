/** From the controller flags to what the page opens with, for `play`. */
import * as E from "fp-ts/lib/Either.js";
import type { Observable } from "rxjs";
import type { Launch } from "../../model/launch.js";
import { refuse, type Result } from "../../model/problem.js";
import { requestedSeats } from "../../model/seating.js";
import type { Simulation, StartOptions } from "../../model/simulation.js";
import {
  blamingScenario,
  readStart,
  rereadableScenario,
  type StartFlags,
} from "../cli/arguments.js";
import { warn } from "../cli/report.js";
import type { ControllerFlags } from "./flags.js";
import { EXEC, lineUp, type LineUp } from "./line-up.js";

const tell = (note: string): void => warn(`tickfold: ${note}`);

const notInPage = (what: string): Result<never> =>
  refuse(
    `${what} cannot run in the page; use tickfold run --record run.jsonl, then tickfold play run.jsonl`,
  );

const launchOf = ({ id }: Simulation, { opening, seating, inputs, notes }: LineUp): Launch => ({
  simulation: id,
  scenario: opening.scenario,
  seed: opening.seed,
  seating: requestedSeats(seating).flatMap(({ seat, spec }) =>
    spec.type === "builtIn" || spec.type === "script" ? [{ seat, spec }] : [],
  ),
  watching: inputs.length > 0,
  notes,
});

/** The disk is watched for as long as `changes` has a subscriber. */
export const launchesFromFlags = async (
  simulation: Simulation,
  options: StartOptions,
  flags: ControllerFlags & StartFlags,
): Promise<Result<{ readonly first: Launch; readonly changes: Observable<Launch> }>> => {
  if (flags.trust) return notInPage("--trust");
  const scenarioFile = rereadableScenario(simulation, flags.scenario);
  const lineUpFor = async (start: StartOptions): Promise<Result<LineUp>> =>
    E.map((read: LineUp) => ({ ...read, inputs: read.inputs.concat(scenarioFile ?? []) }))(
      blamingScenario(flags.scenario)(await lineUp(simulation, start, flags)),
    );
  const readAgain = async (): Promise<Result<LineUp>> => {
    const start =
      scenarioFile === undefined ? E.right(options) : await readStart(simulation, flags);
    return E.isLeft(start) ? start : lineUpFor(start.right);
  };

  const found = await lineUpFor(options);
  if (E.isLeft(found)) return found;
  if (found.right.seating.some(({ spec }) => spec.type === "program"))
    return notInPage(`${EXEC}COMMAND`);
  found.right.notes.forEach(tell);
  const { reloads } = await import("./watch.js");
  const launch = (read: LineUp): Launch => launchOf(simulation, read);
  const changes = reloads(found.right, readAgain, launch, tell);
  return E.right({ first: launch(found.right), changes });
};
