/** Keeps the recent past at hand for views that show it. If none does, it costs nothing. */
import { foldTo, keyframeBefore, placeOf } from "../../model/recording/history.js";
import type { Model, Trail } from "../../model/workbench/model.js";
import { needsOf } from "../../model/workbench/queries.js";
import { sliceOfTicks } from "../../model/workbench/run.js";

const PLOT_TICKS = 240;
/** A trail of Worlds is cut to about this much JSON. */
const MOST_WEIGHT = 32_000_000;
/** A trail that would take more frames' work than this to refold starts at the cursor instead. */
const MOST_SLICES = 50;

const followed = <A>(
  { run, cursor }: Model,
  old: Trail<A> | null,
  what: string,
  length: number,
  sample: (world: unknown) => A,
): Trail<A> => {
  const { simulation, history } = run;
  const subject = `${run.id} ${what} ${length}`;
  const gone = old?.subject === subject ? cursor.tick - old.end.tick : -1;
  if (old !== null && gone === 0)
    return old.end === cursor
      ? old
      : { subject, end: cursor, samples: old.samples.with(-1, sample(cursor.world)) };

  const kept = old !== null && gone > 0 && gone < length ? old : null;
  const first = kept ? kept.end.tick + 1 : Math.max(0, cursor.tick - length + 1);
  const samples = kept ? [...kept.samples] : [];
  let moment = kept?.end ?? keyframeBefore(history, placeOf(history, first));
  if (cursor.tick - moment.tick <= MOST_SLICES * sliceOfTicks(history))
    for (let tick = first; tick < cursor.tick; tick++) {
      moment = foldTo(simulation, history, moment, tick);
      samples.push(sample(moment.world));
    }
  samples.push(sample(cursor.world));
  return { subject, end: cursor, samples: samples.slice(-length) };
};

export const withTrails = (model: Model): Model => {
  const { run, panel, selection } = model;
  const { inspection } = run.simulation;
  const wanted = Math.max(needsOf(model).past ?? 0, panel === "inspect" ? 2 : 0);
  const length = Math.min(wanted, Math.max(2, Math.floor(MOST_WEIGHT / run.history.weight)));
  const past = length === 0 ? null : followed(model, model.past, "past", length, (world) => world);
  const plot =
    panel === "inspect" && selection !== null && inspection !== undefined
      ? followed(model, model.plot, `body ${selection}`, PLOT_TICKS, (world) =>
          inspection.readings(world, selection),
        )
      : null;
  return past === model.past && plot === model.plot ? model : { ...model, past, plot };
};
