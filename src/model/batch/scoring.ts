/** What a batch keeps of a match that has been played. */
import { digest } from "../digest.js";
import type { ControllerSpec } from "../launch.js";
import type { MatchStanding } from "../match.js";
import { mistake } from "../mistake.js";
import type { Playable } from "../playable.js";
import { isObject } from "../codec.js";
import type { Seating } from "../seating.js";
import type { Simulation } from "../simulation.js";
import { SketchWorld } from "../sketch/world.js";
import { endingInWords, FULL_MARKS, measuresIn } from "../task-progress.js";
import { clipped, grouped, quoted } from "../words.js";
import { rerunCommand, type Match } from "./match.js";
import type { MatchResult, SeatResult } from "./result.js";

const LOG_LINES_KEPT = 20;
const LOG_LINE_LENGTH = 200;

/** The end of a log, once a turn's lines are added to it. */
export const logEnd = (log: readonly string[], tick: number, lines: readonly string[]): string[] =>
  [...log, ...lines.map((line) => `tick ${tick}: ${clipped(line, LOG_LINE_LENGTH)}`)].slice(
    -LOG_LINES_KEPT,
  );

export interface Finished extends MatchStanding {
  readonly seating: Seating<ControllerSpec>;
  /** By seat. */
  readonly logs: ReadonlyMap<number, readonly string[]>;
}

const namesIn = ({ seating }: Finished): Record<number, string> =>
  Object.fromEntries(seating.map(({ seat, spec }) => [seat, spec.name]));

/** Why a seat that had no fault did not succeed. */
const whyFailed = (simulation: Simulation, finished: Finished, seat: number): string => {
  const { world, ticks } = finished;
  const outcome = simulation.outcome(world);
  if (outcome === null) return `The match had not ended after ${grouped(ticks)} ticks.`;
  const verdict = simulation.verdict?.(world, namesIn(finished));
  return (
    simulation.seats?.whyFailed?.(world, seat) ??
    (verdict ? `${verdict.title}. ${verdict.reason}` : `The outcome was “${outcome.result}”.`)
  );
};

/** A score that is no number is the simulation's mistake, and must not pass for anybody's 0. */
const meanScore = ({ id, seats }: Simulation, world: unknown, among: readonly number[]): number => {
  const scores = seats?.scores(world) ?? [];
  const odd = among.find((seat) => !Number.isFinite(scores[seat]));
  if (odd !== undefined)
    throw mistake(
      `${id}: seats.scores must give seat ${odd} a number, and gave ${quoted(scores[odd])}`,
    );
  return among.reduce((sum, seat) => sum + scores[seat], 0) / among.length;
};

/** A request that fills several seats gets their mean score, and succeeds if they all do. */
const seatResult = (
  simulation: Simulation,
  finished: Finished,
  request: number,
  ending: string | undefined,
): SeatResult => {
  const { world, faults, task, seating, logs } = finished;
  const filled = seating.filter((each) => each.request === request);
  const seats = filled.map(({ seat }) => seat);
  const firstFault = faults.find(({ seat }) => seats.includes(seat));
  const fault = firstFault && (({ seat, ...rest }) => rest)(firstFault);
  const seat = firstFault?.seat ?? seats[0];
  const told = { seat, name: filled[0].spec.name };
  const log = logs.get(seat);
  if (task !== null && seats.includes(task.seat)) {
    const succeeded = task.score >= FULL_MARKS;
    const why = succeeded || fault ? undefined : ending;
    return { ...told, score: task.score, succeeded, fault, why, log };
  }
  const score = meanScore(simulation, world, seats);
  const failed = seats.find((each) => !simulation.seats?.succeeded(world, each));
  const why = failed === undefined || fault ? undefined : whyFailed(simulation, finished, failed);
  return { ...told, score, succeeded: failed === undefined, fault, why, log };
};

/** The parts of nested objects, under names such as "stats.recovered". */
const partsByPath = (whole: object, prefix = ""): [string, unknown][] =>
  Object.entries(whole).flatMap(([name, part]) =>
    isObject(part) ? partsByPath(part, `${prefix}${name}.`) : [[prefix + name, part]],
  );

const tallyOf = ({ task, world }: Finished): unknown => {
  if (task !== null) return task.tally;
  if (!SketchWorld.is(world)) return undefined;
  return isObject(world.state)
    ? Object.fromEntries(partsByPath(world.state))
    : { state: world.state };
};

/** A result is stored as JSON, which has no Infinity. */
const measuresOf = (tally: unknown): MatchResult["measures"] =>
  tally === undefined
    ? undefined
    : Object.fromEntries(
        measuresIn(tally).filter(
          ([, value]) => typeof value !== "number" || Number.isFinite(value),
        ),
      );

export const resultOf = (
  { simulation, task }: Playable,
  match: Match,
  finished: Finished,
): MatchResult => {
  const { world, ticks, task: progress } = finished;
  const ending =
    task && progress ? endingInWords(task, progress, world, namesIn(finished)) : undefined;
  const seats = match.requests.map((_, at) => seatResult(simulation, finished, at, ending));
  const hasSeats = Boolean(simulation.seats?.list(world).length);
  return {
    seed: match.seed,
    ticks,
    outcome: simulation.outcome(world)?.result ?? null,
    digest: digest(world),
    score:
      progress?.score ??
      seats.at(0)?.score ??
      (hasSeats ? meanScore(simulation, world, [0]) : undefined),
    ending,
    measures: measuresOf(tallyOf(finished)),
    seats,
    rerun: rerunCommand(match),
  };
};
