import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "../codec.js";
import { throughJson } from "../json-data.js";
import { parseJson } from "../json.js";
import { MAX_TICKS, MAX_TICKS_UNSTORED } from "../limits.js";
import { Entry, ticksIn } from "../message.js";
import { problemOf, refuse, within, type Problem, type Result } from "../problem.js";
import { looksLikeRecording } from "../scenario-file.js";
import { scenarioOf, type Simulation } from "../simulation.js";
import { LINE_BREAK } from "../text.js";
import { grouped } from "../words.js";
import { checkFormat, Header, Line, otherRulesNote } from "./line-codecs.js";

const TOO_LONG = `the run is longer than the limit of ${grouped(MAX_TICKS)} ticks`;
const TOO_SPARSE = `more than the limit of ${grouped(MAX_TICKS_UNSTORED)} ticks without a keyframe`;

/** Parses one line of a file and checks it. Any refusal names the line. */
const parseAt = <A>(text: string, line: number, check: (value: unknown) => Result<A>): Result<A> =>
  E.flatMap(parseJson(text, line), (value) => within(`line ${line}`)(check(value)));

const OWN_SIMULATION = "for one of your own, give replay or verify its module with --simulation";

/** A header, and the simulation that it names. */
export interface Subject {
  readonly header: Header;
  readonly simulation: Simulation;
}

/** Other rules may have had other fields. */
const checkScenario = ({ simulation, header }: Subject): Result<unknown> =>
  header.rules === simulation.rules
    ? within("its scenario")(scenarioOf(simulation, header.scenario))
    : E.right(header.scenario);

export const parseHeader = (text: string, line: number): Result<Header> =>
  // A first line that is not even a whole object is another kind of file, not a damaged one.
  parseAt(text.includes('"tickfold"') ? text : "null", line, (value) =>
    E.flatMap(checkFormat(value, "recording"), (known) => c.decode(Header, known)),
  );

/** Checks a header against the simulation that it names, if that was found. */
export const subjectOf = (header: Header, found: Result<Simulation>): Result<Subject> =>
  pipe(
    found,
    E.mapLeft(({ message }: Problem) => ({
      field: "simulation",
      message: `${message} (${OWN_SIMULATION})`,
    })),
    E.map((simulation) => ({ header, simulation })),
    E.tap(checkScenario),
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

/** How far a recording has got: its ticks, and the tick of its last stored World. */
interface Progress {
  readonly tick: number;
  readonly stored: number;
}

export const AT_START: Progress = { tick: 0, stored: 0 };

export const progressAfter = ({ tick, stored }: Progress, line: Line): Progress =>
  line.type === "keyframe" || line.type === "end"
    ? { tick, stored: tick }
    : { tick: tick + ticksIn(line), stored };

const checkLine = (subject: Subject, line: Line, above: Progress): Result<Line> => {
  const { tick, stored } = progressAfter(above, line);
  if (tick > MAX_TICKS) return refuse(TOO_LONG);
  if (tick - stored > MAX_TICKS_UNSTORED) return refuse(TOO_SPARSE);
  if (line.type !== "keyframe" && line.type !== "end") return E.right(line);
  return line.tick === tick
    ? E.map((world) => ({ ...line, world }))(storedWorld(subject, line.world))
    : refuse(`it says tick ${line.tick}, but the lines above it add up to ${tick}`);
};

/** A line after the header. */
export const parseLine = (
  subject: Subject,
  text: string,
  number: number,
  above: Progress,
): Result<Line> =>
  parseAt(text, number, (value) =>
    E.flatMap(c.decode(Line, value), (line) => checkLine(subject, line, above)),
  );

export const totalTicks = (entries: readonly Entry[]): number =>
  entries.reduce((sum, entry) => sum + ticksIn(entry), 0);

const parseEntryLines = (text: string): Result<readonly Entry[]> => {
  const entries: Entry[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (line.trim() === "") continue;
    const entryAt = (number: number) => parseAt(line, number, (value) => c.decode(Entry, value));
    const entry = entryAt(1);
    // Lines are counted only for a refusal, so that blank ones cost nothing.
    if (E.isLeft(entry))
      return E.map(() => entries)(entryAt(text.slice(0, index).split(LINE_BREAK).length));
    entries.push(entry.right);
  }
  return E.right(entries);
};

/** These are the kinds that can hold -0 or an infinity, which JSON reads and cannot write. */
const asRecorded = (entry: Entry): Entry =>
  "seat" in entry || entry.type === "pointer" ? throughJson(entry) : entry;

/** A list of messages: one a line, or a JSON array. They come as a recording would hold them. */
export const parseMessages = (text: string): Result<readonly Entry[]> => {
  if (looksLikeRecording(text)) return refuse("this is a recording, not a list of messages");
  const entries = text.trimStart().startsWith("[")
    ? E.flatMap(parseJson(text), (value) => c.decode(c.list(Entry), value))
    : parseEntryLines(text);
  return E.flatMap(entries, (all) =>
    totalTicks(all) > MAX_TICKS ? refuse(TOO_LONG) : E.right(all.map(asRecorded)),
  );
};
