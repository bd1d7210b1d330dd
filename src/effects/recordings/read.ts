import * as E from "fp-ts/lib/Either.js";
import { isUnfinishedJson } from "../../model/json.js";
import { ticksIn } from "../../model/message.js";
import { problemOf, refuse, within, type Problem, type Result } from "../../model/problem.js";
import type { Line } from "../../model/recording/lines.js";
import { parseHeader, parseLine, type Subject } from "../../model/recording/parse.js";
import { start, type Simulation } from "../../model/simulation.js";
import { forEachLine, type Bytes } from "./text-lines.js";

/** Whatever is done with a recording as it streams past. */
export interface Reader<A> {
  /** Gets each line with the ticks above it. Returning false stops the reading. */
  take(line: Line, tick: number, number: number): boolean;
  result(): A;
}

export interface Reading<A> extends Subject {
  readonly value: A;
  /** The ticks in the lines that were read. */
  readonly ticks: number;
  /** Whether the file stops before its end line. */
  readonly isCut: boolean;
}

export interface Source {
  readonly bytes: Bytes;
  readonly simulations: readonly Simulation[];
  /** The most bytes, after unpacking. */
  readonly limit: number;
}

/** Streams a recording past a reader, which starts from the World at tick 0. */
export const readRecording = async <A>(
  { bytes, simulations, limit }: Source,
  begin: (subject: Subject, first: unknown) => Reader<A>,
): Promise<Result<Reading<A>>> => {
  const state: { subject?: Subject; reader?: Reader<A>; problem?: Problem } = {};
  let ticks = 0;
  let isCut = true;

  /** The first keyframe is the start. A file that is cut before it has only its header to go by. */
  const readerFor = (subject: Subject, line?: Line): Result<Reader<A>> => {
    if (state.reader !== undefined) return E.right(state.reader);
    const first =
      line?.type === "keyframe"
        ? E.right(line.world)
        : within("its header")(start(subject.simulation, subject.header));
    return E.map((world) => (state.reader = begin(subject, world)))(first);
  };

  const take = (text: string, number: number, isWhole: boolean): Result<boolean> => {
    if (state.subject === undefined) {
      const subject = parseHeader(simulations, text, number);
      if (E.isRight(subject)) state.subject = subject.right;
      return E.map(() => true)(subject);
    }
    if (!isCut) return refuse(`line ${number}: there is more after the end line`);
    const parsed = parseLine(state.subject, text, number, ticks);
    // A last line that stops in the middle is where the file was cut, which is no damage.
    if (E.isLeft(parsed)) return isWhole || !isUnfinishedJson(text) ? parsed : E.right(false);
    const line = parsed.right;
    const reader = readerFor(state.subject, line);
    if (E.isLeft(reader)) return reader;
    const goesOn = reader.right.take(line, ticks, number);
    isCut = goesOn && line.type !== "end";
    if (line.type === "tick") ticks += ticksIn(line);
    return E.right(goesOn);
  };

  try {
    await forEachLine(bytes, limit, (text, number, isWhole) => {
      const taken = take(text, number, isWhole);
      if (E.isLeft(taken)) state.problem = taken.left;
      return E.isRight(taken) && taken.right;
    });
  } catch (thrown) {
    return E.left(problemOf(thrown));
  }
  const { subject, problem } = state;
  if (problem !== undefined) return E.left(problem);
  if (subject === undefined) return refuse("not a recording: the file is empty");
  return E.map((reader: Reader<A>) => ({ ...subject, value: reader.result(), ticks, isCut }))(
    readerFor(subject),
  );
};
