import * as E from "fp-ts/lib/Either.js";
import type { Result } from "../../model/problem.js";
import type { Msg } from "../../model/workbench/messages.js";

export const errorNotice = (text: string): Msg => ({
  type: "notice",
  notice: { text, tone: "error" },
});

export const orErrorNotice = (result: Result<Msg>): Msg =>
  E.isRight(result) ? result.right : errorNotice(result.left.message);

/** What to say of a part of the page whose code did not arrive. */
export const notLoaded = (what: string): string =>
  `${what} could not be loaded. Check the connection, and reload the page.`;

export const storageNotice = (consequence: string, thrown: unknown): Msg => {
  const isFull = thrown instanceof DOMException && thrown.name === "QuotaExceededError";
  const cause = isFull ? "is full" : "is blocked";
  return errorNotice(
    `${consequence}: the browser's storage ${cause}. Save still gives you a file.`,
  );
};
