import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "../codec.js";
import { parseJson } from "../json.js";
import { MAX_TICKS } from "../limits.js";
import { Entry, ticksIn } from "../message.js";
import { problemOf, refuse, within, type Result } from "../problem.js";
import { looksLikeRecording } from "../scenario-file.js";
import { findSimulation, type Simulation } from "../simulation.js";
import { grouped } from "../words.js";
import { checkFormat, Header, Line, otherRulesNote } from "./lines.js";

const TOO_LONG = `the run is longer than the limit of ${grouped(MAX_TICKS)} ticks`;

/** Parses one line of a file and checks it. Any refusal names the line. */
const parseAt = <A>(text: string, line: number, check: (value: unknown) => Result<A>): Result<A> =>
  E.flatMap(parseJson(text, line), (value) => within(`line ${line}`)(check(value)));

/** A header, and the simulation that it names. */
export interface Subject {
  readonly header: Header;
  readonly simulation: Simulation;
}

export const parseHeader = (
  simulations: readonly Simulation[],
  text: string,
  line: number,
): Result<Subject> =>
  // A first line that is not even a whole object is another kind of file, not a damaged one.
  parseAt(text.includes('"tickfold"') ? text : "null", line, (value) =>
    pipe(
      checkFormat(value, "recording"),
      E.flatMap((known) => c.decode(Header, known)),
      E.bindTo("header"),
      E.bind("simulation", ({ header }) => findSimulation(simulations, header.simulation)),
    ),
  );

/** A stored World in today's shape. It need not keep today's invariants. */
const storedWorld = ({ simulation, header }: Subject, world: unknown): Result<unknown> =>
  pipe(
    E.tryCatch(
      () =>
        header.rules < simulation.rules && simulation.upgrade
          ? simulation.upgrade(world, header.rules)
          : world,
      problemOf,
    ),
    E.flatMap((upgraded) => c.decode(simulation.World, upgraded)),
    within(["its World", otherRulesNote(simulation, header.rules) ?? []].flat().join(", ")),
  );

/** A line after the header. `tick` is the number of ticks in the lines above it. */
export const parseLine = (
  subject: Subject,
  text: string,
  line: number,
  tick: number,
): Result<Line> =>
  parseAt(text, line, (value) =>
    E.flatMap(c.decode(Line, value), (parsed): Result<Line> => {
      if (parsed.type !== "keyframe" && parsed.type !== "end")
        return tick + ticksIn(parsed) > MAX_TICKS ? refuse(TOO_LONG) : E.right(parsed);
      if (parsed.tick !== tick)
        return refuse(`it says tick ${parsed.tick}, but the lines above it add up to ${tick}`);
      return pipe(
        storedWorld(subject, parsed.world),
        E.map((world) => ({ ...parsed, world })),
      );
    }),
  );

export const totalTicks = (entries: readonly Entry[]): number =>
  entries.reduce((sum, entry) => sum + ticksIn(entry), 0);

/** A list of messages: one a line, or a JSON array. */
export const parseMessages = (text: string): Result<readonly Entry[]> => {
  if (looksLikeRecording(text)) return refuse("this is a recording, not a list of messages");
  const entries = text.trimStart().startsWith("[")
    ? E.flatMap(parseJson(text), (value) => c.decode(c.list(Entry), value))
    : E.traverseReadonlyArrayWithIndex((index, line: string) =>
        line.trim() === ""
          ? E.right(null)
          : parseAt(line, index + 1, (value) => c.decode(Entry, value)),
      )(text.split(/\r\n?|\n/));
  return pipe(
    entries,
    E.map((all) => all.filter((entry) => entry !== null)),
    E.flatMap((all) => (totalTicks(all) > MAX_TICKS ? refuse(TOO_LONG) : E.right(all))),
  );
};
