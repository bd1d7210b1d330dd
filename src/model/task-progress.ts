/** How a task stands: a second fold, over the Worlds of a run. Every score of a task comes from here. */
import { isObject } from "./codec.js";
import type { Message } from "./message.js";
import { mistake } from "./mistake.js";
import type { Task } from "./task.js";
import { grouped, quoted, rounded } from "./words.js";

/** A task's score of this much or more is a success. */
export const FULL_MARKS = 100;

/** The controller failed, the task's `done` held, the simulation had its outcome, or time ran out. */
export type TaskEnding = "fault" | "done" | "outcome" | "ticks";

export interface TaskProgress {
  /** The controller's. */
  readonly seat: number;
  readonly tick: number;
  readonly tally: unknown;
  /** Null while the run goes on. */
  readonly ending: TaskEnding | null;
}

/** A task counts as solved from this mean score up. */
export const SOLVED = 90;

/** The seat that the controller takes, or -1 if the World has none of the task's role. */
export const seatFor = ({ simulation, role }: Task, world: unknown): number =>
  simulation.seats?.list(world).indexOf(role) ?? -1;

export const firstProgress = (task: Task, world: unknown): TaskProgress => {
  const seat = seatFor(task, world);
  const ending = task.simulation.outcome(world) === null ? null : "outcome";
  return { seat, tick: 0, tally: task.firstTally(world, seat), ending };
};

/** `world` is the one that the message led to. Progress that has ended stays as it is. */
export const progressAfter = (
  task: Task,
  progress: TaskProgress,
  message: Message,
  world: unknown,
): TaskProgress => {
  const { seat } = progress;
  if (progress.ending !== null) return progress;
  if (message.type === "fault" && message.seat === seat) return { ...progress, ending: "fault" };
  const isOver = task.simulation.outcome(world) !== null;
  if (message.type !== "tick") return isOver ? { ...progress, ending: "outcome" } : progress;
  const [tick, tally] = [progress.tick + 1, task.step(progress.tally, world, seat)];
  if (task.done(tally, world, seat)) return { seat, tick, tally, ending: "done" };
  if (isOver) return { seat, tick, tally, ending: "outcome" };
  return { seat, tick, tally, ending: tick >= task.ticks ? "ticks" : null };
};

export const notAScore = (given: unknown): string =>
  `score must give a number, and gave ${quoted(given)}`;

/** A score that is no number is the task's mistake, and must not pass for the student's 0. */
export const scoreOf = (task: Task, progress: TaskProgress, world: unknown): number => {
  if (progress.ending === "fault") return 0;
  const score = task.score(progress.tally, world, progress.seat);
  if (Number.isFinite(score)) return score + 0;
  throw mistake(notAScore(score));
};

export type Measure = number | boolean | string;

const isMeasure = (entry: [string, unknown]): entry is [string, Measure] =>
  ["number", "boolean", "string"].includes(typeof entry[1]);

/** The parts of a tally that fit a cell of a table. The rest is the task's own working. */
export const measuresIn = (tally: unknown): readonly (readonly [name: string, Measure])[] =>
  Object.entries(isObject(tally) ? tally : { tally }).filter(isMeasure);

export const measureInWords = (value: Measure): string =>
  typeof value === "number" ? rounded(value, 2) : String(value);

/** "distance 20.5, bumps 0". */
export const measuresInWords = (tally: unknown): string =>
  measuresIn(tally)
    .map(([name, value]) => `${name} ${measureInWords(value)}`)
    .join(", ");

/** Why the run ended, in a sentence. `names` is by seat. */
export const endingInWords = (
  task: Task,
  { ending, tick, tally, seat }: TaskProgress,
  world: unknown,
  names: Readonly<Record<number, string>> = {},
): string => {
  const { simulation } = task;
  const at = `at tick ${grouped(tick)}`;
  switch (ending) {
    case null:
      return `The run was stopped ${at}, before its end.`;
    case "fault":
      return `The controller failed ${at}, which scores 0.`;
    case "done": {
      const why = task.done(tally, world, seat);
      return typeof why === "string" ? why : `The task ended the run ${at}.`;
    }
    case "ticks":
      return `Time ran out ${at}.`;
    case "outcome": {
      const verdict = simulation.verdict?.(world, names);
      return verdict
        ? `${verdict.title} ${at}. ${verdict.reason}`
        : `The outcome was “${simulation.outcome(world)?.result}”, ${at}.`;
    }
  }
};
