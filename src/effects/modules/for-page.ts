/** Gets a simulation or a task ready to be sent to a page. */
import * as E from "fp-ts/lib/Either.js";
import { atTick } from "../../model/mistake.js";
import type { PlayableSource } from "../../model/modules/source.js";
import { openingFor } from "../../model/playable.js";
import { problemOf, type Result } from "../../model/problem.js";
import { compileModule } from "./compile.js";
import type { LoadedPlayable } from "./load.js";
import { tryDrawing } from "./try-drawing.js";

/** A module that cannot even draw its first World is refused here, and not in the browser. */
const tryFirstPicture = (playable: LoadedPlayable): Result<unknown> =>
  E.flatMap(
    E.tryCatch(
      () => openingFor(playable),
      (thrown) => problemOf(atTick(0, thrown)),
    ),
    (start) => (E.isRight(start) ? tryDrawing(playable, start.right.world, 0) : E.right(null)),
  );

export const sourceForPage = async (playable: LoadedPlayable): Promise<Result<PlayableSource>> => {
  if (typeof playable.source === "string") return E.right(playable.source);
  const tried = tryFirstPicture(playable);
  return E.isLeft(tried) ? tried : (await compileModule(playable.inputs[0], "page")).module;
};
