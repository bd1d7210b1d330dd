/**
 * Makes a failure as small as it can. fast-check would shrink the counts, but a seed places other
 * bodies for each count, and the failure is lost. This restarts from just before the failure, with
 * the bodies listed where they stood, and takes away what is not needed.
 */
import * as E from "fp-ts/lib/Either.js";
import { ticksOf } from "../../model/recording/lines.js";
import { opening, type Simulation } from "../../model/simulation.js";
import type { Examiner } from "./examiners.js";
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
import { bodiesIn, type Trial, type Values } from "./trial.js";

const SHRINK_WORK = 6_000_000;
/** After a change of scenario the failure may come later. This many body-ticks are added for it. */
const SPARE_WORK = 500;

/** The smallest run found that breaks the same rule, and whether the search for it was cut off. */
export const shrink = async (
  simulation: Simulation,
  examiner: Examiner,
  failure: Trial,
  pinned?: Values,
): Promise<{ readonly smallest: Trial; readonly isCutOff: boolean }> => {
  let best = failure;
  const limit = examiner.work() + SHRINK_WORK;
  const hasTime = (): boolean => examiner.work() < limit;

  const attempt = async (edit: Edit): Promise<boolean> => {
    if (!hasTime()) return false;
    const { fields, seed = best.opening.seed, mostBodies = best.bodies } = edit;
    const first = opening(simulation, { scenario: { ...scenarioIn(best), ...fields }, seed });
    if (E.isLeft(first) || bodiesIn(simulation, first.right) > mostBodies) return false;
    const spare = fields ? Math.floor(SPARE_WORK / (best.bodies + 1)) : 0;
    const steps = [...(edit.entries ?? entriesOf(best.messages)), ticksOf(spare)];
    const trial = await examiner.examine(first.right, steps, best);
    if (trial === null || trial.breach?.rule !== failure.breach?.rule) return false;
    if (!isSmaller(sizeOf(simulation, trial, pinned), sizeOf(simulation, best, pinned)))
      return false;
    best = trial;
    return true;
  };

  // Every seat makes a controller's game dearer, so there the counts come down first.
  const passes = examiner.isDriven
    ? [lowerCounts, restart, dropBodies, tidy]
    : [restart, dropBodies, dropMessages, tidy, lowerCounts];
  const shrinking = { simulation, pinned, best: () => best, hasTime, attempt };
  for (let before: Trial | null = null; before !== best && hasTime();) {
    before = best;
    for (const pass of passes) await pass(shrinking);
  }
  return { smallest: best, isCutOff: !hasTime() };
};
