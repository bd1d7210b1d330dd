import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import {
  otherRulesNote,
  placeInWords,
  type End,
  type Keyframe,
} from "../../model/recording/line-codecs.js";
import { endOf } from "../../model/recording/lines.js";
import type { Subject } from "../../model/recording/parse.js";
import { start, type Simulation } from "../../model/simulation.js";
import { counted, grouped } from "../../model/words.js";
import { lazyFold } from "./lazy-fold.js";
import { readRecording, type Reader, type Source } from "./read.js";

export interface Verification {
  readonly verdict: "identical" | "other rules" | "differs" | "cut short" | "damaged" | "unknown";
  /** A sentence that starts with the verdict. */
  readonly text: string;
}

const mismatch = (simulation: Simulation, line: Keyframe | End, world: unknown): string | null =>
  firstDifference(line.world, world) ??
  (line.type === "end"
    ? firstDifference(line, { ...endOf(simulation, line.tick, world), world: line.world })
    : null);

const otherRules = ({ simulation, header }: Subject): Verification | null => {
  const text = otherRulesNote(simulation, header.rules);
  return text === null ? null : { verdict: "other rules", text };
};

const damaged = (cause: string): Verification => ({
  verdict: "damaged",
  text: `damaged: ${cause}`,
});

/** A reader that needs to read nothing. */
const settled = <A>(result: A): Reader<A> => ({ take: () => false, result: () => result });

/** Refolds from the header, and stops at the first stored World that differs. */
const comparer = (subject: Subject): Reader<Verification | null> => {
  const { simulation, header } = subject;
  if (header.rules !== simulation.rules) return settled(otherRules(subject));
  const first = start(simulation, header);
  if (E.isLeft(first)) return settled(damaged(`its header: ${first.left.message}`));

  const fold = lazyFold(simulation, first.right);
  let difference: string | null = null;
  return {
    result: () => (difference === null ? null : { verdict: "differs", text: difference }),
    take: (line, _, { text, number }) => {
      if (line.type !== "keyframe" && line.type !== "end") fold.add(line, text.length);
      else {
        const found = mismatch(simulation, line, fold.world());
        difference = found && `differs at ${placeInWords(line, number)}: ${found}`;
      }
      return difference === null;
    },
  };
};

export const verify = async (source: Source): Promise<Verification> => {
  const reading = await readRecording(source, comparer);
  if (E.isLeft(reading)) {
    // What looks like damage in a file that other rules made may only be their shape of World.
    const { subject, message, field } = reading.left;
    if (!subject && field === "simulation")
      return { verdict: "unknown", text: `unknown: ${message}` };
    return (subject && otherRules(subject)) ?? damaged(message);
  }
  const { value: objection, ticks, isCut } = reading.right;
  if (objection !== null) return objection;
  const cut = `cut short after tick ${grouped(ticks)}; its keyframes up to there agree`;
  return isCut
    ? { verdict: "cut short", text: cut }
    : { verdict: "identical", text: `identical (${counted(ticks, "tick")})` };
};
