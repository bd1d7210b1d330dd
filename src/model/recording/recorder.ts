import type { Message } from "../message.js";
import type { SeatLabel } from "../seats.js";
import type { Opening, Simulation } from "../simulation.js";
import type { Header } from "./line-codecs.js";
import { endOf, headerOf, keyframeGap, keyframeOf, longestCount, ticksOf } from "./lines.js";

/** Writes a recording as the run goes, keeping none of it. One run always gives the same lines. */
export interface Recorder {
  /** Takes each message, with the World that it led to and that World's tick. */
  readonly hear: (message: Message, world: unknown, tick: number) => void;
  /** Writes the ticks that it has only counted so far. */
  readonly flush: () => void;
  readonly end: () => void;
}

/** `write` gets each line, without its newline. */
export const recorder = (
  simulation: Simulation,
  header: Header,
  first: unknown,
  write: (line: string) => void,
): Recorder => {
  let [world, tick, written, nextKeyframe, longest] = [first, 0, 0, 0, 0];
  const flush = (): void => {
    if (tick > written) write(JSON.stringify(ticksOf(tick - written)));
    written = tick;
  };
  const keyframe = (): void => {
    flush();
    const line = JSON.stringify(keyframeOf(tick, world));
    nextKeyframe = tick + keyframeGap(line.length);
    longest = longestCount(line.length);
    write(line);
  };
  write(JSON.stringify(header));
  keyframe();
  return {
    flush,
    hear: (message, next, ticks) => {
      world = next;
      tick = ticks;
      if (message.type !== "tick") {
        flush();
        write(JSON.stringify(message));
      } else if (tick >= nextKeyframe) keyframe();
      else if (tick - written >= longest) flush();
    },
    end: () => {
      flush();
      write(JSON.stringify(endOf(simulation, tick, world)));
    },
  };
};

/** The text of a whole recording of these messages. */
export const recordingOf = (
  simulation: Simulation,
  first: Opening,
  messages: readonly Message[],
  labels: readonly SeatLabel[] = [],
): string => {
  const lines: string[] = [];
  const header = headerOf(simulation, first, labels);
  const recording = recorder(simulation, header, first.world, (line) => lines.push(`${line}\n`));
  let [world, tick] = [first.world, 0];
  for (const message of messages) {
    world = simulation.update(world, message);
    if (message.type === "tick") tick++;
    recording.hear(message, world, tick);
  }
  recording.end();
  return lines.join("");
};
