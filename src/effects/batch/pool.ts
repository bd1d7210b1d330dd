import { Format, SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import type { Job } from "./job.js";
import { optimiseLater } from "./optimiser.js";

/** The build puts src/tournament-worker.ts beside the bundle that holds this file. */
const WORKER = new URL("./tournament-worker.js", import.meta.url).href;
/** Where standard error is a log and not a terminal, it gets a line this often. */
const LOG_MS = 10_000;

const progressBar = (noun: string): SingleBar =>
  new SingleBar({
    format: (options, { progress, value, total, eta }) => {
      const isKnown = value > 0 && value < total && Number.isFinite(eta);
      const left = isKnown ? `, ${Format.TimeFormat(eta, options, 1)} left` : "";
      return `${Format.BarFormat(progress, options)} ${value}/${total} ${noun}${left}`;
    },
    barsize: 30,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    // Matches differ greatly in length, so the estimate looks far back.
    etaBuffer: 200,
    // The default turns wrapping off, and a kill would leave the terminal that way.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_MS,
  });

/** Plays about `count` jobs. Each is drawn only when a worker is free, so none pile up. */
export const playAll = async (
  jobs: Generator<Job>,
  count: number,
  workers: number,
  noun: string,
): Promise<void> => {
  optimiseLater();
  const threads = Math.min(workers, count);
  const pool = new Piscina<Job, void>({
    filename: WORKER,
    minThreads: threads,
    maxThreads: threads,
    // Left alone, each thread's heap grows with the number of matches, though it keeps nothing.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  const bar = progressBar(noun);
  const lane = async (): Promise<void> => {
    for (const job of jobs) {
      await pool.run(job);
      bar.increment();
    }
  };
  bar.start(count, 0);
  try {
    await Promise.all(Array.from({ length: threads }, lane));
  } finally {
    bar.stop();
    await pool.destroy();
  }
};
