import { lineFile, type LineFile } from "./line-file.js";

/** The file of `run --trace`. */
export interface Trace extends Pick<LineFile, "flush" | "isOpen"> {
  readonly add: (world: unknown, tick: number) => void;
  readonly close: () => void | Promise<void>;
}

/** A table if its name says so, and otherwise a World a line. `first` is the World at tick 0. */
export const traceAt = async (path: string, first: unknown): Promise<Trace> => {
  if (/\.csv(\.gz)?$/i.test(path)) return (await import("./csv-trace.js")).csvTrace(path, first);
  const file = lineFile(path);
  return { ...file, add: (world) => file.write(JSON.stringify(world)) };
};
