import * as E from "fp-ts/lib/Either.js";
import type { Answer } from "../answer.js";
import { parseJson } from "../json.js";
import { grouped } from "../words.js";
import { MAX_ACTION_LENGTH } from "./budget.js";
import { illegal } from "./faults.js";

const illegalAction = (cause: string): Answer => ({ fault: illegal(`its action: ${cause}`) });

export const TOO_LONG = illegalAction(
  `longer than the limit of ${grouped(MAX_ACTION_LENGTH)} characters`,
);

/**
 * A script's reply is its action as JSON, or "!" and the reason that it cannot be written so. It is
 * empty if the script returned nothing.
 */
export const answerOf = (reply: string): Answer => {
  if (reply === "") return { action: null, isNothing: true };
  if (reply.length > MAX_ACTION_LENGTH) return TOO_LONG;
  if (reply.startsWith("!")) return illegalAction(reply.slice(1));
  const action = parseJson(reply);
  return E.isRight(action) ? { action: action.right } : illegalAction(action.left.message);
};
