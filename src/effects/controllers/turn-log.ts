import * as E from "fp-ts/lib/Either.js";
import type { Notes } from "../../model/answer.js";
import { Drawing } from "../../model/drawing.js";
import * as c from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import { refuse, type Result } from "../../model/problem.js";
import { clipped, grouped, printable } from "../../model/words.js";
import { MAX_DRAWINGS, MAX_LOG_LENGTH, MAX_LOG_LINES } from "../../model/controllers/budget.js";

const MAX_DRAWING_LENGTH = 500;

const LOG_FULL = `(the log is cut here: a turn may write ${MAX_LOG_LINES} lines or ${grouped(MAX_LOG_LENGTH)} characters)`;
const DRAWINGS_FULL = `(further drawings are left out: a turn may draw ${MAX_DRAWINGS})`;

/** Gathers a turn's notes, up to their limits. `log` and `draw` tell whether there is more room. */
export interface TurnLog {
  log(text: string): boolean;
  /** Adds to the log as to a stream, in which only a line break or the turn's end ends a line. */
  print(text: string): void;
  draw(json: string): boolean;
  /** Hands over what it holds, and empties it for the next turn. */
  take(): Notes;
}

const drawingOf = (json: string): Result<Drawing> =>
  json.length > MAX_DRAWING_LENGTH
    ? refuse(`longer than the limit of ${MAX_DRAWING_LENGTH} characters`)
    : E.flatMap(parseJson(json), (value) => c.decode(Drawing, value));

export const turnLog = (): TurnLog => {
  let lines: string[] = [];
  let drawings: Drawing[] = [];
  let room = MAX_LOG_LENGTH;
  let drawn = 0;
  let unended = "";

  const log = (text: string): boolean => {
    if (room < 0) return false;
    const hasLine = lines.length < MAX_LOG_LINES && room > 0;
    if (hasLine) lines.push(printable(clipped(text, room)));
    room = hasLine ? room - text.length : -1;
    if (room < 0) lines.push(LOG_FULL);
    return room >= 0;
  };

  return {
    log,
    print: (text) => {
      if (room < 0) return;
      const parts = (unended + text).split("\n", MAX_LOG_LINES + 2);
      unended = (parts.pop() ?? "").slice(0, MAX_LOG_LENGTH + 1);
      parts.forEach(log);
    },
    draw: (json) => {
      if (drawn === MAX_DRAWINGS) log(DRAWINGS_FULL);
      if (++drawn > MAX_DRAWINGS) return false;
      const drawing = drawingOf(json);
      if (E.isRight(drawing)) drawings.push(drawing.right);
      else log(`tools.draw: ${drawing.left.message}`);
      return true;
    },
    take: () => {
      if (unended !== "") log(unended);
      const notes = { log: lines, drawings };
      [lines, drawings, room, drawn, unended] = [[], [], MAX_LOG_LENGTH, 0, ""];
      return notes;
    },
  };
};
