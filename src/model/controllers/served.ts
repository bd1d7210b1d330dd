import * as c from "../codec.js";
import { MAX_ENTITIES } from "../limits.js";
import { Seed } from "../random.js";

/** What a page posts to `./controllers`. It makes up an `id` for each instance that it opens. */
export const ServedRequest = c.union(
  c.struct(
    { type: c.choice("ask"), id: c.string, observation: c.json },
    { open: c.struct({ name: c.string, seed: Seed, seat: c.integer(0, MAX_ENTITIES) }) },
  ),
  c.struct({ type: c.choice("close"), id: c.string }),
);
export type ServedRequest = c.TypeOf<typeof ServedRequest>;
