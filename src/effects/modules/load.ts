/** The one way to name what runs: a built-in simulation, a built-in task, or a module's path. */
import { existsSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import type { CompiledModule } from "../../model/modules/compiled.js";
import { playableOf, type Playable } from "../../model/playable.js";
import { refuse, type Result } from "../../model/problem.js";
import { unknownName } from "../../model/words.js";

/** A built-in's name, or a module's code. It is plain data, so a worker can be sent it. */
export type PlayableSource = string | CompiledModule;

export interface LoadedPlayable extends Playable {
  readonly source: PlayableSource;
  /** The paths of the user's files that it was made from. */
  readonly inputs: readonly string[];
}

/** "arena/maze" is a task even if there is a folder called arena. A module's path has an ending. */
export const namesModule = (catalogue: Catalogue, given: string): boolean =>
  /[.\\]/.test(given) ||
  (!catalogue.some(({ id }) => given.split("/")[0] === id) &&
    given.includes("/") &&
    existsSync(given));

const loadBuiltIn = async (catalogue: Catalogue, name: string): Promise<Result<Playable>> => {
  const [id] = name.split("/");
  const simulation = await loadById(catalogue, id);
  if (E.isLeft(simulation) || id === name) return E.map(playableOf)(simulation);
  const tasks = (await catalogue.find((entry) => entry.id === id)?.loadTasks?.()) ?? [];
  const task = tasks.find((each) => each.id === name);
  const ids = tasks.map((each) => each.id);
  return task ? E.right(playableOf(task)) : refuse(unknownName("task", name, ids));
};

export const openPlayable = async (
  catalogue: Catalogue,
  source: PlayableSource,
): Promise<Result<Playable>> => {
  if (typeof source === "string") return loadBuiltIn(catalogue, source);
  const [{ importCompiled }, { playableIn }] = await Promise.all([
    import("./import.js"),
    import("../../model/modules/exports.js"),
  ]);
  const imported = await importCompiled(source);
  return E.isLeft(imported) ? imported : playableIn(catalogue, source, imported.right);
};

/** Only the user names a path. The compiler is fetched only for one. */
export const loadPlayable = async (
  catalogue: Catalogue,
  given: string,
): Promise<Result<LoadedPlayable>> => {
  const { module: source, inputs } = namesModule(catalogue, given)
    ? await (await import("./compile.js")).compileModule(given, "node")
    : { module: E.right(given), inputs: [] };
  if (E.isLeft(source)) return source;
  return E.map((playable: Playable) => ({ ...playable, source: source.right, inputs }))(
    await openPlayable(catalogue, source.right),
  );
};
