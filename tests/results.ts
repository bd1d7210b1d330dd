import * as E from "fp-ts/lib/Either.js";

/** The value of a Result that a test expects to be fine. */
export const accepted = (result) => {
  if (E.isLeft(result)) throw new Error(`refused: ${result.left.message}`);
  return result.right;
};

/** The message of a Result that a test expects to be a refusal. */
export const refusal = (result) => {
  if (E.isRight(result)) throw new Error("accepted, but should have been refused");
  return result.left.message;
};
