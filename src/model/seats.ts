import type { Option } from "fp-ts/lib/Option.js";
import * as c from "./codec.js";
import type { Learning } from "./learning.js";
import type { Random } from "./random.js";

/** A controller that ships with a simulation. It is pure, and sees only its observation. */
export interface BuiltIn<Observation = unknown, Action = unknown, Memory = unknown> {
  readonly summary: string;
  /** `random` is the seat's own stream, so drawing from it never moves the World's. */
  start(random: Random): Memory;
  act(memory: Memory, observation: Observation): readonly [Memory, Action];
}

/** A built-in that remembers nothing, and so decides from each observation alone. */
export const memoryless = <Observation, Action>(
  summary: string,
  decide: (observation: Observation) => Action,
): BuiltIn<Observation, Action, null> => ({
  summary,
  start: () => null,
  act: (memory, observation) => [memory, decide(observation)],
});

/** A kind of seat: what it sees and what it may answer. */
export interface Role<Observation = unknown, Action = unknown> {
  readonly summary: string;
  readonly Observation: c.Decoder<Observation>;
  readonly Action: c.Decoder<Action>;
  readonly builtIns: Readonly<Record<string, BuiltIn<Observation, Action>>>;
  /** The built-in that the page shows off and `check` measures others against. Else the first. */
  readonly best?: string;
  /** The built-in that property tests drive with, so it should be quick. Else the last. */
  readonly simplest?: string;
  /** The built-in that fills a seat nobody took. With null, keys or a rule drive that seat. */
  readonly default: string | null;
  /** A short TypeScript controller to start from. It may import types from "./tickfold". */
  readonly starter: string;
  /**
   * The same in Python. It may import types from `tickfold`, under `TYPE_CHECKING` only. A role
   * without one gets a starter that gives the same well-formed action each turn.
   */
  readonly pythonStarter?: string;
  /** Without it, `tickfold env` cannot offer this role. */
  readonly learning?: Learning<Observation, Action>;
}

/** The name of the role's best built-in, if it has any. */
export const bestBuiltIn = (role: Role): string | undefined =>
  role.best ?? Object.keys(role.builtIns).at(0);

/** The name of the built-in that property tests drive with, if the role has any. */
export const simplestBuiltIn = (role: Role): string | undefined =>
  role.simplest ?? Object.keys(role.builtIns).at(-1);

export interface Ask {
  readonly seat: number;
  readonly observation: unknown;
}

/** How a simulation takes controllers. Seats count from 0, and seat 0 is the one a person takes. */
export interface Seats<World> {
  /** A controller that names no role takes the first. */
  readonly roles: Readonly<Record<string, Role>>;
  /** The role of each seat. It is the same throughout a run. */
  list(world: World): readonly string[];
  /** What the seat sees, if it owes an answer; otherwise null. An `act` or a `fault` settles it. */
  observe(world: World, seat: number): unknown;
  /** Why a well-formed action breaks the rules here, or null if it does not. */
  objection?(world: World, seat: number, action: unknown): string | null;
  /** Each seat's score so far. Higher is better. */
  scores(world: World): readonly number[];
  /** Whether the seat has done what it is there for: won, parked, landed. */
  succeeded(world: World, seat: number): boolean;
  /** Why a seat did not succeed by the end, in a sentence. Without it, the verdict says. */
  whyFailed?(world: World, seat: number): string;
  /** For games in which entries meet: the scenario field that sets the number of seats. */
  readonly countField?: string;
  /**
   * For games of turns. The page seats a person first and waits for them, and answers for them any
   * call that is a mere formality.
   */
  readonly turns?: { formality(observation: unknown): Option<unknown> };
}

/** Who sat where, as a recording's header tells it. */
export const SeatLabel = c.struct(
  { seat: c.integer(0), name: c.string },
  { hash: c.string, budget: c.integer(1), matchBudget: c.integer(1) },
);
export type SeatLabel = c.TypeOf<typeof SeatLabel>;

export const namesOf = (labels: readonly SeatLabel[] = []): Readonly<Record<number, string>> =>
  Object.fromEntries(labels.map(({ seat, name }) => [seat, name]));

/** No game needs this many rounds of answers between two ticks. */
const MOST_ROUNDS = 1000;

/** @throws If a simulation has asked so often without a tick that it evidently never will stop. */
export const checkRounds = (rounds: number, id: string, asks: readonly Ask[]): void => {
  if (rounds > MOST_ROUNDS)
    throw new Error(
      `${id} asks seat ${asks[0].seat} again and again with no tick between; ` +
        "once a seat has acted, observe must give null for it",
    );
};
