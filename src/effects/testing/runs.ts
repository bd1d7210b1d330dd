import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { json } from "../../model/codec.js";
import { rowsOf, type Field } from "../../model/fields.js";
import { MAX_SEED } from "../../model/limits.js";
import type { Box } from "../../model/maths.js";
import { FaultReason, type Message } from "../../model/message.js";
import { orThrow } from "../../model/problem.js";
import { defaultSeating } from "../../model/seating.js";
import { simplestBuiltIn, type Role } from "../../model/seats.js";
import {
  opening,
  start,
  type Opening,
  type Simulation,
  type StartOptions,
} from "../../model/simulation.js";
import { openTable, type Table } from "../seats/table.js";
import { headless, type Listener } from "../seats/headless.js";
import type { Step } from "../../model/search/trial.js";
import { numbers, valuesOf } from "./values.js";

/** All that fixes a run. */
export interface Run {
  readonly scenario: unknown;
  readonly seed: number;
  readonly steps: readonly Step[];
}

const fieldValues = ({ codec, tried, default: usual }: Field<unknown>): fc.Arbitrary<unknown> => {
  const { kind } = codec.shape;
  if (kind === "boolean" || kind === "choice") return valuesOf(codec);
  return tried && (kind === "number" || kind === "integer")
    ? numbers(kind, ...tried)
    : fc.constant(usual);
};

/** A preset whose World has a longer JSON than this is too slow to try many times. */
const LARGEST_PRESET = 16_000;

/** Scenarios from the table of fields, and now and then a small preset. Some may not start. */
export const scenarios = (simulation: Simulation): fc.Arbitrary<unknown> => {
  const drawn = fc.record(R.map(fieldValues)(rowsOf(simulation.fields)), { noNullPrototype: true });
  const presets = Object.values(simulation.presets).filter(
    (scenario) => JSON.stringify(start(simulation, { scenario })).length <= LARGEST_PRESET,
  );
  return presets.length === 0
    ? drawn
    : fc.oneof({ weight: 4, arbitrary: drawn }, fc.constantFrom<unknown>(...presets));
};

const firstBounds = (simulation: Simulation): Box =>
  E.match(() => ({ x: 0, y: 0, width: 1000, height: 1000 }), simulation.bounds)(start(simulation));

/** Ticks, the simulation's keys, its seats' answers, and now and then something that is none. */
export const steps = (simulation: Simulation): fc.Arbitrary<Step> => {
  const keys = simulation.controls.flatMap((control) => control.keys);
  const actions = Object.values(simulation.seats?.roles ?? {}).map((role) => valuesOf(role.Action));
  const count = fc.integer({ min: 1, max: 60 });
  const seat = fc.nat(5);
  const { x, y, width, height } = firstBounds(simulation);
  // A drag may go a little way out of the scene.
  const within = (from: number, length: number) =>
    numbers("number", from - length / 20, from + length * 1.05);
  const step = <A extends object>(
    weight: number,
    type: string,
    fields: { [K in keyof A]: fc.Arbitrary<A[K]> },
  ) => ({
    weight,
    // Each call below gives the fields of the Step that it names.
    arbitrary: fc.record(fields).map((values) => ({ type, ...values }) as Step),
  });
  return fc.oneof(
    step(10, "tick", { count }),
    step(10, "key", { key: fc.constantFrom(...keys, "x"), down: fc.boolean() }),
    step(actions.length > 0 ? 4 : 0, "drive", { count: fc.integer({ min: 1, max: 20 }) }),
    step(actions.length > 0 ? 4 : 1, "act", { seat, action: fc.oneof(...actions, valuesOf(json)) }),
    step(simulation.takesPointer ? 8 : 1, "pointer", {
      phase: fc.constantFrom("down", "move", "up"),
      x: within(x, width),
      y: within(y, height),
    }),
    step(1, "fault", { seat, reason: valuesOf(FaultReason) }),
    step(1, "button", { button: fc.string() }),
  );
};

export interface RunOptions {
  /** In place of the scenarios that the table of fields yields. */
  readonly scenarios?: fc.Arbitrary<unknown>;
  /** The most steps in a run. */
  readonly length?: number;
}

/** Without a limit, the search for a run that starts could go on for ever. */
const MOST_REFUSALS = 1000;

/** Runs that start. */
export const runs = (simulation: Simulation, options: RunOptions = {}): fc.Arbitrary<Run> => {
  let refusals = 0;
  const starts = (run: Run): boolean => {
    const first = start(simulation, run);
    refusals = E.isLeft(first) ? refusals + 1 : 0;
    if (E.isLeft(first) && refusals >= MOST_REFUSALS)
      throw new Error(`no scenario starts; the last was refused with: ${first.left.message}`);
    return E.isRight(first);
  };
  return fc
    .record({
      scenario: options.scenarios ?? scenarios(simulation),
      seed: fc.nat(MAX_SEED),
      steps: fc.array(steps(simulation), { maxLength: options.length ?? 30, size: "max" }),
    })
    .filter(starts);
};

/** Plays steps from a World at tick 0. The `table` answers before each tick of a `tick` step. */
export const playSteps = async <World>(
  simulation: Simulation<World>,
  first: { readonly world: World; readonly seed: number },
  played: readonly Step[],
  listen?: Listener<World>,
  table?: Table,
): Promise<World> => {
  const game = headless(simulation, first.world, listen);
  const simplest = (role: Role): string | null => simplestBuiltIn(role) ?? null;
  const seated = defaultSeating(simulation.seats, first.world, simplest);
  const drivers = openTable(simulation.seats, seated, first.seed);
  for (const step of played)
    await (step.type === "drive"
      ? game.send({ type: "tick", count: step.count }, drivers)
      : game.send(step, table));
  return game.world();
};

/** The start of a run. It throws if the simulation refuses it. */
export const openingOf = <World>(
  simulation: Simulation<World>,
  options: StartOptions,
): Opening<World> => orThrow(opening(simulation, options));

/** Plays a run, showing `visit` each transition, and returns the last World. */
export const playRun = async <World>(
  simulation: Simulation<World>,
  run: Run,
  visit: (world: World, previous: World, message: Message) => void = () => undefined,
): Promise<World> => {
  const first = openingOf(simulation, run);
  let previous = first.world;
  return playSteps(simulation, first, run.steps, (message, world) => {
    visit(world, previous, message);
    previous = world;
  });
};
