/** The page's clock: animation frames while they are needed, and the seat loop on each. */
import {
  animationFrames,
  distinctUntilChanged,
  EMPTY,
  map,
  Observable,
  pairwise,
  startWith,
  switchMap,
} from "rxjs";
import type { Answer } from "../../model/answer.js";
import { problemOf } from "../../model/problem.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { asksAhead, isLoopOpen } from "../../model/workbench/queries.js";
import type { PageSpec, Run } from "../../model/workbench/run.js";
import { wholeTicksDue } from "../../model/workbench/timeline.js";
import { openTable, type Starter, closeTable, type Table } from "../seats/table.js";
import type { Controller } from "../seats/controller.js";
import { play } from "../seats/loop.js";

/** Ticks may take this much of a frame. What does not fit is dropped, and the game runs slow. */
const TICKING_MS = 11;

export const frameAllowance = (): (() => boolean) => {
  const deadline = performance.now() + TICKING_MS;
  return () => performance.now() < deadline;
};

/** The time between frames, for as long as it is needed. */
export const frames = (needs: Observable<boolean>): Observable<number> =>
  needs.pipe(
    distinctUntilChanged(),
    switchMap((isNeeded) =>
      isNeeded
        ? animationFrames().pipe(
            map(({ timestamp }) => timestamp),
            startWith(null),
            pairwise(),
            map(([before, now]) => (before === null || now === null ? 0 : now - before)),
          )
        : EMPTY,
    ),
  );

/** Each way to run a controller is fetched when one is first asked something. */
const startInPage =
  (dispatch: (msg: Msg) => void): Starter<PageSpec> =>
  async (spec, seed, seat) =>
    spec.type === "served"
      ? (await import("../controllers/served-page.js")).servedInPage(spec.name, seed, seat)
      : (await import("../controllers/sandbox-page.js")).sandboxInPage(spec, seed, seat, (share) =>
          dispatch({ type: "download", share }),
        );

export interface Driver {
  /** Plays the ticks that are due, for as long as there is time and the controllers answer. */
  advance(hasTime: () => boolean): void;
  close(): void;
}

/** Drives one run. Its controllers are made when they are first needed. */
export const driverFor = (run: Run, latest: () => Model, dispatch: (msg: Msg) => void): Driver => {
  let table: Table | undefined;
  let isBusy = false;
  let hasTime = (): boolean => false;
  // An answer that a pause cut off is kept for the resumption, so nobody is asked twice.
  const undelivered = new Map<number, Answer | Promise<Answer>>();
  const askOnce = (seat: number, { ask, close }: Controller): Controller => ({
    close,
    ask: (observation) => {
      const answer = undelivered.get(seat) ?? ask(observation);
      undelivered.set(seat, answer);
      return answer;
    },
  });

  const open = (): Table => {
    const opened = openTable(
      run.simulation.seats,
      run.seating,
      run.header.seed,
      startInPage(dispatch),
    );
    return new Map(Array.from(opened, ([seat, each]) => [seat, askOnce(seat, each)]));
  };

  const playOn = (): Promise<void> => {
    table ??= open();
    return play(
      run.simulation,
      table,
      {
        world: () => latest().run.history.head.world,
        isOpen: () => latest().run.id === run.id && isLoopOpen(latest()),
        wantsTick: () => wholeTicksDue(latest().timeline) >= 1 && hasTime(),
        send: (message, notes) => {
          if ("seat" in message) undelivered.delete(message.seat);
          dispatch({ type: "played", message, notes });
        },
      },
      { ahead: asksAhead(latest()) },
    );
  };

  const playOrReport = async (): Promise<void> => {
    isBusy = true;
    try {
      if (isLoopOpen(latest())) await playOn();
    } catch (thrown) {
      dispatch({ type: "loopFailed", text: problemOf(thrown).message });
    }
    isBusy = false;
  };

  return {
    advance: (allowance) => {
      hasTime = allowance;
      if (!isBusy) void playOrReport();
    },
    close: () => table && closeTable(table),
  };
};
