/** Saves each live run as it goes. */
import {
  audit,
  auditTime,
  concatMap,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  mergeAll,
  pairwise,
  Subject,
  timer,
  type Observable,
} from "rxjs";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { needsClock } from "../../model/workbench/queries.js";
import type { Run } from "../../model/workbench/run.js";
import { modeOf } from "../../model/workbench/timeline.js";
import { storageNotice } from "./notices.js";
import { runWriter } from "./run-writer.js";

const SAVE_EVERY_MS = 500;
/** The wait before another try doubles up to this, since a long run takes time to write out. */
const LONGEST_WAIT_MS = 60_000;
/** Only so many of the runs that the browser has refused are held in memory for another try. */
const MOST_HELD = 10;

const SAVING_AGAIN: Msg = {
  type: "notice",
  notice: { text: "Runs are being saved again.", tone: "info" },
};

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

/** Opening the Runs panel and deleting a run in it, which may have made room. */
const tidyings = (models: Observable<Model>): Observable<unknown> =>
  models.pipe(
    map(({ panel, storage }) => panel === "runs" && storage.savedRuns?.length),
    distinctUntilChanged(),
  );

/** A run that the browser refuses is tried again, and is counted as unsaved until it is taken. */
export const autosave = (models: Observable<Model>, latest: () => Model): Observable<Msg> => {
  const writer = runWriter();
  /** The refused runs as they now are, by id. One that has been let go is null. */
  const refused = new Map<number, Run | null>();
  const held = (): Run[] => [...refused.values()].filter((run) => run !== null);
  const refusals = new Subject<void>();
  let waitMs = SAVE_EVERY_MS;
  const waitLonger = (): Observable<unknown> =>
    timer((waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)));
  const unsavedRuns = (): Msg => ({ type: "unsavedRuns", count: refused.size });

  const onRefused = (run: Run, thrown: unknown): Msg[] => {
    const isKnown = refused.has(run.id);
    const isFirst = held().length === 0;
    refused.set(run.id, run);
    for (const { id } of held().slice(0, -MOST_HELD)) refused.set(id, null);
    if (isFirst) waitMs = SAVE_EVERY_MS;
    refusals.next();
    if (isKnown) return [];
    return [unsavedRuns(), ...(isFirst ? [storageNotice("Runs are not being saved", thrown)] : [])];
  };
  const onSaved = ({ id }: Run): Msg[] => [
    { type: "runSaved" },
    ...(refused.delete(id) ? [unsavedRuns(), ...(held().length === 0 ? [SAVING_AGAIN] : [])] : []),
  ];
  const save = (run: Run): Promise<Msg[]> =>
    writer.write(run).then(
      () => onSaved(run),
      (thrown) => onRefused(run, thrown),
    );

  const saveOrHold = async (run: Run): Promise<Msg[]> => {
    if (!writer.hasMore(run)) return [];
    if (!refused.has(run.id)) return save(run);
    refused.set(run.id, run);
    return [];
  };
  const retry = async (): Promise<Msg[]> => {
    const messages: Msg[] = [];
    for (const run of held()) messages.push(...(await save(run)));
    return messages;
  };
  return merge(
    runsToSave(models, latest).pipe(map((run) => () => saveOrHold(run))),
    merge(refusals.pipe(audit(waitLonger)), tidyings(models)).pipe(map(() => retry)),
  ).pipe(
    concatMap((job) => job()),
    mergeAll(),
  );
};
