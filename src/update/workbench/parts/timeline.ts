/** How the cursor moves over a run. Nothing here changes the run. */
import { clamp } from "../../../model/maths.js";
import { foldTo, type Moment } from "../../../model/recording/history.js";
import { isAtHead } from "../../../model/workbench/queries.js";
import { ticksPerFrame, type Run } from "../../../model/workbench/run.js";
import {
  PAUSED,
  SPEEDS,
  ticksDue,
  wholeTicksDue,
  type Playback,
  type Timeline,
} from "../../../model/workbench/timeline.js";

/** A longer gap between frames is a stall or a hidden tab, and is not made up for. */
const LONGEST_FRAME_MS = 100;

export type TimelineMsg =
  | { readonly type: "play" | "pause" | "step" | "quit" | "closeCard" }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "speed"; readonly index: number }
  | { readonly type: "frame"; readonly elapsedMs: number; readonly tickRate: number }
  /** A person has made a move, whose tick need not wait for the clock. */
  | { readonly type: "hurry" }
  /** The run has grown at its head, by this many ticks. */
  | { readonly type: "grown"; readonly ticks: number }
  | { readonly type: "finished" };

const withPlayback = (timeline: Timeline, playback: Playback): Timeline => ({
  ...timeline,
  playback,
});

const withDue = (timeline: Timeline, due: number): Timeline =>
  "due" in timeline.playback ? withPlayback(timeline, { ...timeline.playback, due }) : timeline;

/** Folds towards a tick, for at most one frame's worth. On arriving, the playback is `after`. */
const foldTowards = (
  timeline: Timeline,
  { simulation, history }: Run,
  { tick, reached: from }: { readonly tick: number; readonly reached: Moment },
  after: Playback,
): Timeline => {
  const reached =
    tick >= history.head.tick
      ? history.head
      : foldTo(simulation, history, from, tick, ticksPerFrame(history));
  const thenPlay = after.type === "playing";
  return reached === history.head || reached.tick === tick
    ? { ...timeline, cursor: reached, playback: after }
    : withPlayback(timeline, { type: "seeking", tick, reached, thenPlay });
};

const seek = (timeline: Timeline, run: Run, to: number): Timeline => {
  const { playback, cursor } = timeline;
  const tick = clamp(Math.round(to), 0, run.history.head.tick);
  const reached = playback.type === "seeking" ? playback.reached : cursor;
  return foldTowards(timeline, run, { tick, reached }, PAUSED);
};

/** Shows what has already happened. It stops at the head, where the player would be caught out. */
const playBack = (timeline: Timeline, run: Run): Timeline => {
  const ticks = Math.min(wholeTicksDue(timeline), ticksPerFrame(run.history));
  if (ticks === 0) return timeline;
  const goal = { tick: timeline.cursor.tick + ticks, reached: timeline.cursor };
  const next = foldTowards(timeline, run, goal, {
    type: "playing",
    due: ticksDue(timeline) - ticks,
  });
  return isAtHead({ timeline: next, run }) ? withPlayback(next, PAUSED) : next;
};

/** The ticks that the time is worth come due, whatever the display's rate. */
const passTime = (timeline: Timeline, run: Run, elapsedMs: number, tickRate: number): Timeline => {
  const { playback } = timeline;
  if (playback.type === "seeking")
    return foldTowards(
      timeline,
      run,
      playback,
      playback.thenPlay ? { type: "playing", due: 0 } : PAUSED,
    );
  if (playback.type !== "playing") return timeline;
  const perMs = (tickRate * SPEEDS[timeline.speed]) / 1000;
  const backlog = 1 + perMs * LONGEST_FRAME_MS;
  const earned = perMs === Infinity ? Infinity : perMs * Math.min(elapsedMs, LONGEST_FRAME_MS);
  const next = withDue(timeline, Math.min(playback.due + earned, backlog));
  return isAtHead({ timeline: next, run }) ? next : playBack(next, run);
};

export const updateTimeline = (timeline: Timeline, msg: TimelineMsg, run: Run): Timeline => {
  const { playback } = timeline;
  switch (msg.type) {
    case "play":
      return playback.type === "seeking"
        ? withPlayback(timeline, { ...playback, thenPlay: true })
        : withPlayback(timeline, { type: "playing", due: ticksDue(timeline) });
    case "pause":
      return withPlayback(
        timeline,
        playback.type === "seeking" ? { ...playback, thenPlay: false } : PAUSED,
      );
    case "step": {
      const waiting = playback.type === "paused" ? playback.due : 0;
      return withPlayback(timeline, { type: "paused", due: waiting + 1 });
    }
    case "hurry":
      return withDue(timeline, 1);
    case "seek":
      return seek(timeline, run, msg.tick);
    case "speed":
      return withDue({ ...timeline, speed: clamp(msg.index, 0, SPEEDS.length - 1) }, 0);
    case "frame":
      return passTime(timeline, run, msg.elapsedMs, msg.tickRate);
    case "grown":
      return withDue({ ...timeline, cursor: run.history.head }, ticksDue(timeline) - msg.ticks);
    case "finished":
      return { ...timeline, playback: PAUSED, isCardClosed: false };
    case "quit":
      return { ...timeline, playback: { type: "ended" }, isCardClosed: false };
    case "closeCard":
      return { ...timeline, isCardClosed: true };
  }
};
