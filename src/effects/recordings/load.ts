import { appended, logOf, type Log } from "../../model/log.js";
import { ticksIn } from "../../model/message.js";
import {
  historyFrom,
  isBefore,
  type Loaded,
  type Moment,
  type Stamped,
} from "../../model/recording/history.js";
import type { Reader } from "./read.js";

/** Gathers a whole recording into a history, without folding any of it. */
export const load = (_: unknown, first: unknown): Reader<Loaded> => {
  const empty = historyFrom(first);
  let { keyframes, head: stored } = empty;
  let inputs: Log<Stamped> = logOf();
  let ticks = 0;
  return {
    take: (line, tick) => {
      if (line.type === "tick") ticks = tick + ticksIn(line);
      else if (line.type !== "keyframe" && line.type !== "end")
        inputs = appended(inputs, { tick, input: line });
      else {
        const moment: Moment = { tick, inputs: inputs.length, world: line.world };
        if (isBefore(stored, moment)) keyframes = appended(keyframes, (stored = moment));
      }
      return true;
    },
    result: () => {
      const head = { tick: ticks, inputs: inputs.length, world: stored.world };
      const { weight } = historyFrom(stored.world);
      return { history: { inputs, keyframes, head, weight }, isHeadKnown: !isBefore(stored, head) };
    },
  };
};
