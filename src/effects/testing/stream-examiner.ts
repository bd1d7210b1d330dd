import type { Simulation } from "../../model/simulation.js";
import { FEWEST_TICKS, RUN_WORK, workOf, type Examiner } from "../../model/search/examiner.js";
import { playTrial } from "./play-trial.js";
import { bodiesIn, type Judge } from "../../model/search/trial.js";

/** Sends a run its steps. */
export const streamExaminer = (simulation: Simulation, judge: Judge): Examiner => {
  let work = 0;
  return {
    isDriven: false,
    work: () => work,
    examine: async (opening, steps) => {
      const mostTicks = Math.max(FEWEST_TICKS, RUN_WORK.streamed / bodiesIn(simulation, opening));
      const trial = await playTrial(simulation, opening, steps, judge, { mostTicks });
      work += workOf(trial);
      return trial;
    },
  };
};
