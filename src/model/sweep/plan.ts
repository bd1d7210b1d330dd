/** All that decides a sweep: every mix of the varied values, for each controller, on each seed. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Coverage } from "../batch/coverage.js";
import { lineUpMatch, type LinedUp } from "../batch/line-up.js";
import { matchOf, subjectKey } from "../batch/match.js";
import type { Match, Setup, StoredRequest, Subject } from "../batch/match.js";
import { scenarioPath } from "../batch/paths.js";
import { seedCount, type Seeds } from "../batch/seeds.js";
import { checkCount } from "../batch/shard.js";
import { digest } from "../digest.js";
import { overriddenIn, rowsOf } from "../fields.js";
import { firstRepeat } from "../lists.js";
import type { Playable } from "../playable.js";
import { refuse, within, type Result } from "../problem.js";
import { clipped } from "../words.js";
import { valueText, type Varied } from "./vary.js";

export const SWEEP = "sweep.csv";
/** The report is made from all of the results at once. */
export const MAX_RUNS = 100_000;
const LONGEST_VALUE = 40;

/** One mix of the varied values. */
export interface Cell extends Setup {
  /** For each varied field, which of its values this is. */
  readonly places: readonly number[];
}

/** One of the controllers that are compared. With no request, every seat keeps its default. */
export interface Compared {
  readonly name: string;
  readonly requests: readonly StoredRequest[];
}

export interface SweepInput {
  /** Tickfold's. */
  readonly version: string;
  readonly subject: Subject;
  /** What the varied values are laid over. */
  readonly scenario: unknown;
  readonly ticks?: number;
  readonly varied: readonly Varied[];
  readonly compared: readonly Compared[];
  readonly seeds: Seeds;
}

export interface SweepPlan extends SweepInput {
  /** The last field changes fastest. */
  readonly cells: readonly Cell[];
}

export interface Run {
  readonly cell: Cell;
  readonly controller: Compared;
  readonly match: Match;
}

export const runCount = ({ varied, compared, seeds }: SweepInput): number =>
  varied.reduce((count, { values }) => count * values.length, compared.length * seedCount(seeds));

export const valueLabel = (value: unknown): string => clipped(valueText(value), LONGEST_VALUE);

const cellsOf = ({ subject, scenario: base, ticks, varied }: SweepInput): Cell[] =>
  varied
    .reduce<number[][]>(
      (mixes, { values }) => mixes.flatMap((mix) => values.map((_, place) => [...mix, place])),
      [[]],
    )
    .map((places) => {
      const chosen = varied.map(({ field, values }, at) => [field, values[places[at]]] as const);
      const name =
        chosen.map(([field, value]) => `${field} ${valueLabel(value)}`).join(", ") || subject.id;
      if (base === undefined && chosen.length === 0) return { name, subject, ticks, places };
      const scenario = { ...Object(base), ...Object.fromEntries(chosen) };
      return { name, subject, ticks, places, scenario, path: scenarioPath(name, scenario) };
    });

/** Varying a field that another has taken the place of would draw a flat line, and mislead. */
const checkUsed = (
  { simulation }: Playable,
  { varied }: SweepInput,
  { opening }: LinedUp,
): Result<void> => {
  const unused = overriddenIn(simulation.fields, Object(opening.scenario)).find((name) =>
    varied.some(({ field }) => field === name),
  );
  return unused === undefined
    ? E.right(undefined)
    : refuse(
        `varying ${unused} changes nothing, since "${rowsOf(simulation.fields)[unused].unless}" takes its place`,
      );
};

const checkCell = (playable: Playable, input: SweepInput, setup: Cell): Result<unknown> =>
  pipe(
    input.compared,
    E.traverseArray(({ requests }) =>
      E.flatMap(lineUpMatch(playable, { setup, seed: input.seeds.first, requests }), (linedUp) =>
        checkUsed(playable, input, linedUp),
      ),
    ),
    within(setup.name),
  );

/** Each cell is started once, so that values which do not go together are refused at the outset. */
export const planSweep = (playable: Playable, input: SweepInput): Result<SweepPlan> => {
  const twice = firstRepeat(input.varied, ({ field }) => field)?.field;
  if (twice !== undefined) return refuse(`--vary: ${twice} is given twice; list its values once`);
  return pipe(
    checkCount(runCount(input), MAX_RUNS, "runs"),
    E.map(() => ({ ...input, cells: cellsOf(input) })),
    E.tap(({ cells }) => E.traverseArray((cell: Cell) => checkCell(playable, input, cell))(cells)),
  );
};

export function* runsOf({ version, cells, compared, seeds }: SweepPlan): Generator<Run> {
  for (const cell of cells)
    for (const controller of compared)
      for (let seed = seeds.first; seed <= seeds.last; seed++)
        yield { cell, controller, match: matchOf(version, cell, seed, controller.requests) };
}

export function* matchesOf(plan: SweepPlan): Generator<Match> {
  for (const { match } of runsOf(plan)) yield match;
}

export const coverageOf = ({ subject, cells, compared, seeds, ticks }: SweepPlan): Coverage => ({
  scenarios: ["values", cells.map(({ name, path }) => path ?? name)],
  controllers: [
    "controllers",
    compared.map(({ requests }) => digest(requests.map(({ hash }) => hash))),
  ],
  seeds: ["seeds", seeds],
  ticks: ["a number of ticks", ticks ?? null],
  subject: ["a version of the module", subjectKey(subject)],
});
