/** Runs that controllers play, and what is asked of them there. */
import * as E from "fp-ts/lib/Either.js";
import { faultInWords, type Fault } from "../../model/answer.js";
import { faultOf } from "../../model/controllers/javascript/errors.js";
import { clamp } from "../../model/maths.js";
import { ticksOf } from "../../model/recording/lines.js";
import { totalTicks } from "../../model/recording/parse.js";
import { planSeating, requestedSeats, type Seating } from "../../model/seating.js";
import { bestBuiltIn, type Seats } from "../../model/seats.js";
import type { Opening, Simulation } from "../../model/simulation.js";
import { counted } from "../../model/words.js";
import type { Controller } from "../seats/controller.js";
import { closeTable, finishTable, openTable } from "../seats/table.js";
import {
  COST,
  FEWEST_TICKS,
  RUN_WORK,
  workOf,
  type Examiner,
} from "../../model/search/examiner.js";
import { playTrial } from "./play-trial.js";
import {
  bodiesIn,
  NEVER_FAULTS,
  REACHES_GOAL,
  type Step,
  type Judge,
  type Trial,
} from "../../model/search/trial.js";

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

const faultedIn = (seat: number, fault: Fault) => ({
  rule: NEVER_FAULTS,
  detail: `seat ${seat}: ${faultInWords(fault)}`,
});

const ticksAmong = (steps: readonly Step[]): number =>
  totalTicks(steps.filter((step) => step.type === "tick"));

const LONGEST_GAME = 10_000;
const SHORT_GAME = 50;

/**
 * Without a goal, a game need not be played out, and many openings find more than a few long games.
 * The nth is as long as its largest power of two allows: 1, 2, 1, 4, 1, 2, 1, 8… short games.
 */
const lengthOf = (nth: number): number => SHORT_GAME * (nth & -nth);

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
  const requests = contenders.map(({ role = Object.keys(seats.roles)[0], start }) => ({
    role,
    spec: { type: "contender", name: "the controller", start } as const,
  }));
  type Spec = (typeof requests)[number]["spec"];
  let [work, games] = [0, 0];

  const play = async (
    opening: Opening,
    seating: Seating<Spec>,
    ticks: number,
    judgeGame: Judge,
  ): Promise<Trial> => {
    const table = openTable(seats, seating, opening.seed, (spec, seed, seat) =>
      spec.start(seed, seat),
    );
    try {
      const trial = await playTrial(simulation, opening, [ticksOf(ticks)], judgeGame, { table });
      work += workOf(trial) + COST.builtIn * (trial.messages.length - trial.ticks);
      for (const { seat, fault } of await finishTable(table))
        if (fault !== undefined) return { ...trial, breach: faultedIn(seat, fault) };
      return trial;
    } finally {
      closeTable(table);
    }
  };

  const examine: Examiner["examine"] = async (opening, steps, known) => {
    work += COST.seat;
    const seating = E.getOrElseW(() => [])(planSeating(seats, opening.world, requests));
    const own = new Set(requestedSeats(seating).map(({ seat }) => seat));
    if (own.size === 0) return null;

    const withBuiltIns = seating.flatMap((filled): Seating<Spec> => {
      const name = own.has(filled.seat) ? bestBuiltIn(seats.roles[filled.role]) : filled.spec.name;
      return name === undefined ? [] : [{ ...filled, spec: { type: "builtIn", name } }];
    });
    const yardsticks = requestedSeats(withBuiltIns);
    const hasGoal = judge === undefined && yardsticks.length > 0;
    const tickCost = bodiesIn(simulation, opening) + COST.answer * own.size;
    const longest = clamp(Math.floor(RUN_WORK.driven / tickCost), FEWEST_TICKS, LONGEST_GAME);
    const isPlayedOut = known ? known.breach?.rule === REACHES_GOAL : hasGoal;
    const wantedTicks = known ? ticksAmong(steps) + 1 : lengthOf(++games);
    const ticks = isPlayedOut ? longest : Math.min(longest, wantedTicks);
    const trial = await play(opening, seating, ticks, (world, previous, message) =>
      message.type === "fault" && own.has(message.seat)
        ? faultedIn(message.seat, message)
        : (judge?.(world, previous, message) ?? null),
    );

    const answers = trial.messages.filter((each) => "seat" in each && own.has(each.seat));
    work += COST.answer * answers.length + COST.seat * own.size;

    const successes = ({ world }: Trial): number =>
      yardsticks.filter(({ seat }) => seats.succeeded(world, seat)).length;
    const isPerfect = trial.breach === null && successes(trial) === yardsticks.length;
    if (!hasGoal || isPerfect) return trial;
    if (trial.breach === null && !isPlayedOut) return null;

    const byBuiltIns = await play(opening, withBuiltIns, longest, () => null);
    if (successes(byBuiltIns) === 0) return null;
    // A game of turns has more than one winner only by a tie, which is no merit.
    const enough = seats.turns ? 1 : successes(byBuiltIns);
    if (trial.breach !== null || successes(trial) >= enough) return trial;
    const ending =
      simulation.outcome(trial.world) === null
        ? `The run had not ended after ${counted(trial.ticks, "tick")}.`
        : (simulation.verdict?.(trial.world, {}).reason ?? "");
    const detail =
      `it succeeded in ${successes(trial)} of ${counted(yardsticks.length, "seat")}, and ` +
      `${yardsticks[0].spec.name} in ${successes(byBuiltIns)}. ${ending}`;
    return { ...trial, breach: { rule: REACHES_GOAL, detail: detail.trim() } };
  };

  return { isDriven: true, examine, work: () => work };
};
