/**
 * A run's past: its inputs, each stamped with the tick that it followed, and a keyframe now and
 * then. Any tick is a short fold from the keyframe before it. It knows nothing of any simulation.
 */
import {
  appended,
  countWhile,
  cutTo,
  existingAt,
  itemAt,
  keptWhile,
  logOf,
  sliceOf,
  type Log,
} from "../log.js";
import { TICK, type Entry, type Input, type Message } from "../message.js";
import type { Rules } from "../simulation.js";
import type { Line } from "./line-codecs.js";
import { keyframeGap, keyframeOf, ticksOf } from "./lines.js";

export type Fold = Pick<Rules<unknown, unknown>, "update" | "outcome">;

/** A place in a run: after this many ticks and this many inputs. */
export interface Place {
  readonly tick: number;
  readonly inputs: number;
}

export interface Moment extends Place {
  readonly world: unknown;
}

export interface Stamped {
  readonly tick: number;
  readonly input: Input;
}

export interface History {
  readonly inputs: Log<Stamped>;
  /** Never empty: the first is the start. */
  readonly keyframes: Log<Moment>;
  readonly head: Moment;
  /** The length of the last keyframe's JSON, which stands for what a World and a tick cost. */
  readonly weight: number;
}

/** A history whose head may still have to be folded, since a cut file does not store it. */
export interface Loaded {
  readonly history: History;
  readonly isHeadKnown: boolean;
}

export const weigh = (world: unknown): number => JSON.stringify(world).length;

export const historyFrom = (world: unknown): History => {
  const head = { tick: 0, inputs: 0, world };
  return { inputs: logOf(), keyframes: logOf([head]), head, weight: weigh(world) };
};

export const firstMoment = ({ keyframes }: History): Moment => existingAt(keyframes, 0);

export const lastKeyframe = ({ keyframes }: History): Moment =>
  existingAt(keyframes, keyframes.length - 1);

export const isBefore = (a: Place, b: Place): boolean => a.tick < b.tick || a.inputs < b.inputs;

/** The history with one more message at its head. */
export const recorded = ({ update }: Fold, history: History, message: Message): History => {
  const { inputs, keyframes, head, weight } = history;
  const world = update(head.world, message);
  if (message.type !== "tick") {
    const stamped = appended(inputs, { tick: head.tick, input: message });
    return { inputs: stamped, keyframes, head: { ...head, inputs: stamped.length, world }, weight };
  }
  const next = { tick: head.tick + 1, inputs: head.inputs, world };
  return next.tick - lastKeyframe(history).tick < keyframeGap(weight)
    ? { inputs, keyframes, head: next, weight }
    : { inputs, keyframes: appended(keyframes, next), head: next, weight: weigh(world) };
};

/** The place just after a tick, before the inputs that followed it. */
export const placeOf = ({ inputs }: History, tick: number): Place => ({
  tick,
  inputs: countWhile(inputs, (stamped) => stamped.tick < tick),
});

/** The last keyframe at or before a place. */
export const keyframeBefore = ({ keyframes }: History, place: Place): Moment =>
  existingAt(keyframes, Math.max(0, countWhile(keyframes, (each) => !isBefore(place, each)) - 1));

/** The moment with the rest of its tick's inputs folded in, so that only the tick is to come. */
export const beforeNextTick = ({ update }: Fold, history: History, from: Moment): Moment => {
  let { world, inputs } = from;
  while (itemAt(history.inputs, inputs)?.tick === from.tick)
    world = update(world, existingAt(history.inputs, inputs++).input);
  return inputs === from.inputs ? from : { tick: from.tick, inputs, world };
};

/**
 * Folds on to just after a later tick. It starts from a stored keyframe if there is one on the way,
 * so a run that other rules made keeps to what really happened. It folds at most `most` ticks.
 */
export const foldTo = (
  fold: Fold,
  history: History,
  from: Moment,
  tick: number,
  most = Infinity,
): Moment => {
  const target = placeOf(history, tick);
  const keyframe = keyframeBefore(history, target);
  let moment = isBefore(target, from) || !isBefore(keyframe, from) ? keyframe : from;
  for (let folded = 0; moment.tick < tick && folded < most; folded++) {
    if (fold.outcome(moment.world) !== null) return { ...target, world: moment.world };
    const { world, inputs } = beforeNextTick(fold, history, moment);
    moment = { tick: moment.tick + 1, inputs, world: fold.update(world, TICK) };
  }
  return moment;
};

/** The World just after a tick. */
export const momentAt = (fold: Fold, history: History, tick: number): Moment =>
  foldTo(fold, history, firstMoment(history), tick);

/** The history up to a moment of its own, and no further. */
export const cutAt = (history: History, moment: Moment): History => ({
  inputs: cutTo(history.inputs, moment.inputs),
  keyframes: keptWhile(history.keyframes, (each) => !isBefore(moment, each)),
  head: moment,
  weight: history.weight,
});

export const START: Place = { tick: 0, inputs: 0 };

/** The messages between two places, with the ticks in runs. */
export const entriesBetween = (history: History, from: Place, to: Place): Entry[] => {
  const entries: Entry[] = [];
  let { tick } = from;
  const tickOnTo = (later: number): void => {
    if (later > tick) entries.push(ticksOf(later - tick));
    tick = later;
  };
  for (const stamped of sliceOf(history.inputs, from.inputs, to.inputs)) {
    tickOnTo(stamped.tick);
    entries.push(stamped.input);
  }
  tickOnTo(to.tick);
  return entries;
};

/** The recording's lines from a place to the head, with the keyframes that come after that place. */
export function* linesAfter(history: History, from: Place): Generator<Line> {
  const { keyframes, head } = history;
  let place = from;
  for (const keyframe of sliceOf(
    keyframes,
    countWhile(keyframes, (each) => !isBefore(from, each)),
  )) {
    yield* entriesBetween(history, place, keyframe);
    yield keyframeOf(keyframe.tick, keyframe.world);
    place = keyframe;
  }
  yield* entriesBetween(history, place, head);
}

/** The messages that let go of every key and pointer that is down at the head. */
export const releases = ({ inputs }: History): Input[] => {
  const down = new Map<string, Input>();
  for (const { input } of sliceOf(inputs)) {
    if (input.type === "key" && input.down) down.set(`key ${input.key}`, { ...input, down: false });
    else if (input.type === "key") down.delete(`key ${input.key}`);
    else if (input.type !== "pointer") continue;
    else if (input.phase === "up") down.delete("pointer");
    else if (input.phase === "down" || down.has("pointer"))
      down.set("pointer", { ...input, phase: "up" });
  }
  return [...down.values()];
};
