/** Every limit on input that is not one simulation's own. docs/limits.md lists them for users. */
const MB = 1024 * 1024;

export const MAX_ENTITIES = 100_000;
export const MAX_TICKS = 100_000_000;
export const MAX_SEED = 0xffff_ffff;
export const MAX_JSON_DEPTH = 64;
export const MAX_SCRIPT_SEATS = 32;

/** For files that are read whole: scenarios, message lists and a simulation's own. */
export const MAX_FILE_BYTES = 32 * MB;
/** A keyframe of the largest World fits with room to spare. */
export const MAX_LINE_LENGTH = 64 * MB;
/** `replay` and `verify` stream a recording, so they open one of any size. */
export const MAX_PAGE_RECORDING_BYTES = 256 * MB;

/** Real recordings pack under 150 to 1. One that is past this size and packs tighter is a bomb. */
export const GZIP_BOMB = { after: 4 * MB, ratio: 300 };
/** Bounds the folding that a few bytes can ask for. Our own keyframes are far closer. */
export const MAX_TICKS_UNSTORED = 1_000_000;

/** A headless run that is given no length stops here if it has not ended. */
export const DEFAULT_TICK_CAP = 36_000;

export const megabytes = (bytes: number): string =>
  bytes >= 1024 * MB ? `${bytes / (1024 * MB)} GB` : `${bytes / MB} MB`;

/** Longer links get cut by mail and chat programs. */
export const MAX_LINK_LENGTH = 16_000;
export const MAX_LINK_BYTES = 4 * MB;
/** A link holds no keyframes, so opening it folds every tick. */
export const MAX_LINK_TICKS = 1_000_000;
