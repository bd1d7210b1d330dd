import { cutTo, itemAt } from "../log.js";
import { TICK } from "../message.js";
import { beforeNextTick, momentAt } from "../recording/history.js";
import { judgeOf, type Breach } from "../search/trial.js";
import { ticksPerFrame, type Run } from "./run.js";
import { keyframeGap } from "../recording/lines.js";

/**
 * The invariant that a run's last message breaks, as in a failure that `check` has saved. Finding
 * the World before that message is a seek, so a run whose seeks take more than a frame is let be.
 */
export const lastBreach = ({ simulation, history }: Run): Breach | null => {
  const { head, inputs, weight } = history;
  const last = itemAt(inputs, head.inputs - 1);
  const endsOnInput = last?.tick === head.tick;
  if ((head.tick === 0 && !endsOnInput) || keyframeGap(weight) > ticksPerFrame(history))
    return null;
  const earlier = endsOnInput ? { ...history, inputs: cutTo(inputs, head.inputs - 1) } : history;
  const tick = momentAt(simulation, earlier, endsOnInput ? head.tick : head.tick - 1);
  const before = beforeNextTick(simulation, earlier, tick);
  return judgeOf(simulation.invariants)(head.world, before.world, endsOnInput ? last.input : TICK);
};
