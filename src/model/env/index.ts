export { makeEnv } from "./env.js";
export type { Env, EnvOptions, EnvStart, EnvStep } from "./env.js";
export type { EnvState } from "./episode.js";
export type { ContinuousActions } from "../learning.js";
