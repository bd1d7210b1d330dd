/** The kinds of file that a flag writes, and how each is known when it is met again. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { isObject } from "../../model/codec.js";
import { parseJson } from "../../model/json.js";

export interface OutputKind {
  readonly noun: string;
  /** What a file of this kind may be called, the usual ending first. */
  readonly extensions: readonly string[];
  /** Whether a file that starts with this line, once it is unpacked, is of this kind. */
  startsWith(line: string): boolean | Promise<boolean>;
}

export const RECORDING: OutputKind = {
  noun: "recording",
  extensions: [".jsonl"],
  startsWith: (line) => /^\s*\{\s*"tickfold"\s*:\s*\d+\s*,\s*"simulation"\s*:/.test(line),
};

/** An SVG that was drawn or saved by another program starts otherwise, and is somebody's work. */
export const PICTURE: OutputKind = {
  noun: "picture",
  extensions: [".svg"],
  startsWith: (line) =>
    /^<svg xmlns="[^"]*" viewBox="[^"]*" width="\d+" height="\d+" font-family="[^"]*"><title>/.test(
      line,
    ),
};

/** A table to which somebody has added a column is no longer only a trace. */
const isTraceHeading = (line: string): boolean =>
  /^tick,"?world/.test(line) && !/,(?!"?world)/.test(line);

const fieldsOf = (value: unknown): string =>
  isObject(value) ? Object.keys(value).sort().join() : typeof value;

/** A trace has no header, so it is known by a World: one like this run's, or one of the catalogue's. */
export const traceKind = (world: unknown, catalogue: Catalogue): OutputKind => {
  const isWorld = async (value: unknown): Promise<boolean> => {
    if (fieldsOf(value) === fieldsOf(world)) return true;
    const others = await Promise.all(catalogue.map((entry) => entry.load()));
    return others.some(({ World }) => World.is(value));
  };
  return {
    noun: "trace",
    extensions: [".jsonl", ".csv"],
    startsWith: (line) => {
      const parsed = parseJson(line);
      return E.isRight(parsed) ? isWorld(parsed.right) : isTraceHeading(line);
    },
  };
};
