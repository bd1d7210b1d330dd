import fc from "fast-check";
import { MAX_SEED } from "../../model/limits.js";
import { tap, type Message } from "../../model/message.js";
import { seedRandom, withDice } from "../../model/random.js";
import { DEFAULT_SEED, type Simulation } from "../../model/simulation.js";
import { unknownName } from "../../model/words.js";
import { controllerExaminer, type Contender } from "./contenders.js";
import type { Examiner } from "../../model/search/examiner.js";
import { streamExaminer } from "./stream-examiner.js";
import { deepFreeze } from "../../model/search/guards.js";
import { openingOf, runs } from "./runs.js";
import { shrink } from "../../model/search/shrink.js";
import { fieldsOf, judgeOf, type Breach, type Step, type Trial } from "../../model/search/trial.js";

export interface SearchOptions<World = unknown> {
  /** A preset's name or a set of fields. Without it, scenarios are generated. */
  readonly scenario?: unknown;
  /** What must hold, by name, in place of the simulation's invariants or a controller's goal. */
  readonly properties?: Simulation<World>["invariants"];
  /** Controllers to play the runs, in place of generated messages. They fill seats in order. */
  readonly controllers?: readonly Contender[];
  /** Without it, 200, or fewer if they are costly. */
  readonly runs?: number;
  /** 1 by default. It fixes the whole search. */
  readonly seed?: number;
}

export interface Failure extends Breach {
  /** The run that first failed. */
  readonly found: Trial;
  readonly smallest: Trial;
  /** Whether shrinking stopped at its limit of work, so that a smaller run may exist. */
  readonly isCutOff: boolean;
}

export interface Findings {
  /** The runs that were judged, with their ticks and their other messages. */
  readonly runs: number;
  readonly ticks: number;
  readonly messages: number;
  /** Runs with no seat for a controller, or that the built-in does not solve. */
  readonly passedOver: number;
  readonly failure: Failure | null;
}

const DEFAULT_RUNS = 200;
/** A few seconds' worth. It applies only if no number of runs is asked for. */
const SEARCH_WORK = 3_000_000;

const examinerFor = (simulation: Simulation, options: SearchOptions): Examiner => {
  const { properties, controllers = [] } = options;
  const { id, seats, invariants } = simulation;
  const judge = judgeOf(properties ?? invariants);
  // A property that sorts a list in place would otherwise change the run that it is judging.
  const own =
    properties &&
    ((world: unknown, previous: unknown, message: Message) =>
      judge(deepFreeze(world), deepFreeze(previous), deepFreeze(message)));
  if (controllers.length === 0) return streamExaminer(simulation, own ?? judge);
  if (seats === undefined) throw new Error(`${id} has no seats for controllers`);
  const roles = Object.keys(seats.roles);
  for (const { role = roles[0] } of controllers)
    if (!roles.includes(role)) throw new Error(unknownName("role", role, roles));
  return controllerExaminer(simulation, seats, controllers, own);
};

/**
 * One at a time, since drawing a run starts it, and a large one is slow to start. Every other
 * one has fast-check's bias towards small and extreme values.
 */
function* samples<A>(arbitrary: fc.Arbitrary<A>, seed: number, count: number): Generator<A> {
  let random = seedRandom(seed);
  for (let drawn = 0; drawn < count; drawn++) {
    const [own, next] = withDice(random, (dice) => dice.integer(0, MAX_SEED));
    random = next;
    yield* fc.sample(arbitrary, { seed: own, numRuns: 1, unbiased: drawn % 2 === 1 });
  }
}

const MASH_ROUNDS = 3;

/** The steps a few times over, with each key tapped, as by someone who mashes the keys. */
const mashed = (steps: readonly Step[]): readonly Step[] => {
  const tapped = steps.flatMap((step): readonly Step[] =>
    step.type === "key" ? tap(step.key) : [step],
  );
  return Array.from({ length: MASH_ROUNDS }, () => tapped).flat();
};

/** A minute at 60 ticks a second. A run that is costly is cut off sooner. */
const LINGERING: Step = { type: "tick", count: 3600 };

const PLAIN_RUNS = 100;

/** Few generated runs press one key many times or reach a game's end, so the later runs do each by turns. */
const stretched = (steps: readonly Step[], run: number): readonly Step[] => {
  if (run < PLAIN_RUNS) return steps;
  return run % 2 === 1 ? mashed(steps) : [...steps, LINGERING];
};

/**
 * Looks for a run that breaks a rule, and shrinks it: the work of `tickfold check`. It rejects if
 * the options are refused, or if no run could be judged.
 */
export const search = async <World>(
  simulation: Simulation<World>,
  options: SearchOptions<World> = {},
): Promise<Findings> => {
  const { scenario, seed = DEFAULT_SEED } = options;
  const pinned =
    scenario === undefined ? undefined : fieldsOf(openingOf(simulation, { scenario }).scenario);
  const examiner = examinerFor(simulation, options);
  const tally = { runs: 0, ticks: 0, messages: 0, passedOver: 0 };
  const hasTime = (): boolean => options.runs !== undefined || examiner.work() < SEARCH_WORK;

  const generated = runs(simulation, { scenarios: pinned && fc.constant(pinned) });
  for (const run of samples(generated, seed, options.runs ?? DEFAULT_RUNS)) {
    const steps = stretched(run.steps, tally.runs);
    const found = await examiner.examine(openingOf(simulation, run), steps);
    if (found === null) tally.passedOver++;
    else {
      tally.runs++;
      tally.ticks += found.ticks;
      tally.messages += found.messages.length - found.ticks;
    }
    if (found?.breach) {
      const shrunk = await shrink(simulation, examiner, found, pinned);
      const breach = shrunk.smallest.breach ?? found.breach;
      return { ...tally, failure: { ...breach, found, ...shrunk } };
    }
    if (!hasTime()) break;
  }
  if (tally.runs === 0)
    throw new Error(
      "nothing was checked: no run that was tried both has a seat for each controller and is solved by the built-in",
    );
  return { ...tally, failure: null };
};
