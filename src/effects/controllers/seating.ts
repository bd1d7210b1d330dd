/** From the controller flags to a table for `run`, or to what the page opens with for `play`. */
import * as E from "fp-ts/lib/Either.js";
import type { Observable } from "rxjs";
import { seatedAs, type Launch } from "../../model/launch.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Role, Seated } from "../../model/seats.js";
import type { Opening, Simulation, StartOptions } from "../../model/simulation.js";
import { builtInController, type Controller, type Table } from "../seats/controller.js";
import type { ControllerFlags } from "./flags.js";
import { EXEC, lineUp, type LineUp, type Occupant } from "./line-up.js";

export interface Seating {
  readonly opening: Opening;
  /** Only the seats that the flags fill. */
  readonly table: Table;
  readonly seated: Seated[];
  /** The paths that were read, which no output may overwrite. */
  readonly inputs: string[];
}

const tell = (note: string): void => void process.stderr.write(`tickfold: ${note}\n`);

/** A fresh instance. Each way to run one is loaded only when it is used. */
export const controllerFor = async (
  { builtIns }: Role,
  { spec, trustedIn }: Occupant,
  seed: number,
  seat: number,
  flags: ControllerFlags = {},
): Promise<Controller> => {
  switch (spec.type) {
    case "builtIn":
      return builtInController(builtIns[spec.name], seed, seat);
    case "program":
      return (await import("./program.js")).program(spec.name.slice(EXEC.length), seed, seat, {
        startSeconds: flags.startTimeout,
        tell: (note) => tell(`seat ${seat} (${spec.name}): ${note}`),
      });
    case "script":
      return trustedIn === undefined
        ? (await import("./sandbox-node.js")).sandboxInNode(spec, seed, seat)
        : (await import("./javascript/trusted.js")).trusted(spec.script, trustedIn, seed, seat);
  }
};

/** Only a sandboxed script has a budget. */
const seatedAt = ({ spec, trustedIn }: Occupant, seat: number): Seated => {
  if (spec.type === "program") return { seat, name: spec.name };
  const { budget, matchBudget, ...unlimited } = seatedAs(spec, seat);
  return trustedIn === undefined ? seatedAs(spec, seat) : unlimited;
};

export const seatsFromFlags = async (
  simulation: Simulation,
  options: StartOptions,
  flags: ControllerFlags,
): Promise<Result<Seating>> => {
  const found = await lineUp(simulation, options, flags);
  if (E.isLeft(found)) return found;
  const { opening, seating, inputs, notes } = found.right;
  notes.forEach(tell);
  const roles = simulation.seats?.roles ?? {};
  const table = new Map<number, Controller>();
  for (const [seat, occupant] of seating)
    table.set(seat, await controllerFor(roles[occupant.role], occupant, opening.seed, seat, flags));
  const seated = seating.map(([seat, occupant]) => seatedAt(occupant, seat));
  return E.right({ opening, table, seated, inputs: [...inputs] });
};

const notInPage = (what: string): Result<never> =>
  refuse(
    `${what} cannot run in the page; use tickfold run --record run.jsonl, then tickfold play run.jsonl`,
  );

const launchOf = ({ id }: Simulation, { opening, seating, inputs }: LineUp): Launch => ({
  simulation: id,
  scenario: opening.scenario,
  seed: opening.seed,
  seating: seating.flatMap(([seat, { spec }]) => (spec.type === "program" ? [] : [{ seat, spec }])),
  watching: inputs.length > 0,
});

/** The disk is watched for as long as `changes` has a subscriber. */
export const launchesFromFlags = async (
  simulation: Simulation,
  options: StartOptions,
  flags: ControllerFlags,
): Promise<Result<{ readonly first: Launch; readonly changes: Observable<Launch> }>> => {
  if (flags.trust) return notInPage("--trust");
  const found = await lineUp(simulation, options, flags);
  if (E.isLeft(found)) return found;
  if (found.right.seating.some(([, { spec }]) => spec.type === "program"))
    return notInPage(`${EXEC}COMMAND`);
  found.right.notes.forEach(tell);
  const { reloads } = await import("./watch.js");
  const launch = (read: LineUp): Launch => launchOf(simulation, read);
  const changes = reloads(found.right, () => lineUp(simulation, options, flags), launch, tell);
  return E.right({ first: launch(found.right), changes });
};
