import * as E from "fp-ts/lib/Either.js";
import * as c from "./codec.js";
import { inTermsOf } from "./controllers/languages.js";
import type { Drawing } from "./drawing.js";
import { hasParts } from "./difference.js";
import { throughJson } from "./json-data.js";
import type { ActMessage, FaultMessage } from "./message.js";
import type { Problem } from "./problem.js";
import type { Seats } from "./seats.js";

/** What a controller did besides answering. It is shown, and never recorded. */
export interface Notes {
  readonly log: readonly string[];
  readonly drawings: readonly Drawing[];
  /** The share of its budget that the call used, from 0 to 1. */
  readonly used?: number;
}

export type Fault = Omit<FaultMessage, "type" | "seat">;

/** A line of a controller's source or, where there is no telling which, a range of lines. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly lastLine?: number;
}

interface Acted {
  readonly action: unknown;
  /** The action is null because a script returned nothing. */
  readonly isNothing?: boolean;
  /** The place in the controller's source to blame, should the action be illegal. */
  readonly at?: Place;
}

export type Answer = (Acted | { readonly fault: Fault }) & { readonly notes?: Notes };

const hasMinusZero = (value: unknown): boolean =>
  hasParts(value) ? Object.values(value).some(hasMinusZero) : Object.is(value, -0);

/** A recording cannot hold -0, so the live run must not see one either. */
const asRecorded = (action: unknown): unknown =>
  hasMinusZero(action) ? throughJson(action) : action;

/** The message that an answer amounts to. An action that is malformed or illegal is a fault. */
export const judged = <World>(
  seats: Seats<World>,
  world: World,
  seat: number,
  role: string,
  answer: Answer,
): ActMessage | FaultMessage => {
  if ("fault" in answer) return { type: "fault", seat, ...answer.fault };
  const action = c.decode(seats.roles[role].Action, answer.action);
  const whyMalformed = ({ message }: Problem): string =>
    answer.isNothing
      ? "act returned nothing; is a return missing?"
      : `its action: ${inTermsOf(answer.at?.file ?? "", message)}`;
  const detail = E.isLeft(action)
    ? whyMalformed(action.left)
    : (seats.objection?.(world, seat, action.right) ?? null);
  return detail === null
    ? { type: "act", seat, action: asRecorded(answer.action) }
    : { type: "fault", seat, reason: "illegal", detail, ...answer.at };
};

/** A fault in words, with its place in the controller's source if it has one. */
export const faultInWords = ({ reason, detail, file, line, lastLine }: Fault): string => {
  const lines = lastLine === undefined ? `line ${line}` : `lines ${line} to ${lastLine}`;
  const place = [file, line === undefined ? undefined : lines].filter(Boolean).join(", ");
  return [reason, place && ` at ${place}`, detail && `: ${detail}`].filter(Boolean).join("");
};
