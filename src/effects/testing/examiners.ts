/** The two ways to try a run: send it generated messages, or let controllers play it. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords } from "../../model/answer.js";
import { assignSeats } from "../../model/controllers/assignment.js";
import { faultOf } from "../../model/controllers/faults.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { clamp } from "../../model/maths.js";
import { ticksOf } from "../../model/recording/lines.js";
import type { Seats } from "../../model/seats.js";
import type { Opening, Simulation } from "../../model/simulation.js";
import { counted } from "../../model/words.js";
import {
  builtInTable,
  closeTable,
  defaultSeating,
  type Controller,
  type Table,
} from "../seats/controller.js";
import type { Step } from "./runs.js";
import { bodiesIn, playTrial, type Judge, type Trial } from "./trial.js";

export interface Examiner {
  /** Whether controllers send the messages, so that steps mean nothing. */
  readonly isDriven: boolean;
  /** Null if the run proves nothing. `known` is the failure that it is meant to repeat. */
  examine(opening: Opening, steps: readonly Step[], known?: Trial): Promise<Trial | null>;
  /** The work done so far. It is counted, not timed, so that every machine finds the same. */
  work(): number;
}

/** Work is counted in bodies that go through a message. These are what other things cost. */
const COST = { message: 5, startPerBody: 4, answer: 50, seat: 5000 };
/** What one run may take. The larger a World, the sooner its runs are cut off. */
const RUN_WORK = { streamed: 100_000, driven: 1_000_000 };
const FEWEST_TICKS = 5;
const LONGEST_GAME = 10_000;

const workOf = ({ bodies, messages }: Trial): number =>
  (bodies + COST.message) * (messages.length + COST.startPerBody);

export const streamExaminer = (simulation: Simulation, judge: Judge): Examiner => {
  let work = 0;
  return {
    isDriven: false,
    work: () => work,
    examine: async (opening, steps) => {
      const mostTicks = Math.max(FEWEST_TICKS, RUN_WORK.streamed / bodiesIn(simulation, opening));
      const trial = await playTrial(simulation, opening, steps, judge, { mostTicks });
      work += workOf(trial);
      return trial;
    },
  };
};

/** A controller under test. Each seat of each run gets a fresh instance. */
export interface Contender {
  /** By default, the simulation's first. */
  readonly role?: string;
  start(seed: number, seat: number): Controller | Promise<Controller>;
}

/** A plain function as a contender. `make` is called for each seat, so it can set up a memory. */
export const contender = <Observation>(
  make: () => (observation: Observation) => unknown,
  role?: string,
): Contender => ({
  role,
  start: () => {
    const act = make();
    return {
      ask: (observation: Observation) => {
        try {
          return { action: act(structuredClone(observation)) };
        } catch (thrown) {
          return { fault: faultOf(thrown) };
        }
      },
      close: () => undefined,
    };
  },
});

const NEVER_FAULTS = "the controller never faults";
const REACHES_GOAL = "the controller reaches its goal wherever the built-in does";
/** A shrunk run may take this much longer to fail than the one that it comes from. */
const GRACE_TICKS = 100;

/**
 * Contenders must never fault. With a `judge` they must satisfy that too; without, they must succeed
 * in as many seats as their role's best built-in. Where that succeeds in none, a run proves nothing.
 */
export const controllerExaminer = (
  simulation: Simulation,
  seats: Seats<unknown>,
  contenders: readonly Contender[],
  judge?: Judge,
): Examiner => {
  const wanted = contenders.map((each) => ({
    ...each,
    role: each.role ?? Object.keys(seats.roles)[0],
  }));
  let work = 0;

  const play = async (opening: Opening, own: Table, ticks: number, heed: Judge): Promise<Trial> => {
    const others = defaultSeating(seats, opening.world, own);
    const table = new Map([...builtInTable(seats, opening, others), ...own]);
    try {
      const trial = await playTrial(simulation, opening, [ticksOf(ticks)], heed, { table });
      const answers = trial.messages.length - trial.ticks;
      work += workOf(trial) + COST.answer * answers + COST.seat * own.size;
      return trial;
    } finally {
      closeTable(table);
    }
  };

  const examine: Examiner["examine"] = async (opening, _, known) => {
    work += COST.seat;
    const seating = E.getOrElseW(() => [])(assignSeats(seats.list(opening.world), wanted));
    if (seating.length === 0 || seating.length > MAX_SCRIPT_SEATS) return null;
    const own = new Map<number, Controller>();
    for (const [seat, who] of seating) own.set(seat, await who.start(opening.seed, seat));

    const tickCost = bodiesIn(simulation, opening) + COST.answer * own.size;
    const longest = clamp(Math.floor(RUN_WORK.driven / tickCost), FEWEST_TICKS, LONGEST_GAME);
    const needed = known && known.breach?.rule !== REACHES_GOAL ? known.ticks : Infinity;
    const ticks = Math.min(longest, needed + GRACE_TICKS);
    const trial = await play(opening, own, ticks, (world, previous, message) =>
      message.type === "fault" && own.has(message.seat)
        ? { rule: NEVER_FAULTS, detail: `seat ${message.seat}: ${faultInWords(message)}` }
        : (judge?.(world, previous, message) ?? null),
    );

    const models = seating.flatMap(([seat, { role }]) =>
      Object.keys(seats.roles[role].builtIns)
        .slice(0, 1)
        .map((name) => ({ seat, name })),
    );
    const successes = ({ world }: Trial): number =>
      models.filter(({ seat }) => seats.succeeded(world, seat)).length;
    const isPerfect = trial.breach === null && successes(trial) === models.length;
    if (judge !== undefined || models.length === 0 || isPerfect) return trial;
    if (trial.breach === null && ticks < longest) return null;

    const model = await play(opening, builtInTable(seats, opening, models), longest, () => null);
    if (successes(model) === 0) return null;
    if (trial.breach !== null || successes(trial) >= successes(model)) return trial;
    const ending =
      simulation.outcome(trial.world) === null
        ? `The run had not ended after ${counted(trial.ticks, "tick")}.`
        : (simulation.verdict?.(trial.world, {}).reason ?? "");
    const detail =
      `it succeeded in ${successes(trial)} of ${counted(models.length, "seat")}, and ` +
      `${models[0].name} in ${successes(model)}. ${ending}`;
    return { ...trial, breach: { rule: REACHES_GOAL, detail: detail.trim() } };
  };

  return { isDriven: true, examine, work: () => work };
};
