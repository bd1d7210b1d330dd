/** What it means for one failure to be smaller than another. */
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { firstDifference } from "../difference.js";
import { rowsOf, type Values } from "../fields.js";
import { ticksIn, type Entry, type Message } from "../message.js";
import { ticksOf } from "../recording/lines.js";
import type { Simulation } from "../simulation.js";
import { fieldsOf, type Trial } from "./trial.js";

/** The messages, with the ticks in runs. */
export const entriesOf = (messages: readonly Message[]): Entry[] => {
  const entries: Entry[] = [];
  for (const message of messages) {
    const last = entries.at(-1);
    if (message.type === "tick" && last?.type === "tick")
      entries[entries.length - 1] = ticksOf(ticksIn(last) + 1);
    else entries.push(message);
  }
  return entries;
};

/** A field's value in the scenario that is being searched or, without one, its default. */
export const usualValue = ({ fields }: Simulation, name: string, pinned?: Values): unknown =>
  pinned ? pinned[name] : rowsOf(fields)[name].default;

/** The fields of a run's scenario that do not have their usual value. */
export const changedFields = (
  simulation: Simulation,
  { opening }: Trial,
  pinned?: Values,
): Values =>
  R.filterWithIndex(
    (name: string, value: unknown) =>
      firstDifference(value, usualValue(simulation, name, pinned)) !== null,
  )(fieldsOf(opening.scenario));

/** Bodies count first, then messages other than ticks, then ticks, then how much there is to read. */
export const sizeOf = (
  simulation: Simulation,
  trial: Trial,
  pinned?: Values,
): readonly number[] => {
  const { bodies, messages, ticks, opening } = trial;
  const changed = changedFields(simulation, trial, pinned);
  const isListed = Object.values(changed).some(Array.isArray);
  return [
    bodies,
    messages.length - ticks,
    ticks,
    // Bodies in a list can be dropped one by one, so listing them is progress.
    isListed ? 0 : 1,
    Object.keys(changed).length,
    JSON.stringify([changed, opening.seed]).length,
  ];
};

export const isSmaller = (a: readonly number[], b: readonly number[]): boolean => {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at >= 0 && a[at] < b[at];
};
