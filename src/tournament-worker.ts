/** A thread of the pool that plays the matches of `tournament`, `grade` and `sweep`. */
import { playJob, type Job } from "./effects/batch/job.js";
import { catalogue } from "./simulations.js";

export default (job: Job): Promise<void> => playJob(catalogue, job);
