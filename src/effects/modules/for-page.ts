/** Gets a simulation or a task ready to be sent to a page. */
import * as E from "fp-ts/lib/Either.js";
import { atTick } from "../../model/mistake.js";
import type { PlayableSource } from "../../model/modules/source.js";
import { openingFor } from "../../model/playable.js";
import { problemOf, type Result } from "../../model/problem.js";
import { picture } from "../../view/picture.js";
import { compileModule } from "./compile.js";
import type { LoadedPlayable } from "./load.js";

/** A module that cannot even draw its first World is refused here, and not in the browser. */
const tryFirstPicture = (playable: LoadedPlayable): Result<unknown> =>
  E.tryCatch(
    () => {
      const start = openingFor(playable);
      return E.isRight(start) && picture(playable.simulation, start.right.world);
    },
    (thrown) => problemOf(atTick(0, thrown)),
  );

export const sourceForPage = async (playable: LoadedPlayable): Promise<Result<PlayableSource>> => {
  if (typeof playable.source === "string") return E.right(playable.source);
  const tried = tryFirstPicture(playable);
  return E.isLeft(tried) ? tried : (await compileModule(playable.inputs[0], "page")).module;
};
