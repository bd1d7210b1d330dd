import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import { digest } from "../../model/digest.js";
import { matchFaultOf, type MatchFault } from "../../model/match.js";
import { ticksIn, type Entry } from "../../model/message.js";
import { problemOf } from "../../model/problem.js";
import { placeInWords, type End, type Keyframe } from "../../model/recording/line-codecs.js";
import { ticksOf } from "../../model/recording/lines.js";
import type { Subject } from "../../model/recording/parse.js";
import { lazyFold } from "./lazy-fold.js";
import type { Reader } from "./read.js";

export interface Replayed {
  readonly world: unknown;
  readonly faults: readonly MatchFault[];
  /** Where the check of this World has failed, if it has. */
  readonly mismatch: string | null;
}

const wrongDigest = (line: Keyframe | End): string | null =>
  line.type === "end" && line.digest !== digest(line.world)
    ? "its World does not have its digest"
    : null;

/**
 * Finds the World just after a tick, or at the very end, by folding from the keyframe before it.
 * That fold goes on to the next stored World and is checked against it. The end has its digest.
 * With `checksAll`, which is for code that may have changed, so is every stored World on the way.
 */
export const replayTo =
  (target = Infinity, checksAll = false) =>
  ({ simulation, header }: Subject, first: unknown): Reader<Replayed> => {
    const isCheckable = header.rules === simulation.rules;
    const faults: MatchFault[] = [];
    let fold = lazyFold(simulation, first);
    let found: { readonly world: unknown } | undefined;
    let mismatch: string | null = null;

    // A user's module may have changed so that it throws on the way.
    const differenceFromFold = (stored: unknown): string | null =>
      E.toUnion(
        E.tryCatch(
          () => firstDifference(stored, fold.world()),
          (thrown) => problemOf(thrown).message,
        ),
      );

    const takeStored = (line: Keyframe | End, number: number): boolean => {
      // The first keyframe is where the fold starts, so only the next one can check it.
      const isLast = line.tick >= Math.max(1, target);
      if (isCheckable && mismatch === null) {
        const difference = isLast || checksAll ? differenceFromFold(line.world) : wrongDigest(line);
        if (difference !== null) mismatch = `${placeInWords(line, number)}: ${difference}`;
      }
      fold = lazyFold(simulation, line.world);
      return !isLast;
    };

    const takeEntry = (entry: Entry, tick: number, length: number): boolean => {
      const room = target - tick;
      if (found === undefined && (room === 0 || ticksIn(entry) > room)) {
        fold.add(ticksOf(room), length);
        found = { world: fold.world() };
        fold.add(entry.type === "tick" ? ticksOf(ticksIn(entry) - room) : entry, length);
      } else fold.add(entry, length);
      if (entry.type === "fault" && found === undefined) faults.push(matchFaultOf(entry, tick));
      return isCheckable || found === undefined;
    };

    return {
      result: () => ({ world: found === undefined ? fold.world() : found.world, faults, mismatch }),
      isAnswered: () => found !== undefined,
      take: (line, tick, { text, number }) =>
        line.type === "keyframe" || line.type === "end"
          ? takeStored(line, number)
          : takeEntry(line, tick, text.length),
    };
  };
