import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import { isUnfinishedJson } from "../../model/json.js";
import { problemOf, refuse, within, type Problem, type Result } from "../../model/problem.js";
import type { Line } from "../../model/recording/line-codecs.js";
import {
  AT_START,
  parseHeader,
  subjectOf,
  parseLine,
  progressAfter,
  type Subject,
} from "../../model/recording/parse.js";
import { start } from "../../model/simulation.js";
import { textLines, type Bytes, type TextLine } from "./text-lines.js";

/** Whatever is done with a recording as it streams past. */
export interface Reader<A> {
  /** Gets each line with the ticks above it and its source. Returning false stops the reading. */
  take(line: Line, tick: number, source: TextLine): boolean;
  result(): A;
  /** True once it reads on only to check its result, which a cut or a bad line cannot spoil. */
  isAnswered?(): boolean;
}

/** Makes a reader, which starts from the World at tick 0. */
type Begin<A> = (subject: Subject, first: unknown) => Reader<A>;

export interface Reading<A> extends Subject {
  readonly value: A;
  /** The ticks in the lines that were read. */
  readonly ticks: number;
  /** Whether the file stops before its end line. */
  readonly isCut: boolean;
}

/** Why a recording cannot be read, with what it is a recording of if a line after its header is why. */
export interface Unreadable extends Problem {
  readonly subject?: Subject;
}

export interface Source {
  readonly bytes: Bytes;
  readonly catalogue: Catalogue;
  /** The most bytes, after unpacking. */
  readonly limit: number;
}

/** Reads the first line, and loads the simulation that it names. */
const readHeader = async (
  catalogue: Catalogue,
  { text, number }: TextLine,
): Promise<Result<Subject>> => {
  const header = parseHeader(text, number);
  if (E.isLeft(header)) return header;
  const loaded = await loadById(catalogue, header.right.simulation);
  return within(`line ${number}`)(subjectOf(header.right, loaded));
};

/** What follows a header. `take` checks a line, passes it on, and says whether to go on. */
const bodyOf = <A>(subject: Subject, begin: Begin<A>) => {
  let reader: Reader<A> | undefined;
  let [progress, isEnded, isWanted] = [AT_START, false, true];

  /** The first keyframe is the start. A file that is cut before it has only its header to go by. */
  const readerFor = (line?: Line): Result<Reader<A>> => {
    if (reader !== undefined) return E.right(reader);
    const first =
      line?.type === "keyframe"
        ? E.right(line.world)
        : within("its header")(start(subject.simulation, subject.header));
    return E.map((world) => (reader = begin(subject, world)))(first);
  };

  const take = (source: TextLine): Result<boolean> => {
    const { text, number, isWhole } = source;
    if (isEnded) return refuse(`line ${number}: there is more after the end line`);
    // A last line that stops in the middle is where the file was cut, which is no damage.
    if (!isWhole && isUnfinishedJson(text)) return E.right(false);
    const parsed = parseLine(subject, text, number, progress);
    if (E.isLeft(parsed) && reader?.isAnswered?.()) return E.right(false);
    return E.flatMap(parsed, (line) =>
      E.map((taker: Reader<A>) => {
        isWanted = taker.take(line, progress.tick, source);
        isEnded = line.type === "end";
        progress = progressAfter(progress, line);
        return isWanted;
      })(readerFor(line)),
    );
  };

  const finish = (): Result<Reading<A>> =>
    E.map((taker: Reader<A>) => ({
      ...subject,
      value: taker.result(),
      ticks: progress.tick,
      isCut: isWanted && !isEnded && !taker.isAnswered?.(),
    }))(readerFor());

  return { subject, take, finish };
};

/** Streams a recording past a reader. It never rejects. */
export const readRecording = async <A>(
  { bytes, catalogue, limit }: Source,
  begin: Begin<A>,
): Promise<E.Either<Unreadable, Reading<A>>> => {
  let body: ReturnType<typeof bodyOf<A>> | undefined;
  let goesOn: Result<boolean> = E.right(true);
  const isWanted = (): boolean => E.isRight(goesOn) && goesOn.right;

  const read = async (): Promise<E.Either<Unreadable, Reading<A>>> => {
    for await (const lines of textLines(bytes, limit, isWanted))
      for (const line of lines)
        if (body === undefined) {
          const subject = await readHeader(catalogue, line);
          if (E.isLeft(subject)) return subject;
          body = bodyOf(subject.right, begin);
        } else if (isWanted()) goesOn = body.take(line);
    if (body === undefined) return refuse("not a recording: the file is empty");
    const { subject, finish } = body;
    return E.mapLeft((problem: Problem) => ({ ...problem, subject }))(E.flatMap(goesOn, finish));
  };

  return read().catch((thrown) => E.left(problemOf(thrown)));
};
