import { digest } from "../../model/digest.js";
import type { Simulation } from "../../model/simulation.js";
import { clipped, counted, printable, rounded } from "../../model/words.js";

export interface Standing {
  readonly simulation: Simulation;
  readonly seed: number;
  readonly ticks: number;
  readonly world: unknown;
  /** The controllers' names by seat. */
  readonly names: Readonly<Record<number, string>>;
}

const MOST_SCORES_SHOWN = 24;
const LONGEST_LINE = 1000;

export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** A name or a reason may come from a recording, and must not pass for more lines of the report. */
const asOneLine = (text: string): string => clipped(text, LONGEST_LINE).replaceAll("\n", " ");

const inWords = ({ simulation, seed, ticks, world, names }: Standing): string => {
  const outcome = simulation.outcome(world);
  const reason = outcome && simulation.verdict?.(world, names).reason;
  const roles = simulation.seats?.list(world) ?? [];
  const scores = (simulation.seats?.scores(world) ?? [])
    .map((score, seat) => ({ score, seat }))
    .filter(({ seat }) => seat === 0 || seat in names)
    .slice(0, MOST_SCORES_SHOWN)
    .map(
      ({ score, seat }) =>
        `score    ${rounded(score, 2)} (seat ${seat}, ${names[seat] ?? roles[seat]})`,
    );
  return [
    `${simulation.id}, seed ${seed}, ${counted(ticks, "tick")}`,
    `outcome  ${outcome?.result ?? "none yet"}${reason ? `: ${reason}` : ""}`,
    ...scores,
    `digest   ${digest(world)}`,
  ]
    .map(asOneLine)
    .join("\n");
};

const asJson = ({ simulation, seed, ticks, world }: Standing): string =>
  JSON.stringify({
    simulation: simulation.id,
    seed,
    ticks,
    outcome: simulation.outcome(world),
    scores: simulation.seats?.scores(world) ?? [],
    digest: digest(world),
    world,
  });

/** Prints how a run stands, as `run` and `replay` do. */
export const report = (standing: Standing, json = false): void =>
  void process.stdout.write(`${json ? asJson(standing) : printable(inWords(standing))}\n`);
