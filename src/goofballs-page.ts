import { goofballs } from "./goofballs.js";
import { EMPTY, SKIRMISH } from "./model/goofballs/scenario.js";

/** The goofballs as the app offers them: a newcomer finds a skirmish under way. */
export const goofballsInPage: typeof goofballs = {
  ...goofballs,
  presets: { skirmish: SKIRMISH, empty: EMPTY },
  startsAtOnce: true,
};
