import { matchFaultOf, type MatchFault } from "../../model/match.js";
import { ticksIn } from "../../model/message.js";
import { ticksOf } from "../../model/recording/lines.js";
import type { Subject } from "../../model/recording/parse.js";
import { lazyFold } from "./lazy-fold.js";
import type { Reader } from "./read.js";

/** Finds the World just after a tick, or at the very end, by folding from the nearest keyframe. */
export const replayTo =
  (target = Infinity, onFault?: (fault: MatchFault) => void) =>
  ({ simulation }: Subject, first: unknown): Reader<unknown> => {
    let fold = lazyFold(simulation, first);
    return {
      result: () => fold.world(),
      take: (line, tick, { text }) => {
        const room = target - tick;
        if (line.type === "keyframe" || line.type === "end") {
          fold = lazyFold(simulation, line.world);
          return room > 0;
        }
        if (room === 0) return false;
        if (line.type === "fault") onFault?.(matchFaultOf(line, tick));
        fold.add(ticksIn(line) > room ? ticksOf(room) : line, text.length);
        return ticksIn(line) <= room;
      },
    };
  };
