import * as E from "fp-ts/lib/Either.js";
import type { Message } from "../../model/message.js";
import { problemOf } from "../../model/problem.js";
import type { Opening, Simulation } from "../../model/simulation.js";
import type { Table } from "../seats/table.js";
import { playSteps } from "./runs.js";
import {
  bodiesIn,
  UPDATE_THROWS,
  type Breach,
  type Judge,
  type Step,
  type Trial,
} from "../../model/search/trial.js";

/** Plays until `judge` objects, or for `mostTicks`. */
export const playTrial = async (
  simulation: Simulation,
  opening: Opening,
  steps: readonly Step[],
  judge: Judge,
  { table, mostTicks = Infinity }: { readonly table?: Table; readonly mostTicks?: number } = {},
): Promise<Trial> => {
  const messages: Message[] = [];
  let ticks = 0;
  let breach: Breach | null = null;
  // The loop stops at an outcome, so a breach is shown to it as one.
  const watched: Simulation = {
    ...simulation,
    outcome: (world) =>
      breach !== null || ticks >= mostTicks ? { result: "stopped" } : simulation.outcome(world),
    update: (previous, message) => {
      if (breach !== null) return previous;
      messages.push(message);
      if (message.type === "tick") ticks++;
      const next = E.tryCatch(() => simulation.update(previous, message), problemOf);
      breach = E.isLeft(next)
        ? { rule: UPDATE_THROWS, detail: next.left.message }
        : judge(next.right, previous, message);
      return E.isLeft(next) ? previous : next.right;
    },
  };
  const world = await playSteps(watched, opening, steps, undefined, table);
  const bodies = Math.max(
    bodiesIn(simulation, opening),
    bodiesIn(simulation, { ...opening, world }),
  );
  return { opening, messages, ticks, bodies, world, breach };
};
