/** Reads the user's files again whenever one of them is saved. */
import { statSync } from "node:fs";
import { dirname } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as Rx from "rxjs";
import { digest } from "../../model/digest.js";
import type { Launch } from "../../model/launch.js";
import type { Result } from "../../model/problem.js";

/** What the files came to, and their paths. */
export interface Reading {
  readonly launch: Result<Launch>;
  readonly inputs: readonly string[];
}

const POLL_MS = 20;
/** A whole class's files are looked at less often. */
const FILES_PER_POLL = 50;

const stampOf = (path: string): string => {
  const found = E.tryCatch(() => statSync(path), E.toError);
  return E.isLeft(found) ? "gone" : [found.right.ino, found.right.size, found.right.ctimeMs].join();
};

/**
 * Emits at the start and whenever any of the paths has changed and come to rest. It polls by name,
 * because a system's watch follows the old file when an editor saves by putting a new one in its place.
 */
const saves = (paths: () => readonly string[]): Rx.Observable<unknown> => {
  const period = POLL_MS * Math.ceil(paths().length / FILES_PER_POLL);
  return Rx.interval(period).pipe(
    Rx.map(() => paths().map(stampOf).join(" ")),
    Rx.distinctUntilChanged(),
    Rx.debounceTime(1.5 * period),
  );
};

/** A Launch for each save that changes something. One that cannot be read gives the last, and why. */
export const reloads = (
  first: { readonly launch: Launch; readonly inputs: readonly string[] },
  readAgain: () => Promise<Reading>,
  tell: (note: string) => void,
): Rx.Observable<Launch> => {
  if (first.inputs.length === 0) return Rx.NEVER;
  let { launch: latest, inputs: watched } = first;
  let problem: string | undefined;
  const take = ({ launch, inputs }: Reading): Launch => {
    if (E.isRight(launch)) {
      launch.right.notes?.filter((note) => !latest.notes?.includes(note)).forEach(tell);
      [latest, watched, problem] = [launch.right, inputs, undefined];
      return latest;
    }
    // A file that is imported and still missing shows as a change to its folder.
    watched = [...new Set([...watched, ...inputs, ...inputs.map(dirname)])];
    if (problem !== launch.left.message) tell((problem = launch.left.message));
    return { ...latest, problem };
  };
  return saves(() => watched).pipe(
    Rx.concatMap(readAgain),
    Rx.map(take),
    Rx.startWith(first.launch),
    Rx.distinctUntilChanged((before, after) => digest(before) === digest(after)),
    Rx.skip(1),
    Rx.share(),
  );
};
