/** The files that `tickfold run` writes as it goes: the recording and the trace. */
import * as E from "fp-ts/lib/Either.js";
import { headerOf } from "../../model/recording/lines.js";
import { recorder } from "../../model/recording/recorder.js";
import type { SeatLabel } from "../../model/seats.js";
import type { Opening, Simulation } from "../../model/simulation.js";
import type { Listener } from "../seats/headless.js";
import { lineFile } from "./line-file.js";
import { traceAt } from "./trace.js";

export interface OutputFlags {
  readonly record?: string;
  readonly trace?: string;
}

interface RunOutputs {
  readonly hear: Listener<unknown>;
  /** False once no file takes any more, as when a trace is piped into `head`. */
  isWanted(): boolean;
  /** Marks the recording as whole. */
  end(): void;
  /** Saves all that can be saved, even if one file fails, and then throws the first failure. */
  close(): Promise<void>;
}

/** How often the files are flushed, which is about the most that killing the process can lose. */
const FLUSH_MS = 250;

export const runOutputs = async (
  simulation: Simulation,
  start: Opening,
  labels: readonly SeatLabel[],
  flags: OutputFlags,
): Promise<RunOutputs> => {
  const record = flags.record === undefined ? undefined : lineFile(flags.record);
  const trace = flags.trace === undefined ? undefined : await traceAt(flags.trace, start.world);
  const files = [record, trace].filter((file) => file !== undefined);
  const header = headerOf(simulation, start, labels);
  const recording = record && recorder(simulation, header, start.world, record.write);
  record?.flush();

  let failure: Error | undefined;
  const attempt = (step: () => void): void => {
    const done = E.tryCatch(step, E.toError);
    if (E.isLeft(done)) failure ??= done.left;
  };
  // A timer, so that the files are also flushed while a controller keeps the run waiting.
  const timer = setInterval(() => files.forEach((file) => attempt(file.flush)), FLUSH_MS);

  return {
    hear: (message, world, tick) => {
      if (failure !== undefined) throw failure;
      recording?.hear(message, world, tick);
      if (message.type === "tick" && trace?.isOpen()) trace.add(world, tick);
    },
    isWanted: () => files.length === 0 || files.some((file) => file.isOpen()),
    end: () => recording?.end(),
    close: async () => {
      clearInterval(timer);
      attempt(() => recording?.flush());
      for (const file of files)
        try {
          await file.close();
        } catch (thrown) {
          failure ??= E.toError(thrown);
        }
      if (failure !== undefined) throw failure;
    },
  };
};
