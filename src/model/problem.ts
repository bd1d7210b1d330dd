import * as E from "fp-ts/lib/Either.js";

/** Why some input was refused. The message is complete: it names the place and the cause. */
export interface Problem {
  readonly message: string;
  /** The path of the value at fault, such as `entities[2].radius`, so a form can point at it. */
  readonly field?: string;
}

/** A value, or the reason that there is none. */
export type Result<A> = E.Either<Problem, A>;

export const refuse = (message: string): Result<never> => E.left({ message });

export const refuseField = (field: string, cause: string): Result<never> =>
  E.left({ field, message: field === "" ? cause : `${field}: ${cause}` });

/** Puts a file's name, a line or a flag in front of a refusal. */
export const within =
  (place: string) =>
  <A>(result: Result<A>): Result<A> =>
    E.isLeft(result)
      ? E.left({ ...result.left, message: `${place}: ${result.left.message}` })
      : result;

/** Whatever was thrown, as a Problem. */
export const problemOf = (thrown: unknown): Problem => ({
  message: thrown instanceof Error ? thrown.message : String(thrown),
});

/** Takes a Result's value, for a caller that expects an error to be thrown. */
export const orThrow = <A>(result: Result<A>): A => {
  if (E.isLeft(result)) throw new TypeError(result.left.message);
  return result.right;
};
