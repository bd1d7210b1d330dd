import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import { endOf, otherRulesNote, type End, type Keyframe } from "../../model/recording/lines.js";
import type { Subject } from "../../model/recording/parse.js";
import { start, type Simulation } from "../../model/simulation.js";
import { counted, grouped } from "../../model/words.js";
import { readRecording, type Reader, type Source } from "./read.js";
import { folded } from "./replay.js";

export interface Verification {
  readonly verdict: "identical" | "other rules" | "differs" | "cut short" | "damaged";
  /** A sentence that starts with the verdict. */
  readonly text: string;
}

const mismatch = (simulation: Simulation, line: Keyframe | End, world: unknown): string | null =>
  firstDifference(line.world, world) ??
  (line.type === "end" ? firstDifference(line, endOf(simulation, line.tick, world)) : null);

/** Refolds from the header, and finds the first stored World that differs. */
const comparer = ({ simulation, header }: Subject): Reader<string | null> => {
  const first = start(simulation, header);
  const isComparable = header.rules === simulation.rules;
  let world: unknown = E.isRight(first) ? first.right : null;
  let difference = E.isLeft(first) ? `at its header: ${first.left.message}` : null;
  return {
    result: () => difference,
    take: (line, tick, number) => {
      if (!isComparable || difference !== null) return !isComparable;
      if (line.type !== "keyframe" && line.type !== "end") {
        world = folded(simulation, world, line);
        return true;
      }
      const found = mismatch(simulation, line, world);
      const place = `the ${line.type} of tick ${tick} (line ${number})`;
      if (found !== null) difference = `at ${place}: ${found}`;
      return found === null;
    },
  };
};

export const verify = async (source: Source): Promise<Verification> => {
  const reading = await readRecording(source, comparer);
  if (E.isLeft(reading)) return { verdict: "damaged", text: `damaged: ${reading.left.message}` };
  const { simulation, header, value: difference, ticks, isCut } = reading.right;
  const otherRules = otherRulesNote(simulation, header.rules);
  if (otherRules !== null) return { verdict: "other rules", text: otherRules };
  if (difference !== null) return { verdict: "differs", text: `differs ${difference}` };
  return isCut
    ? {
        verdict: "cut short",
        text: `cut short after tick ${grouped(ticks)}; it agrees up to there`,
      }
    : { verdict: "identical", text: `identical (${counted(ticks, "tick")})` };
};
