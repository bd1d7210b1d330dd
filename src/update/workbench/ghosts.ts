/** Choosing a ghost, and what becomes of it as the run changes. */
import { firstDifference } from "../../model/difference.js";
import { problemOf } from "../../model/problem.js";
import { firstMoment } from "../../model/recording/history.js";
import { bestOffer, branchOffer } from "../../model/workbench/ghost-offers.js";
import type { GhostRead } from "../../model/workbench/ghost.js";
import type { Msg } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { bestKey, type Run } from "../../model/workbench/run.js";
import { followRun } from "./parts/ghost.js";
import { startScenario } from "./runs.js";

/**
 * Shows a run over the present one, in place of any other ghost. It may belong to another version
 * of the same simulation. Its head must be known. `source` tells it from the chooser's other options.
 */
export const showGhost = (
  model: Model,
  run: Run,
  label: string,
  source = `run ${label}`,
): Model => {
  const { id, title } = model.run.simulation;
  if (run.simulation.id !== id)
    return withNotice(
      model,
      `${label} is a run of ${run.simulation.title}, so it cannot be a ghost in ${title}.`,
      "error",
    );
  const cursor = firstMoment(run.history);
  const fresh = { cursor, paths: null, comparison: null, work: "catchingUp" } as const;
  return { ...model, ghost: { run, label, source, isShown: true, ...fresh } };
};

const showBranch = (model: Model, branch: Run): Model => {
  const [source, label] = branchOffer(branch);
  return showGhost(model, branch, label, source);
};

export const chooseGhost = (model: Model, source: string): Model => {
  const { ghost, run, storage } = model;
  const branch = model.branches.find((each) => branchOffer(each)[0] === source);
  if (branch !== undefined) return showBranch(model, branch);
  const hidden = { ...model, ghost: ghost && { ...ghost, isShown: false, work: null } };
  const [key, offer] = [bestKey(run), bestOffer(model)];
  if (offer?.[0] === source)
    return withCommand(hidden, {
      type: "readBestRun",
      key,
      best: storage.bests[key],
      source,
      label: offer[1],
    });
  return ghost?.source === source ? showGhost(model, ghost.run, ghost.label, source) : hidden;
};

export const showReadGhost = (
  model: Model,
  { run, label, source, bringsMap }: GhostRead,
): Model => {
  const shown = showGhost(model, run, label, source);
  const { simulation, header } = model.run;
  const { seed } = run.header;
  if (shown.ghost?.run !== run || seed === header.seed) return shown;
  if (!bringsMap)
    return withNotice(shown, `The ghost has seed ${seed}, so its map may not be this one.`);
  const moved = startScenario(shown, simulation, run.header);
  return moved.notice === null
    ? withNotice(moved, `This is the ghost's map, seed ${seed}.`)
    : moved;
};

export const withdrawBestOffer = (model: Model, source: string): Model => {
  const bestsWithoutRuns = [...model.storage.bestsWithoutRuns, source];
  return withNotice(
    { ...model, storage: { ...model.storage, bestsWithoutRuns } },
    "The browser has not kept the run that set this best. Your next best will have a ghost.",
  );
};

export const dropFailedGhost = (model: Model, cause: string): Model => {
  const text = `The ghost is gone, since its code failed: ${cause}`;
  return model.ghost === null ? model : withNotice({ ...model, ghost: null }, text, "error");
};

/** Whether the user has started afresh on the map of a recording or a link. */
const racesWatchedRun = (watched: Run, run: Run): boolean =>
  watched.origin === "opened" &&
  run.origin === "live" &&
  run.history.head.tick === 0 &&
  watched.history.head.tick > 0 &&
  firstDifference(firstMoment(run.history).world, firstMoment(watched.history).world) === null;

/** A ghost stays over a restart and new settings, but not a new map or another simulation. */
const afterChangeOfRun = (before: Model, after: Model): Model => {
  const { ghost, run } = after;
  if (ghost === null && racesWatchedRun(before.run, run))
    return showGhost(after, before.run, "The run that you watched");
  if (ghost === null || run.id === before.run.id) return after;
  const seeds = [before.run.header.seed, ghost.run.header.seed];
  const isNewMap = run.origin === "live" && !seeds.includes(run.header.seed);
  if (run.simulation.id !== ghost.run.simulation.id || (isNewMap && ghost === before.ghost))
    return { ...after, ghost: null };
  if (ghost.source !== branchOffer(run)[0]) return after;
  // The user has gone to the branch that was the ghost, so the two change places.
  const left = after.branches.find(({ id }) => id === before.run.id);
  return ghost.isShown && left ? showBranch(after, left) : { ...after, ghost: null };
};

/** Follows each message. Whatever a ghost's code does, the run goes on. */
export const keepGhostLevel = (before: Model, after: Model, cause: Msg["type"]): Model => {
  const model = afterChangeOfRun(before, after);
  const { ghost, run, timeline } = model;
  if (!ghost?.isShown) return model;
  try {
    return { ...model, ghost: followRun(ghost, run, timeline.cursor.tick, cause) };
  } catch (thrown) {
    return dropFailedGhost(model, problemOf(thrown).message);
  }
};
