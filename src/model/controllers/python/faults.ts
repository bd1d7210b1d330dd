/** Puts what went wrong in a Python controller into words, and finds its `act`. */
import * as E from "fp-ts/lib/Either.js";
import type { Fault, Place } from "../../answer.js";
import * as c from "../../codec.js";
import { parseJson } from "../../json.js";
import type { Script } from "../../launch.js";
import { asDetail, OUT_OF_MEMORY, placeAt } from "../faults.js";

const Lines = c.struct({ file: c.string, line: c.integer(), lastLine: c.integer() });
const Raised = c.struct({ name: c.string, message: c.string }, { place: Lines });

/** A script can write any report, so a place counts only if it is in one of its own files. */
const placeIn = (script: Script, lines: c.TypeOf<typeof Lines> | undefined): Place | undefined =>
  lines && Object.hasOwn(script.files, lines.file) ? placeAt(script, lines.file, lines) : undefined;

const read = <A>(codec: c.Decoder<A>, json: string): A | undefined =>
  E.getOrElseW(() => undefined)(E.flatMap(parseJson(json), (value) => c.decode(codec, value)));

export const reportedPlace = (script: Script, json: string): Place | undefined =>
  placeIn(script, read(Lines, json));

const OUTSIDE = "run it with --trust, or make it a program for exec:";

type Hints = readonly (readonly [error: RegExp, hint: string])[];

const HINTS: Hints = [
  [/^NameError: name 'tools'/, "to have tools, write: def act(observation, tools):"],
];

/** What to add to an error that only the sandbox would raise. */
const SANDBOX_HINTS: Hints = [
  [
    /^ModuleNotFoundError.*'(turtle|_?tkinter|_?curses)'/,
    "a controller has no window; tools.draw draws on the scene",
  ],
  [
    /^ModuleNotFoundError/,
    `the sandbox has only Python's standard library and the modules that you hand in with this one, in one folder; for a package such as numpy on your own computer, ${OUTSIDE}`,
  ],
  [
    /^OSError: input\(\)/,
    "act is given the observation; only a program for exec: reads standard input",
  ],
  [/^OSError: .*Read-only file system/, `a controller cannot write files; to do so, ${OUTSIDE}`],
  [
    /^FileNotFoundError/,
    "a controller can read a text file of its own only if its code spells out the name, capitals included",
  ],
  [
    /^(PermissionError|gaierror)|^OSError: .*(does not support|not implemented)|can't start new thread/,
    `a controller has no input, network, threads or other programs; for those, ${OUTSIDE}`,
  ],
];

const JAVASCRIPT_LINE = /^\s*(export|function|const|let|\/\/)\s/;

const hintFor = (words: string, line: string, isSandboxed: boolean): string | undefined =>
  words.startsWith("SyntaxError") && JAVASCRIPT_LINE.test(line)
    ? "this is JavaScript; name the file .js, or choose JavaScript in the page"
    : [...HINTS, ...(isSandboxed ? SANDBOX_HINTS : [])].find(([error]) => error.test(words))?.[1];

/** The fault that runtime.py reports, if its reply is such a report. */
export const faultInReply = (
  script: Script,
  reply: string,
  isSandboxed: boolean,
): Fault | undefined => {
  if (!reply.startsWith("?")) return undefined;
  const { name = "Exception", message = "", place } = read(Raised, reply.slice(1)) ?? {};
  const words = message === "" ? name : `${name}: ${message}`;
  const at = placeIn(script, place);
  const hint = hintFor(
    words,
    at ? script.files[at.file].split("\n")[at.line - 1] : "",
    isSandboxed,
  );
  const fault: Fault =
    isSandboxed && name === "MemoryError"
      ? OUT_OF_MEMORY
      : { reason: "crash", detail: asDetail(hint === undefined ? words : `${words}; ${hint}`) };
  return { ...fault, ...at };
};

/** For a host function that the sandbox does not give. */
export const forbiddenFault = (hostFunction: string): Fault => ({
  reason: "crash",
  detail: /exit|abort/.test(hostFunction)
    ? "it ended Python"
    : `it reached outside the sandbox (${hostFunction}); to do that, ${OUTSIDE}`,
});

/** All of `act`, or else all of the entry. It stands in for a fault that has no line of its own. */
export const placeOfAct = (script: Script): Place => {
  const lines = script.files[script.entry].split("\n");
  const start = lines.findLastIndex((line) => /^((async\s+)?def\s+act\b|act\s*[=:])/.test(line));
  const next = lines.findIndex((line, at) => start >= 0 && at > start && /^[^\s#)]/.test(line));
  const lastLine =
    lines.slice(0, next < 0 ? undefined : next).findLastIndex((line) => /^\s*[^\s#]/.test(line)) +
    1;
  return placeAt(script, script.entry, { line: start + 1, lastLine });
};
