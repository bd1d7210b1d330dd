/** Keeping a ghost level with the cursor. Each call does a bounded amount of work. */
import { firstMoment, foldTo, type Moment } from "../../../model/recording/history.js";
import {
  ghostTickFor,
  MOST_PATHS,
  pathTicks,
  type Ghost,
  type Paths,
} from "../../../model/workbench/ghost.js";
import type { Msg } from "../../../model/workbench/messages.js";
import { ticksPerFrame, type Run } from "../../../model/workbench/run.js";
import { compareOn, comparisonFor, hasMoreToCompare, withEndings } from "./comparison.js";

const MOST_SAMPLES_A_SECOND = 30;

const foldTowards = (
  { simulation, history }: Run,
  from: Moment,
  tick: number,
  most: number,
): Moment =>
  tick >= history.head.tick ? history.head : foldTo(simulation, history, from, tick, most);

const pathsEnd = (ghost: Ghost, tick: number): number =>
  ghostTickFor(ghost, tick + pathTicks(ghost.run.simulation));

/** Samples on towards the end of the stretch round a tick, from what is known of it already. */
const extendPaths = (ghost: Ghost, tick: number, most: number): Paths | null => {
  const { run, paths: old } = ghost;
  const { inspection, tickRate } = run.simulation;
  if (inspection === undefined) return null;
  const reach = pathTicks(run.simulation);
  // The stretch starts at a multiple of its reach, so that stepping back seldom starts it afresh.
  const from = Math.max(0, Math.floor(tick / reach) - 1) * reach;
  const kept =
    old !== null && old.from <= from && (old.from === from || old.end.tick >= from) ? old : null;
  const last = pathsEnd(ghost, tick);
  if (kept !== null && kept.end.tick >= last) return kept;

  const stride = Math.ceil(tickRate / MOST_SAMPLES_A_SECOND);
  const samples = kept?.samples.filter((sample) => sample.tick >= from) ?? [];
  let end = kept?.end ?? firstMoment(run.history);
  if (samples.length === 0 && end.tick < from) end = foldTowards(run, end, from, most);
  const sample = (): void => {
    samples.push({ tick: end.tick, bodies: inspection.bodies(end.world).slice(0, MOST_PATHS) });
  };
  if (end.tick < from) return { from, end, samples };
  if (samples.length === 0) sample();
  for (const limit = Math.min(last, end.tick + most); end.tick < limit;) {
    end = foldTowards(run, end, end.tick + 1, 1);
    if (end.tick % stride === 0 || end === run.history.head) sample();
  }
  return { from, end, samples };
};

/** Background work is done only in a frame. At other times, the ghost merely keeps up. */
export const followRun = (ghost: Ghost, run: Run, shownTick: number, cause: Msg["type"]): Ghost => {
  const tick = ghostTickFor(ghost, shownTick);
  const most = ticksPerFrame(ghost.run.history);
  const isFrame = cause === "frame";
  // A frame may hold thousands of played messages, so each gets little of its time.
  const cursor = foldTowards(ghost.run, ghost.cursor, tick, cause === "played" ? 2 : most);
  const paths = isFrame ? extendPaths(ghost, tick, Math.ceil(most / 2)) : ghost.paths;
  const known = comparisonFor(run, ghost.run, ghost.comparison);
  const further =
    isFrame && hasMoreToCompare(run, ghost.run, known) ? compareOn(run, ghost.run, known) : known;
  const comparison = withEndings(run, ghost.run, further);

  const { simulation } = ghost.run;
  const hasPaths =
    simulation.inspection === undefined ||
    (paths !== null &&
      paths.from <= Math.max(0, tick - pathTicks(simulation)) &&
      paths.end.tick >= pathsEnd(ghost, tick));
  const comparing = hasMoreToCompare(run, ghost.run, comparison) ? "comparing" : null;
  const work = cursor.tick === tick && hasPaths ? comparing : "catchingUp";
  return { ...ghost, cursor, paths, comparison, work };
};
