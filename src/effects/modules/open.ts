/** Makes a simulation or a task of its source, in Node, a page or a worker. */
import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import type { PlayableSource } from "../../model/modules/source.js";
import { playableOf, type Playable } from "../../model/playable.js";
import { refuse, type Result } from "../../model/problem.js";
import { unknownName } from "../../model/words.js";

const loadBuiltIn = async (catalogue: Catalogue, name: string): Promise<Result<Playable>> => {
  const [id] = name.split("/");
  const simulation = await loadById(catalogue, id);
  if (E.isLeft(simulation)) {
    const all = await Promise.all(catalogue.map(async ({ loadTasks }) => loadTasks?.() ?? []));
    const meant = all.flat().find((task) => task.id.endsWith(`/${name}`));
    return meant ? refuse(`unknown simulation "${name}"; did you mean "${meant.id}"?`) : simulation;
  }
  if (id === name) return E.map(playableOf)(simulation);
  const tasks = (await catalogue.find((entry) => entry.id === id)?.loadTasks?.()) ?? [];
  const task = tasks.find((each) => each.id === name);
  const ids = tasks.map((each) => each.id);
  return task ? E.right(playableOf(task)) : refuse(unknownName("task", name, ids));
};

/** In a browser, `site` is the address that modules are served beside. */
export const openPlayable = async (
  catalogue: Catalogue,
  source: PlayableSource,
  site?: string,
): Promise<Result<Playable>> => {
  if (typeof source === "string") return loadBuiltIn(catalogue, source);
  const [{ importCompiled }, { playableIn }] = await Promise.all([
    import("./import.js"),
    import("../../model/modules/exports.js"),
  ]);
  const imported = await importCompiled(source, site);
  return E.isLeft(imported) ? imported : playableIn(catalogue, source, imported.right);
};
