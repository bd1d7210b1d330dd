/** A worker of the page, which scores one seed of a challenge at a time. */
import { scoreSeed, type SeedRequest } from "./effects/browser/score-seed.js";
import { catalogue } from "./simulations.js";

self.onmessage = async ({ data }: MessageEvent<SeedRequest>) =>
  self.postMessage(await scoreSeed(catalogue, data));
