import * as E from "fp-ts/lib/Either.js";
import { atTick } from "../../model/mistake.js";
import type { Playable } from "../../model/playable.js";
import { problemOf, type Result } from "../../model/problem.js";
import { picture } from "../../view/picture.js";

/** Shows up a mistake in a user's view, where there is no page to do so. */
export const tryDrawing = (
  { simulation }: Playable,
  world: unknown,
  tick: number,
): Result<string> =>
  E.tryCatch(
    () => picture(simulation, world),
    (thrown) => problemOf(atTick(tick, thrown)),
  );
