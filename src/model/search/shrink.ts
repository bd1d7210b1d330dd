/**
 * Makes a failure as small as it can. fast-check would shrink the counts, but a seed places other
 * bodies for each count, and the failure is lost. This restarts from just before the failure, with
 * the bodies listed where they stood, and takes away what is not needed.
 */
import * as E from "fp-ts/lib/Either.js";
import type { Values } from "../fields.js";
import { ticksOf } from "../recording/lines.js";
import { opening, type Simulation } from "../simulation.js";
import type { Examiner } from "./examiner.js";
import {
  dropBodies,
  dropMessages,
  lowerCounts,
  restart,
  scenarioIn,
  tidy,
  type Edit,
} from "./passes.js";
import { entriesOf, isSmaller, sizeOf } from "./size.js";
import { bodiesIn, REACHES_GOAL, type Trial } from "./trial.js";

const SHRINK_WORK = 4_000_000;
/** After a change of scenario the failure may come later. This many body-ticks are added for it. */
const SPARE_WORK = { streamed: 500, driven: 50 };

/** The smallest run found that breaks the same rule, and whether the search for it was cut off. */
export const shrink = async (
  simulation: Simulation,
  examiner: Examiner,
  failure: Trial,
  pinned?: Values,
): Promise<{ readonly smallest: Trial; readonly isCutOff: boolean }> => {
  let best = failure;
  const spareWork = examiner.isDriven ? SPARE_WORK.driven : SPARE_WORK.streamed;
  const limit = examiner.work() + SHRINK_WORK;
  const hasTime = (): boolean => examiner.work() < limit;

  const attempt = async (edit: Edit): Promise<boolean> => {
    if (!hasTime()) return false;
    const { fields, seed = best.opening.seed, mostBodies = best.bodies } = edit;
    const first = opening(simulation, { scenario: { ...scenarioIn(best), ...fields }, seed });
    if (E.isLeft(first) || bodiesIn(simulation, first.right) > mostBodies) return false;
    const spare = fields ? Math.floor(spareWork / (best.bodies + 1)) : 0;
    const steps = [...(edit.entries ?? entriesOf(best.messages)), ticksOf(spare)];
    const trial = await examiner.examine(first.right, steps, best);
    if (trial === null || trial.breach?.rule !== failure.breach?.rule) return false;
    if (!isSmaller(sizeOf(simulation, trial, pinned), sizeOf(simulation, best, pinned)))
      return false;
    best = trial;
    return true;
  };

  // A missed goal takes a whole game to show, from any start, and each seat makes a game dearer.
  const passes =
    failure.breach?.rule === REACHES_GOAL
      ? [lowerCounts, dropBodies, tidy, restart]
      : [restart, dropBodies, ...(examiner.isDriven ? [] : [dropMessages]), tidy, lowerCounts];
  const shrinking = { simulation, pinned, best: () => best, hasTime, attempt };
  for (let before: Trial | null = null; before !== best && hasTime();) {
    before = best;
    for (const pass of passes) await pass(shrinking);
  }
  return { smallest: best, isCutOff: !hasTime() };
};
