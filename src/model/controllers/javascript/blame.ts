/** Finds the lines of a script that are to blame. Where it cannot tell which, it gives a range. */
import type { Place } from "../../answer.js";
import { isObject } from "../../codec.js";
import { OVERFLOW, placeAt } from "../faults.js";
import { loopKey } from "./marks.js";
import { outlineAt, ROOT, type Modules } from "./modules.js";
import { spanOf, type Outline, type Unpacking } from "./outline.js";
import type { Lines } from "./syntax-errors.js";

export interface Frame extends Lines {
  readonly file: string;
  readonly column: number;
}

const holds = (outer: Lines, { line }: Lines): boolean =>
  outer.line <= line && line <= outer.lastLine;

const lengthOf = ({ line, lastLine }: Lines): number => lastLine - line;

const shortest = (ranges: readonly Lines[]): Lines | undefined =>
  ranges.toSorted((a, b) => lengthOf(a) - lengthOf(b)).at(0);

/** The outlines of the entry and then of the other files, each made only if it is reached. */
function* outlines(modules: Modules): Generator<readonly [file: string, Outline]> {
  for (const file of new Set([modules.script.entry, ...modules.paths])) {
    const outline = outlineAt(modules, file);
    if (outline !== undefined) yield [file, outline];
  }
}

/** All of `act`. It stands in for a fault that has no line of its own. */
export const placeOfAct = (modules: Modules): Place => {
  for (const [file, { act }] of outlines(modules))
    if (act) return placeAt(modules.script, file, act);
  return placeAt(modules.script, modules.script.entry, { line: 1, lastLine: Infinity });
};

/** The frames of a stack that are in the script, from the innermost out. */
export const framesIn = ({ paths }: Modules, stack: unknown): Frame[] =>
  (typeof stack === "string" ? stack.split("\n", 100) : []).flatMap((text) => {
    const at = text.indexOf(ROOT);
    const place = /^(.*?):([1-9]\d{0,8})(?:-(\d{1,9}))?(?::(\d+))?\)?$/;
    const [, file = "", line, lastLine = line, column = 1] =
      place.exec(text.slice(at + ROOT.length)) ?? [];
    return at >= 0 && paths.includes(file)
      ? [{ file, line: Number(line), lastLine: Number(lastLine), column: Number(column) }]
      : [];
  });

/** The innermost call that is on the stack more than once, as a recursion's is. */
const repeatedIn = (frames: readonly Frame[]): Frame | undefined =>
  frames.find(({ file, line }, at) =>
    frames.slice(at + 1).some((later) => later.file === file && later.line === line),
  );

/** Whether the innermost frame is one of the language's own functions, such as `includes`. */
const isInBuiltIn = (stack: unknown): boolean =>
  /^\s*at .*\((native|<anonymous>)\)$/.test(/^\s*at .*/m.exec(String(stack))?.[0] ?? "");

/** QuickJS notes no position for taking a value apart, so only its statement is known. */
const UNPACKING = /^Cannot convert undefined or null to object|Symbol\.iterator|not iterable/;

export const unpackingsNear = (modules: Modules, frame: Frame): Unpacking[] => {
  const near = (outlineAt(modules, frame.file)?.unpackings ?? []).filter(({ statement }) =>
    holds(statement, frame),
  );
  const own = shortest(near.map(({ statement }) => statement));
  return near.filter(({ statement }) => own && lengthOf(statement) === lengthOf(own));
};

/** QuickJS drops the code after a write to a constant, and gives the write that code's last line. */
const writeBefore = (modules: Modules, frame: Frame, name: string): Lines => {
  const { constantWrites = [], functions = [] } = outlineAt(modules, frame.file) ?? {};
  const isInSameFunction = (write: Lines): boolean =>
    functions.every(
      (each) => holds(each, write) || !holds(each, frame) || each.line === frame.line,
    );
  const write = constantWrites.findLast(
    (each) => each.name === name && each.line <= frame.line && isInSameFunction(each),
  );
  return write === undefined ? frame : { line: write.line, lastLine: write.line };
};

const MISSING_EXPORT = /(?:not find export|not provide an export named) '(.*?)'/;

const importOf = (modules: Modules, name: string): Place | undefined => {
  for (const [file, { dependencies }] of outlines(modules)) {
    const found = dependencies.filter(({ names }) => names.includes(name));
    if (found.length > 0) return placeAt(modules.script, file, spanOf(found));
  }
  return undefined;
};

const throwOf = (modules: Modules, thrown: unknown): Place | undefined => {
  for (const isLiteral of [true, false])
    for (const [file, { bareThrows }] of outlines(modules)) {
      const found = bareThrows.filter(({ value }) => value === (isLiteral ? thrown : undefined));
      if (found.length > 0) return placeAt(modules.script, file, spanOf(found));
    }
  return undefined;
};

/** Where something was thrown. The script's files must go by their names under ROOT in its stack. */
export const placeOfThrow = (modules: Modules, thrown: unknown): Place | undefined => {
  if (!isObject(thrown) || typeof thrown.stack !== "string") return throwOf(modules, thrown);
  const message = String(thrown.message);
  const [, missing] = MISSING_EXPORT.exec(message) ?? [];
  if (missing !== undefined) return importOf(modules, missing);
  // Any call may be the one that overflows the stack, so the call that repeats is blamed.
  const frames = framesIn(modules, thrown.stack);
  const frame = (OVERFLOW.test(message) && repeatedIn(frames)) || frames.at(0);
  if (frame === undefined) return undefined;
  const [, constant] = /^'(.+)' is read-only/.exec(message) ?? [];
  if (constant !== undefined)
    return placeAt(modules.script, frame.file, writeBefore(modules, frame, constant));
  const isUnpacking = UNPACKING.test(message) && !isInBuiltIn(thrown.stack);
  const sites = isUnpacking ? unpackingsNear(modules, frame).map(({ site }) => site) : [];
  return placeAt(modules.script, frame.file, sites.length > 0 ? spanOf(sites) : frame);
};

/** What a script was doing when it was stopped. */
export interface Stop {
  readonly stack: unknown;
  /** For each loop that is running, by its key, its place in the order that loops were entered. */
  readonly loops: Readonly<Record<string, unknown>>;
  /** How many loops had been entered when half of the turn's allowance was gone. */
  readonly enteredByHalfway: number;
}

/**
 * The innermost loop that ran through the whole second half of the turn, so a finite loop inside an
 * endless one is not blamed. Without one, the slow call of a built-in, or else the function.
 */
export const placeOfStop = (modules: Modules, stop: Stop): Place | undefined => {
  const frames = framesIn(modules, stop.stack);
  const running = [...new Set(frames.map(({ file }) => file))].flatMap((file) =>
    (outlineAt(modules, file)?.loops ?? []).flatMap(({ start, line, owner }) => {
      const order = stop.loops[loopKey(modules.paths.indexOf(file), start)];
      const isOld = typeof order === "number" && order > 0 && order <= stop.enteredByHalfway;
      // A loop that was left by `return` or `yield` still has its number.
      const isOnStack = frames.some((frame) => frame.file === file && holds(owner, frame));
      return isOld && isOnStack ? [{ file, line, order }] : [];
    }),
  );
  const [loop] = running.toSorted((a, b) => b.order - a.order);
  if (loop !== undefined) return { file: loop.file, line: loop.line };

  const frame = repeatedIn(frames) ?? frames.at(0);
  if (frame === undefined) return undefined;
  const around = outlineAt(modules, frame.file)?.functions.filter((each) => holds(each, frame));
  const wholeFunction = shortest(around ?? []) ?? { line: 1, lastLine: Infinity };
  const isSlowCall = isInBuiltIn(stop.stack) && frame === frames[0];
  return placeAt(modules.script, frame.file, isSlowCall ? frame : wholeFunction);
};
