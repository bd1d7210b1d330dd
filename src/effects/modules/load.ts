/** The one way to name what runs: a built-in simulation, a built-in task, or a module's path. */
import { existsSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { PlayableSource } from "../../model/modules/source.js";
import type { Playable } from "../../model/playable.js";
import type { Result } from "../../model/problem.js";
import { openPlayable } from "./open.js";

export interface LoadedPlayable extends Playable {
  readonly source: PlayableSource;
  /** The paths of the user's files that it was made from, with the module's own first. */
  readonly inputs: readonly string[];
  /** What the user should hear of, though it stops nothing. */
  readonly notes: readonly string[];
}

export const isBuiltIn = (catalogue: Catalogue, given: string): boolean =>
  !given.includes(".") && catalogue.some(({ id }) => id === given.split("/")[0]);

/** A module's path has an ending or a folder, which "arena/maze" only seems to have. */
const namesModule = (catalogue: Catalogue, given: string): boolean =>
  /[.\\]/.test(given) ||
  given.startsWith("/") ||
  (existsSync(given) && !isBuiltIn(catalogue, given));

export interface PlayableReading {
  readonly playable: Result<LoadedPlayable>;
  /** These are known even if it is refused, so that a save which mends it can be seen. */
  readonly inputs: readonly string[];
}

export const readPlayable = async (
  catalogue: Catalogue,
  given: string,
): Promise<PlayableReading> => {
  // The compiler is fetched only for a module.
  const { module: source, inputs } = namesModule(catalogue, given)
    ? await (await import("./compile.js")).compileModule(given, "node")
    : { module: E.right(given), inputs: [] };
  if (E.isLeft(source)) return { playable: source, inputs };
  const opened = await openPlayable(catalogue, source.right);
  const notes =
    typeof source.right === "string"
      ? []
      : (await import("../../model/modules/outer-variables.js")).outerVariableNotes(source.right);
  const withSource = (playable: Playable) => ({ ...playable, source: source.right, inputs, notes });
  return { playable: E.map(withSource)(opened), inputs };
};

/** Only the user names a path, since a module runs with their rights. */
export const loadPlayable = async (
  catalogue: Catalogue,
  given: string,
): Promise<Result<LoadedPlayable>> => (await readPlayable(catalogue, given)).playable;
