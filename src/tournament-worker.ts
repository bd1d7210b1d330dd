/** A thread of `tickfold tournament`'s pool. */
import { playMatch, type Job } from "./effects/tournament/match.js";
import { catalogue } from "./simulations.js";

export default (job: Job): Promise<void> => playMatch(catalogue, job);
