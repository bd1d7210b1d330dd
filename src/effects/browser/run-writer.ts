/** Writes a visit's runs to the browser's storage, each in pieces as it grows. */
import { isBefore, linesAfter, START, type Place } from "../../model/recording/history.js";
import { endLine, jsonLines, openingLines } from "../../model/workbench/run-file.js";
import { detailOf, isFinished, type Run } from "../../model/workbench/run.js";
import { addPiece } from "./run-store.js";

/** How much of a run the storage has taken. */
interface Progress {
  readonly place: Place;
  readonly pieces: number;
}

const UNWRITTEN: Progress = { place: START, pieces: 0 };

export interface RunWriter {
  /** Whether the run is one to keep, and has gone further than what is stored of it. */
  hasMore(run: Run): boolean;
  /** Stores what is new, or all of a run that was deleted and has gone on. Call it for one at a time. */
  write(run: Run): Promise<void>;
}

export const runWriter = (): RunWriter => {
  const visit = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  const written = new Map<number, Progress>();
  const progressOf = ({ id }: Run): Progress => written.get(id) ?? UNWRITTEN;

  const write = async (run: Run): Promise<void> => {
    const { simulation, header, history } = run;
    const { tick, inputs, world } = history.head;
    const { place, pieces } = progressOf(run);
    const lines = [
      ...(pieces === 0 ? openingLines(run) : []),
      ...linesAfter(history, place),
      ...(isFinished(run) ? [endLine(run)] : []),
    ];
    const row = {
      key: `${visit}-${run.id}`,
      simulation: header.simulation,
      seed: header.seed,
      ticks: tick,
      result: simulation.outcome(world)?.result ?? null,
      detail: detailOf(run),
      savedAt: Date.now(),
    };
    const isAdded = await addPiece(row, pieces, jsonLines(lines).join(""));
    written.set(run.id, isAdded ? { place: { tick, inputs }, pieces: pieces + 1 } : UNWRITTEN);
    if (!isAdded) await write(run);
  };

  return {
    hasMore: (run) =>
      run.origin === "live" &&
      run.history.head.tick > run.forkedAt &&
      isBefore(progressOf(run).place, run.history.head),
    write,
  };
};
