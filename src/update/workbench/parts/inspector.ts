/** Selecting and unfolding, and keeping the recent past at hand for the views that show it. */
import { foldTo, keyframeBefore, placeOf, type Moment } from "../../../model/recording/history.js";
import type { Inspector, InspectorMsg, Trail } from "../../../model/workbench/inspector.js";
import { needsOf, ticksPerFrame, type Run } from "../../../model/workbench/run.js";

export const updateInspector = (inspector: Inspector, msg: InspectorMsg): Inspector => {
  switch (msg.type) {
    case "select":
      return { ...inspector, selection: msg.id };
    case "unfold": {
      const { [msg.path]: _closed, ...others } = inspector.unfolded;
      const unfolded = msg.page === null ? others : { ...others, [msg.path]: msg.page };
      return { ...inspector, unfolded };
    }
  }
};

const PLOT_TICKS = 240;
/** A trail of Worlds is cut to about this much JSON. */
const MOST_WEIGHT = 32_000_000;
/** A trail that would take more frames' work than this to refold starts at the cursor instead. */
const MOST_FRAMES = 50;

/** The trail that ends at the cursor. It reuses what it can of the old one. */
const extendTrail = <A>(
  run: Run,
  cursor: Moment,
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
  if (cursor.tick - moment.tick <= MOST_FRAMES * ticksPerFrame(history))
    for (let tick = first; tick < cursor.tick; tick++) {
      moment = foldTo(simulation, history, moment, tick);
      samples.push(sample(moment.world));
    }
  samples.push(sample(cursor.world));
  return { subject, end: cursor, samples: samples.slice(-length) };
};

/** Brings the trails up to the cursor. While no view shows one, it costs nothing. */
export const followCursor = (
  inspector: Inspector,
  run: Run,
  cursor: Moment,
  isOpen: boolean,
): Inspector => {
  const { selection } = inspector;
  const { inspection } = run.simulation;
  const wanted = Math.max(needsOf(run).past ?? 0, isOpen ? 2 : 0);
  const length = Math.min(wanted, Math.max(2, Math.floor(MOST_WEIGHT / run.history.weight)));
  const past =
    length === 0
      ? null
      : extendTrail(run, cursor, inspector.past, "past", length, (world) => world);
  const plot =
    isOpen && selection !== null && inspection !== undefined
      ? extendTrail(run, cursor, inspector.plot, `body ${selection}`, PLOT_TICKS, (world) =>
          inspection.readings(world, selection),
        )
      : null;
  return past === inspector.past && plot === inspector.plot
    ? inspector
    : { ...inspector, past, plot };
};
