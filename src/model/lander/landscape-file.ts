import * as E from "fp-ts/lib/Either.js";
import { unsigned } from "../maths.js";
import { refuse, within, type Result } from "../problem.js";
import { grouped, quoted } from "../words.js";
import {
  Coordinate,
  MAX_CLASSIC_POINTS,
  MAX_POINTS,
  MIN_POINTS,
  type Corner,
  type Landscape,
} from "./landscape.js";

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;

const parseCoordinate = (axis: "x" | "y", word: string): Result<number> => {
  if (!DECIMAL.test(word))
    return refuse(`expected a number for ${axis}, such as 120 or 7.5, found ${quoted(word)}`);
  const value = unsigned(Number(word));
  return Coordinate.is(value) ? E.right(value) : refuse(`${axis} is too large: ${quoted(word)}`);
};

const parsePoint = (line: string): Result<Corner> => {
  const words = line.split(/\s+/, 3);
  if (words.length !== 2)
    return refuse(`expected two numbers, x then y, with a space between, found ${quoted(line)}`);
  return E.flatMap(parseCoordinate("x", words[0]), (x) =>
    E.map((y: number) => [x, y] as const)(parseCoordinate("y", words[1])),
  );
};

const lineAt = (text: string, offset: number): string => {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= offset) line++;
  return `line ${line}`;
};

const refuseTooManyPoints = (improved: boolean): Result<never> =>
  refuse(
    improved
      ? `more than the limit of ${grouped(MAX_POINTS)} points`
      : `more than the limit of ${MAX_CLASSIC_POINTS} points; -i allows ${grouped(MAX_POINTS)}`,
  );

/** A landscape file: one point a line, x then y. A refusal names the line. */
export const parseLandscape = (text: string, { improved = false } = {}): Result<Landscape> => {
  const limit = improved ? MAX_POINTS : MAX_CLASSIC_POINTS;
  const points: Corner[] = [];
  for (const line of text.matchAll(/\S[^\r\n]*/g)) {
    const point =
      points.length < limit ? parsePoint(line[0].trimEnd()) : refuseTooManyPoints(improved);
    if (E.isLeft(point)) return within(lineAt(text, line.index))(point);
    points.push(point.right);
  }
  if (points.length >= MIN_POINTS) return E.right(points);
  const needed = `a landscape needs at least ${MIN_POINTS} points`;
  return points.length === 0
    ? refuse(`the file is empty; ${needed}`)
    : refuse(`${lineAt(text, text.search(/\S/))}: only 1 point; ${needed}`);
};
