import * as E from "fp-ts/lib/Either.js";
import type { Problem, Result } from "../../model/problem.js";

/** Bad usage or input. `main` prints its message with no stack trace, and exits with 2. */
export class Refusal extends Error {
  constructor(problem: Problem) {
    super(problem.message);
  }
}

/** A command's last word on a Result: take its value, or end the command with its Problem. */
export const orRefuse = <A>(result: Result<A>): A => {
  if (E.isLeft(result)) throw new Refusal(result.left);
  return result.right;
};

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "a folder, not a file",
  ENOTDIR: "part of the path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  ENAMETOOLONG: "the name is too long",
  EFBIG: "the file has reached the largest size allowed",
  EBADF: "not open for writing",
  EADDRINUSE: "already in use",
};

/** The system's name for a failure, such as ENOENT, if it is one of the system's. */
export const codeOf = (thrown: unknown): unknown =>
  thrown instanceof Error && "code" in thrown ? thrown.code : undefined;

/** A reader that has seen enough, such as `head`, closes the pipe. That is no failure. */
export const isClosedPipe = (thrown: unknown): boolean => codeOf(thrown) === "EPIPE";

/** What the system threw about a file or a port, in plain words. */
export const systemProblem =
  (place: string) =>
  (thrown: unknown): Problem => {
    const error: NodeJS.ErrnoException = E.toError(thrown);
    return { message: `${place}: ${CAUSES[error.code ?? ""] ?? error.message}` };
  };
