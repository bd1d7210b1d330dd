/** A history whose head is not yet known, and the folding that finds it. */
import { appended, logOf } from "../log.js";
import { ticksIn, type Entry } from "../message.js";
import {
  beforeNextTick,
  foldTo,
  historyFrom,
  lastKeyframe,
  weigh,
  type Fold,
  type History,
  type Loaded,
  type Moment,
  type Stamped,
} from "./history.js";
import { keyframeGap } from "./lines.js";

/** The history of these messages from this World. None is folded, so its head is not yet known. */
export const unfolded = (world: unknown, entries: readonly Entry[]): Loaded => {
  const stamped: Stamped[] = [];
  let tick = 0;
  for (const entry of entries)
    if (entry.type === "tick") tick += ticksIn(entry);
    else stamped.push({ tick, input: entry });
  const head = { tick, inputs: stamped.length, world };
  return { history: { ...historyFrom(world), inputs: logOf(stamped), head }, isHeadKnown: false };
};

/** Folds some more of the way to a head that is not yet known, leaving keyframes behind. */
export const foldedOn = (
  fold: Fold,
  history: History,
  from: Moment,
  most: number,
): Loaded & { readonly reached: Moment } => {
  const { head } = history;
  let [known, reached] = [history, from];
  const limit =
    fold.outcome(from.world) === null ? Math.min(head.tick, from.tick + most) : head.tick;
  while (reached.tick < limit) {
    const isOver = fold.outcome(reached.world) !== null;
    const due = isOver ? limit : lastKeyframe(known).tick + keyframeGap(known.weight);
    reached = foldTo(fold, known, reached, Math.min(limit, due));
    if (reached.tick === due)
      known = {
        ...known,
        keyframes: appended(known.keyframes, reached),
        weight: weigh(reached.world),
      };
  }
  return reached.tick < head.tick
    ? { history: known, isHeadKnown: false, reached }
    : {
        history: { ...known, head: beforeNextTick(fold, known, reached) },
        isHeadKnown: true,
        reached,
      };
};
