/** Finding the first tick at which a run and its ghost differ. */
import { firstDifference } from "../../../model/difference.js";
import { throughJson } from "../../../model/json-data.js";
import { firstMoment, foldTo } from "../../../model/recording/history.js";
import { plainContext, type Comparison } from "../../../model/workbench/ghost.js";
import { isFinished, ticksPerFrame, type Run } from "../../../model/workbench/run.js";

/** About what comparing a tick costs, in ticks folded. */
const COST = { worlds: 10, scenes: 50 };

/** A World that came from a file has 0 where a folded one may have -0. */
const isSameValue = (a: unknown, b: unknown): boolean =>
  firstDifference(a, b) === null || firstDifference(throughJson(a), throughJson(b)) === null;

/** Who is playing makes no difference, so no names are drawn. */
const sceneAsText = (run: Run, world: unknown): string => {
  const camera = { visible: run.simulation.bounds(world), scale: 1 };
  return JSON.stringify(run.simulation.view(world, plainContext(run, world, camera)));
};

/** The search so far, or a new one if that was for another run. */
export const comparisonFor = (run: Run, ghost: Run, old: Comparison | null): Comparison =>
  old?.runId === run.id && old.simulation === run.simulation
    ? old
    : {
        runId: run.id,
        simulation: run.simulation,
        isByScene: !isSameValue(run.header.scenario, ghost.header.scenario),
        nextTick: 0,
        ours: firstMoment(run.history),
        theirs: firstMoment(ghost.history),
        differsAt: null,
      };

const lastSharedTick = (run: Run, ghost: Run): number =>
  Math.min(run.history.head.tick, ghost.history.head.tick);

export const hasMoreToCompare = (run: Run, ghost: Run, comparison: Comparison): boolean =>
  comparison.differsAt === null && comparison.nextTick <= lastSharedTick(run, ghost);

/** Whether one has an outcome at the last tick that they share, and the other has not that one. */
const endsOtherwise = (run: Run, ghost: Run): boolean => {
  const [ours, theirs] = [run, ghost].map((each) => {
    const { tick, world } = each.history.head;
    return tick === lastSharedTick(run, ghost) && each.simulation.outcome(world)?.result;
  });
  const isSettled = run.history.head.tick > ghost.history.head.tick || isFinished(run);
  return isSettled && (ours || null) !== (theirs || null);
};

/** Compares one frame's worth of ticks. */
export const compareOn = (run: Run, ghost: Run, comparison: Comparison): Comparison => {
  const { isByScene } = comparison;
  let { nextTick, ours, theirs } = comparison;
  const most = Math.min(ticksPerFrame(run.history), ticksPerFrame(ghost.history));
  const last = lastSharedTick(run, ghost);
  const end = Math.min(last, nextTick + Math.floor(most / (isByScene ? COST.scenes : COST.worlds)));
  for (; nextTick <= end; nextTick++) {
    ours = foldTo(run.simulation, run.history, ours, nextTick);
    theirs = foldTo(ghost.simulation, ghost.history, theirs, nextTick);
    const isAlike = isByScene
      ? sceneAsText(run, ours.world) === sceneAsText(ghost, theirs.world)
      : isSameValue(ours.world, theirs.world);
    if (!isAlike) return { ...comparison, differsAt: nextTick };
  }
  return { ...comparison, nextTick, ours, theirs };
};

/** An input can end a run after its last tick has been compared. */
export const withEndings = (run: Run, ghost: Run, comparison: Comparison): Comparison =>
  comparison.differsAt === null &&
  !hasMoreToCompare(run, ghost, comparison) &&
  endsOtherwise(run, ghost)
    ? { ...comparison, differsAt: lastSharedTick(run, ghost) }
    : comparison;
