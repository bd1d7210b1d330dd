import { digest } from "../../model/digest.js";
import type { MatchStanding } from "../../model/match.js";
import type { Playable } from "../../model/playable.js";
import { endingInWords, measuresInWords } from "../../model/task-progress.js";
import { clipped, counted, printable, rounded } from "../../model/words.js";

export interface Standing extends MatchStanding {
  readonly playable: Playable;
  readonly seed: number;
  /** The controllers' names by seat. */
  readonly names: Readonly<Record<number, string>>;
}

const MOST_SCORES_SHOWN = 24;
const LONGEST_LINE = 1000;

export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** A name or a reason may come from a recording, and must not pass for more lines of the report. */
const asOneLine = (text: string): string => clipped(text, LONGEST_LINE).replaceAll("\n", " ");

const simulationLines = ({ playable: { simulation }, world, names }: Standing): string[] => {
  const outcome = simulation.outcome(world);
  const reason = outcome && (outcome.words ?? simulation.verdict?.(world, names).reason);
  const roles = simulation.seats?.list(world) ?? [];
  const scores = (simulation.seats?.scores(world) ?? [])
    .map((score, seat) => ({ score, seat }))
    .filter(({ seat }) => seat === 0 || seat in names)
    .slice(0, MOST_SCORES_SHOWN)
    .map(
      ({ score, seat }) =>
        `score    ${rounded(score, 2)} (seat ${seat}, ${names[seat] ?? roles[seat]})`,
    );
  return [`outcome  ${outcome?.result ?? "none yet"}${reason ? `: ${reason}` : ""}`, ...scores];
};

const taskLines = ({ playable, task, world, names }: Standing): string[] | null => {
  if (!task || playable.task === null) return null;
  const tally = measuresInWords(task.tally);
  return [
    `ending   ${endingInWords(playable.task, task, world, names)}`,
    ...(tally === "" ? [] : [`tally    ${tally}`]),
    `score    ${rounded(task.score, 2)}`,
  ];
};

const inWords = (standing: Standing): string => {
  const { playable, seed, ticks, world } = standing;
  return [
    `${(playable.task ?? playable.simulation).id}, seed ${seed}, ${counted(ticks, "tick")}`,
    ...(taskLines(standing) ?? simulationLines(standing)),
    `digest   ${digest(world)}`,
  ]
    .map(asOneLine)
    .join("\n");
};

const asJson = ({ playable: { simulation }, seed, ticks, world, faults, task }: Standing): string =>
  JSON.stringify({
    simulation: simulation.id,
    seed,
    ticks,
    outcome: simulation.outcome(world),
    scores: simulation.seats?.scores(world) ?? [],
    faults,
    ...(task && { task: { score: task.score, tally: task.tally } }),
    digest: digest(world),
    world,
  });

/** Prints how a run stands, as `run` and `replay` do. */
export const report = (standing: Standing, json = false): void =>
  void process.stdout.write(`${json ? asJson(standing) : printable(inWords(standing))}\n`);
