import type { Learning } from "../../model/learning.js";

/** How each role looks to a learner. */
export const learning: Readonly<Record<string, Learning | undefined>> = {};
