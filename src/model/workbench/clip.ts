/** A stretch of the timeline that Share turns into an animated GIF. */
import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../problem.js";
import { counted, grouped, parseNumber } from "../words.js";
import type { Model } from "./model.js";
import { tickRateOf } from "./queries.js";

const MOST_SECONDS = 30;
const USUAL_SECONDS = 10;
/** A fast simulation's frames skip ticks, but never so many that fewer than this come a second. */
const LEAST_FRAME_RATE = 20;
/** The last frame stays this long, so that the eye can tell where the loop starts over. */
const LAST_FRAME_MS = 1000;

export interface Clip {
  /** The first tick and the last, as they are typed. */
  readonly from: string;
  readonly to: string;
  /** The share of the frames that are made, while the GIF is being made. */
  readonly progress: number | null;
}

export type ClipMsg =
  | { readonly type: "clipTyped"; readonly end: "from" | "to"; readonly text: string }
  | { readonly type: "clipProgress"; readonly progress: number | null };

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The seconds that led up to the tick on show, or from the start those that follow it. */
export const usualClip = (model: Model): Clip => {
  const length = Math.ceil(USUAL_SECONDS * tickRateOf(model));
  const to = model.timeline.cursor.tick || Math.min(length, model.run.history.head.tick);
  return { from: String(Math.max(0, to - length)), to: String(to), progress: null };
};

export const clipLimit = (model: Model): string =>
  `${MOST_SECONDS} seconds, which is ${counted(Math.floor(MOST_SECONDS * tickRateOf(model)), "tick")}`;

/** The timeline writes a tick as 1,200, so that is taken too. */
const tickIn = (text: string): number =>
  parseNumber(text.trim().replace(/,(?=\d{3}\b)/g, "")) ?? NaN;

export const stretchOf = (model: Model, clip: Clip): Result<Stretch> => {
  const [from, to, last] = [tickIn(clip.from), tickIn(clip.to), model.run.history.head.tick];
  if (![from, to].every((tick) => Number.isInteger(tick) && tick >= 0 && tick <= last))
    return refuse(`Each tick must be a whole number from 0 to ${grouped(last)}.`);
  if (to <= from) return refuse("The last tick must come after the first.");
  return to - from > MOST_SECONDS * tickRateOf(model)
    ? refuse(`A clip can last at most ${clipLimit(model)}.`)
    : E.right({ from, to });
};

export interface ClipFrame {
  readonly tick: number;
  readonly delayMs: number;
}

/** A GIF counts in hundredths of a second. Rounding each frame's start keeps the whole in real time. */
export const framesOf = ({ from, to }: Stretch, tickRate: number): ClipFrame[] => {
  const stride = Math.max(1, Math.floor(tickRate / LEAST_FRAME_RATE));
  const startMs = (tick: number): number => 10 * Math.round((100 * (tick - from)) / tickRate);
  const moving = Array.from({ length: Math.ceil((to - from) / stride) }, (_, index) => {
    const tick = from + index * stride;
    // Browsers slow a frame of under 20 ms to 100 ms.
    return { tick, delayMs: Math.max(20, startMs(Math.min(to, tick + stride)) - startMs(tick)) };
  });
  return [...moving, { tick: to, delayMs: LAST_FRAME_MS }];
};
