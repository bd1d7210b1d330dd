import { ticksIn } from "../../model/message.js";
import { ticksOf } from "../../model/recording/lines.js";
import type { Simulation } from "../../model/simulation.js";
import { headless, type Headless, type Listener } from "./headless.js";

/** Node's `setImmediate` does not wait the millisecond that a browser's timer does. */
const yieldToTimers = (): Promise<void> =>
  new Promise(
    (goOn) => void (typeof setImmediate === "function" ? setImmediate : setTimeout)(goOn),
  );

/** The fold pauses about this often. */
const SLICE_MS = 40;
/** Reading the clock costs as much as a small World's tick, so it is read only once in so many. */
const TICKS_PER_LOOK = 16;

/**
 * A headless run that lets timers and signals have their turn now and then. Once `isWanted` is
 * false at one of those pauses, it takes no more messages.
 */
export const paced = <World>(
  simulation: Simulation<World>,
  first: World,
  listen: Listener<World>,
  isWanted: () => boolean,
): Headless<World> => {
  let [sliceEnd, stride, untilLook, isStopped] = [performance.now() + SLICE_MS, 1, 0, false];
  const hasTime = (): boolean => {
    if (--untilLook > 0) return true;
    if (performance.now() > sliceEnd) return false;
    untilLook = stride;
    return true;
  };
  const game = headless(simulation, first, listen, hasTime);
  return {
    ...game,
    send: async (entry, table) => {
      // A controller can turn slow at any tick.
      stride = table?.size ? 1 : TICKS_PER_LOOK;
      const goal = game.tick() + ticksIn(entry);
      do {
        if (!hasTime()) {
          await yieldToTimers();
          [sliceEnd, isStopped] = [performance.now() + SLICE_MS, !isWanted()];
        }
        if (isStopped) return;
        await game.send(entry.type === "tick" ? ticksOf(goal - game.tick()) : entry, table);
      } while (game.tick() < goal && simulation.outcome(game.world()) === null);
    },
  };
};
