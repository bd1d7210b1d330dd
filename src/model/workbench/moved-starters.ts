/**
 * Play needs no starter, so the app's build leaves a short name in the place of each one's text,
 * and lists the texts here by those names. In every other build, this is empty.
 */
export const MOVED_STARTERS: ReadonlyMap<string, string> = new Map();
