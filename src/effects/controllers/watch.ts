import { statSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import * as Rx from "rxjs";
import { digest } from "../../model/digest.js";
import type { Launch } from "../../model/launch.js";
import { problemOf, type Result } from "../../model/problem.js";
import type { LineUp } from "./line-up.js";

const POLL_MS = 150;

const stampOf = (path: string): string => {
  const found = E.tryCatch(() => statSync(path), E.toError);
  return E.isLeft(found) ? "gone" : [found.right.ino, found.right.size, found.right.ctimeMs].join();
};

/**
 * Emits at the start and whenever any of the paths has changed and come to rest. It polls by name,
 * because a system's watch follows the old file when an editor saves by putting a new one in its place.
 */
const saves = (paths: () => readonly string[]): Rx.Observable<unknown> =>
  Rx.interval(POLL_MS).pipe(
    Rx.map(() => paths().map(stampOf).join(" ")),
    Rx.distinctUntilChanged(),
    Rx.debounceTime(1.5 * POLL_MS),
  );

/** A Launch for each save that changes something. One that cannot be read gives the last, and why. */
export const reloads = (
  first: LineUp,
  readAgain: () => Promise<Result<LineUp>>,
  launchOf: (read: LineUp) => Launch,
  tell: (note: string) => void,
): Rx.Observable<Launch> => {
  if (first.inputs.length === 0) return Rx.NEVER;
  let latest = first;
  return saves(() => latest.inputs).pipe(
    Rx.concatMap(() => readAgain().catch((thrown) => E.left(problemOf(thrown)))),
    Rx.map((read) => {
      if (E.isLeft(read)) {
        tell(read.left.message);
        return { ...launchOf(latest), problem: read.left.message };
      }
      read.right.notes.filter((note) => !latest.notes.includes(note)).forEach(tell);
      latest = read.right;
      return launchOf(latest);
    }),
    Rx.startWith(launchOf(first)),
    Rx.distinctUntilChanged((before, after) => digest(before) === digest(after)),
    Rx.skip(1),
    Rx.share(),
  );
};
