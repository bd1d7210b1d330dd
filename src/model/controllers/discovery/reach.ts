/** Which files a source leads to, as far as the texts show. */
import type { Texts } from "../sources.js";
import type { Reader } from "./reader.js";

/** Gives a file and all that it imports, directly or not, among the sources and `dataPaths`. */
export const reachFinder = (
  { importsOf, importFinder }: Reader,
  sources: Texts,
  dataPaths: readonly string[] = [],
): ((start: string) => ReadonlySet<string>) => {
  const find = importFinder([...Object.keys(sources), ...dataPaths]);
  const imported = new Map(
    Object.entries(sources).map(([path, text]) => [
      path,
      new Set(importsOf(path, text).flatMap(find)),
    ]),
  );
  return (start) => {
    const reached = new Set([start]);
    for (const path of reached) for (const next of imported.get(path) ?? []) reached.add(next);
    return reached;
  };
};
