import type { Learning } from "../../model/learning.js";
import type { Observation } from "../../model/lander/seat.js";
import type { Action } from "../../model/lander/world.js";

/** How each role looks to a learner. */
export const learning: Readonly<Record<string, Learning<Observation, Action> | undefined>> = {};
