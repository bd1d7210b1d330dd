import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "./codec.js";
import { checkParts } from "./contract.js";
import { completeScenario, seedIn, type Fields } from "./fields.js";
import type { Handling } from "./handling.js";
import type { Message } from "./message.js";
import type { Presentation } from "./presentation.js";
import { orThrow, refuse, within, type Result } from "./problem.js";
import { Seed } from "./random.js";
import type { Ask, Seats } from "./seats.js";
import { capitalised, unknownName } from "./words.js";

export interface Outcome {
  readonly result: string;
  /** What the command line prints of it, in place of the verdict's reason. */
  readonly words?: string;
}

/** Something that must hold of every World, given the World before it and the message between. */
export interface Invariant<World> {
  holds(world: World, previous: World, message: Message): boolean;
}

/** A simulation's invariants, each keyed by a sentence that says what must hold. */
export type Invariants<World> = Readonly<Record<string, Invariant<World>["holds"]>>;

/** The half of a simulation that decides what happens. All of it is pure. */
export interface Rules<World, Scenario> {
  readonly id: string;
  /** The version of its behaviour and of its World's shape. */
  readonly rules: number;
  /** Ticks a second. */
  readonly tickRate: number;
  readonly fields: Fields<Scenario>;
  /** Named scenarios. The first is the default. */
  readonly presets: Readonly<Record<string, Partial<Scenario>>>;
  readonly World: c.Decoder<World>;
  /** Brings a World that was stored under an earlier `rules` to today's shape. */
  upgrade?(world: unknown, rules: number): unknown;
  /** Refuses a scenario whose fields are each fine but do not go together. */
  init(scenario: Scenario, seed: number): Result<World>;
  /** Total: never throws, ignores what does not apply, and leaves a finished World as it is. */
  update(world: World, message: Message): World;
  /** Null while the run goes on. It is called every tick, so it must be cheap. */
  outcome(world: World): Outcome | null;
  /** What the timeline marks for the tick that led from `before` to `after`. */
  events(before: World, after: World): readonly string[];
  readonly invariants: Invariants<World>;
  /**
   * The fields that start a run about where this World stands, with its bodies in lists. `check`
   * then restarts just before a failure and drops bodies. It tries each result, so this may be rough.
   */
  restate?(world: World): Partial<Scenario>;
  readonly seats?: Seats<World>;
}

/** A simulation is one value. Without type arguments, the type stands for any of them. */
export interface Simulation<World = unknown, Scenario = unknown, Ui = unknown, Event = unknown>
  extends Rules<World, Scenario>, Presentation<World, Ui, Event>, Handling<World, Ui, Event> {
  /** The seats that owe an answer, each with its observation. `among` narrows who is asked. */
  asks(world: World, among?: readonly number[]): readonly Ask[];
}

type Defaulted =
  | "title"
  | "rules"
  | "tickRate"
  | "presets"
  | "outcome"
  | "events"
  | "invariants"
  | "goal"
  | "controls";

type AllParts<World, Scenario, Ui, Event> = Rules<World, Scenario> &
  Presentation<World, Ui, Event> &
  Handling<World, Ui, Event>;

/** What `defineSimulation` takes: a simulation, less the parts that have defaults. */
export type SimulationParts<World, Scenario, Ui = null, Event = never> = Omit<
  AllParts<World, Scenario, Ui, Event>,
  Defaulted
> &
  Partial<Pick<AllParts<World, Scenario, Ui, Event>, Defaulted>>;

/**
 * Makes a simulation, with defaults for the parts that are left out.
 * @throws A `TypeError` that names a part that is missing, malformed or misspelt.
 */
export const defineSimulation = <World, Scenario, Ui = null, Event = never>(
  parts: SimulationParts<World, Scenario, Ui, Event>,
): Simulation<World, Scenario, Ui, Event> => {
  orThrow(within("defineSimulation")(checkParts(parts)));
  const { seats, outcome = () => null } = parts;
  return {
    ...parts,
    title: parts.title ?? capitalised(parts.id),
    rules: parts.rules ?? 1,
    tickRate: parts.tickRate ?? 30,
    presets: parts.presets ?? { default: {} },
    outcome,
    events: parts.events ?? (() => []),
    invariants: parts.invariants ?? {},
    goal: parts.goal ?? (() => "Watch what happens."),
    controls: parts.controls ?? [],
    asks: (world, among) => {
      if (seats === undefined || outcome(world) !== null) return [];
      return (among ?? [...seats.list(world).keys()])
        .map((seat) => ({ seat, observation: seats.observe(world, seat) }))
        .filter(({ observation }) => observation !== null);
    },
  };
};

/** The simulation or catalogue entry with this id, or a refusal that says which there are. */
export const findSimulation = <A extends { readonly id: string }>(
  among: readonly A[],
  id: string,
): Result<A> => {
  const found = among.find((simulation) => simulation.id === id);
  const ids = among.map((simulation) => simulation.id);
  return found ? E.right(found) : refuse(unknownName("simulation", id, ids));
};

export interface StartOptions {
  /** A preset's name, or the fields that differ from the defaults. Without it, the first preset. */
  readonly scenario?: unknown;
  /** Without it, the scenario's `seed`, or else 1. */
  readonly seed?: number;
}

/** A run at tick 0. */
export interface Opening<World = unknown, Scenario = unknown> {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly world: World;
}

export const DEFAULT_SEED = 1;

/** The whole scenario that a preset's name or a set of fields stands for. */
export const scenarioOf = <S>(
  { fields, presets }: Pick<Rules<unknown, S>, "fields" | "presets">,
  given: unknown = Object.values(presets)[0] ?? {},
): Result<S> => {
  if (typeof given !== "string") return completeScenario(fields, given);
  return Object.hasOwn(presets, given)
    ? completeScenario(fields, presets[given])
    : refuse(unknownName("preset", given, Object.keys(presets)));
};

const seedFor = <S>(fields: Fields<S>, { scenario, seed }: StartOptions): Result<number> =>
  E.flatMap(seedIn(fields, scenario), (named) =>
    within("seed")(c.decode(Seed, seed ?? named ?? DEFAULT_SEED)),
  );

/** Like `start`, but also gives the scenario and the seed with their defaults filled in. */
export const opening = <W, S>(
  simulation: Rules<W, S>,
  options: StartOptions = {},
): Result<Opening<W, S>> =>
  E.flatMap(scenarioOf(simulation, options.scenario), (scenario) =>
    E.flatMap(seedFor(simulation.fields, options), (seed) =>
      E.map((world: W) => ({ scenario, seed, world }))(simulation.init(scenario, seed)),
    ),
  );

/** The World at tick 0, or the reason that the scenario or the seed is refused. */
export const start = <W, S>(simulation: Rules<W, S>, options?: StartOptions): Result<W> =>
  pipe(
    opening(simulation, options),
    E.map(({ world }) => world),
  );
