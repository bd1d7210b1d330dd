/** Saves each live run as it goes. */
import {
  auditTime,
  catchError,
  concatMap,
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  of,
  pairwise,
  type Observable,
} from "rxjs";
import { isBefore, linesAfter, START, type Place } from "../../model/recording/history.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { needsClock } from "../../model/workbench/queries.js";
import { endLine, jsonLines, openingLines } from "../../model/workbench/run-file.js";
import { detailOf, isFinished, type Run } from "../../model/workbench/run.js";
import { modeOf } from "../../model/workbench/timeline.js";
import { storageNotice } from "./notices.js";
import { addPiece } from "./run-store.js";

const SAVE_EVERY_MS = 500;

/** The runs to save: now and then while the clock goes, and at once when it stops or a run is left. */
const runsToSave = (models: Observable<Model>, latest: () => Model): Observable<Run> => {
  const changes = models.pipe(distinctUntilChanged((a, b) => a.run.history === b.run.history));
  const steps = models.pipe(pairwise());
  return merge(
    merge(
      changes.pipe(filter(needsClock), auditTime(SAVE_EVERY_MS)),
      changes.pipe(filter((model) => !needsClock(model))),
      steps.pipe(filter(([before, after]) => modeOf(before.timeline) !== modeOf(after.timeline))),
      fromEvent(document, "visibilitychange"),
    ).pipe(map(() => latest().run)),
    steps.pipe(
      filter(([before, after]) => before.run.id !== after.run.id),
      map(([before]) => before.run),
    ),
  );
};

/** If storage fails, it says so once, and saves no more. */
export const autosave = (models: Observable<Model>, latest: () => Model): Observable<Msg> => {
  const visit = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  const saved = new Map<number, { readonly place: Place; readonly pieces: number }>();
  const save = (run: Run): Promise<void> | Observable<never> => {
    const { simulation, header, history } = run;
    const { tick, inputs, world } = history.head;
    const { place, pieces } = saved.get(run.id) ?? { place: START, pieces: 0 };
    if (run.origin !== "live" || tick <= run.forkedAt || !isBefore(place, history.head))
      return EMPTY;
    saved.set(run.id, { place: { tick, inputs }, pieces: pieces + 1 });
    const lines = [
      ...(pieces === 0 ? openingLines(run) : []),
      ...linesAfter(history, place),
      ...(isFinished(run) ? [endLine(run)] : []),
    ];
    const row = {
      key: `${visit}-${run.id}`,
      simulation: header.simulation,
      seed: header.seed,
      ticks: tick,
      result: simulation.outcome(world)?.result ?? null,
      detail: detailOf(run),
      savedAt: Date.now(),
    };
    return addPiece(row, pieces, jsonLines(lines).join(""));
  };
  return runsToSave(models, latest).pipe(
    concatMap(save),
    map((): Msg => ({ type: "runSaved" })),
    catchError((thrown) => of(storageNotice("Runs are not being saved", thrown))),
  );
};
