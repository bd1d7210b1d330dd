/** `tickfold check` for a task: plays its seeds, and looks for a fault or a broken rule. */
import { faultInWords } from "../../model/answer.js";
import { meanOf } from "../../model/assignment/points.js";
import { DEFAULT_SEEDS, seedCount } from "../../model/batch/seeds.js";
import type { Message } from "../../model/message.js";
import type { Playable } from "../../model/playable.js";
import { judgeOf, NEVER_FAULTS, type Breach } from "../../model/search/trial.js";
import type { Invariants, Opening, StartOptions } from "../../model/simulation.js";
import { SOLVED } from "../../model/task-progress.js";
import { counted, grouped, rounded } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import type { ControllerFlags } from "../controllers/flags.js";
import { lineUp } from "../controllers/line-up.js";
import { startInNode } from "../controllers/start-in-node.js";
import { playMatch } from "../seats/match.js";
import { labelled } from "../testing/findings.js";

/** The seeds that the page scores a challenge on. */
const USUAL_RUNS = seedCount(DEFAULT_SEEDS);

export interface TaskFindings {
  readonly report: readonly string[];
  /** The run up to what went wrong, if anything did. */
  readonly failure: { readonly opening: Opening; readonly messages: readonly Message[] } | null;
}

const faultBreach = (message: Message): Breach | null =>
  message.type === "fault" ? { rule: NEVER_FAULTS, detail: faultInWords(message) } : null;

/** A task chooses its own scenario for each seed, so there is nothing to vary or to shrink. */
export const checkTask = async (
  playable: Playable,
  { scenario, seed: first = 1 }: StartOptions,
  rules: Invariants<unknown>,
  flags: ControllerFlags & { readonly runs?: number },
): Promise<TaskFindings> => {
  const judge = judgeOf(rules);
  const scores: number[] = [];
  for (let seed = first; scores.length < (flags.runs ?? USUAL_RUNS); seed++) {
    const { opening, seating } = orRefuse(await lineUp(playable, { scenario, seed }, flags));
    const messages: Message[] = [];
    let previous = opening.world;
    let found: (Breach & { readonly tick: number }) | undefined;
    const { task } = await playMatch({
      ...playable,
      opening,
      seating,
      start: startInNode,
      listen: (message, world, tick) => {
        if (found !== undefined) return;
        messages.push(message);
        const breach = faultBreach(message) ?? judge(world, previous, message);
        [previous, found] = [world, breach === null ? undefined : { ...breach, tick }];
      },
    });
    if (found !== undefined) {
      const where = `on seed ${seed}, at tick ${grouped(found.tick)}`;
      const report = [
        ...labelled("FAILED", [found.rule].concat(found.detail ?? [])),
        ...labelled("found", [where]),
      ];
      return { report, failure: { opening, messages } };
    }
    scores.push(task?.score ?? 0);
  }
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const mean = meanOf(scores);
  const worst = `the lowest is ${rounded(lowest, 2)}, on seed ${first + scores.indexOf(lowest)}`;
  const report = [
    ...labelled("no fault", [`in ${counted(scores.length, "run")} of ${playable.task?.id}`]),
    ...labelled("score", [
      `${rounded(mean, 2)} on average; ${worst}`,
      mean >= SOLVED ? "That solves it." : `It takes ${SOLVED} to solve it.`,
    ]),
  ];
  return { report, failure: null };
};
