/** Which moment of the run is on show, and how that changes with time. */
import type { Moment } from "../recording/history.js";

/** Multiples of a simulation's own rate. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, Infinity];
export const NORMAL_SPEED = SPEEDS.indexOf(1);

export type Playback =
  /** Waiting for the first key or click. */
  | { readonly type: "ready" }
  /** `due` counts the ticks that the clock has called for, with the fraction left over. */
  | { readonly type: "playing"; readonly due: number }
  /** `due` counts the presses of Step that have yet to make their tick. */
  | { readonly type: "paused"; readonly due: number }
  /** Folding towards a tick that is too far for one frame. The cursor stays until it arrives. */
  | {
      readonly type: "seeking";
      readonly tick: number;
      readonly reached: Moment;
      readonly thenPlay: boolean;
    }
  /** The player has quit the run before its outcome. */
  | { readonly type: "ended" };

export const READY: Playback = { type: "ready" };
export const PAUSED: Playback = { type: "paused", due: 0 };

export interface Timeline {
  /** The moment on show. */
  readonly cursor: Moment;
  readonly playback: Playback;
  /** An index into SPEEDS. */
  readonly speed: number;
  /** Whether the user has closed the card that tells how the run ended. */
  readonly isCardClosed: boolean;
}

export const timelineAt = (cursor: Moment, playback: Playback, speed = NORMAL_SPEED): Timeline => ({
  cursor,
  playback,
  speed,
  isCardClosed: false,
});

/** The tick that is shown, or is about to be. */
export const shownTick = ({ cursor, playback }: Timeline): number =>
  playback.type === "seeking" ? playback.tick : cursor.tick;

export const ticksDue = ({ playback }: Timeline): number => ("due" in playback ? playback.due : 0);

/** A frame that comes a hair early still gets its tick, or play at the display's rate would judder. */
const JITTER = 0.1;

export const wholeTicksDue = (timeline: Timeline): number =>
  Math.floor(ticksDue(timeline) + JITTER);

/** The playback as the user sees it, in which a seek is only a moment of playing or of a pause. */
export const modeOf = ({ playback }: Timeline): Exclude<Playback["type"], "seeking"> => {
  if (playback.type !== "seeking") return playback.type;
  return playback.thenPlay ? "playing" : "paused";
};

export const isPlaying = (timeline: Timeline): boolean => modeOf(timeline) === "playing";

export const isReady = ({ playback }: Timeline): boolean => playback.type === "ready";
