/** Canvas stores a second upload of bot.js as bot-1.js, while the imports still say "./bot.js". */
import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../../problem.js";
import { quoted } from "../../words.js";
import { isIndex, quotedPaths, type Texts } from "../sources.js";
import type { Reader } from "./reader.js";
import { isComputed } from "./specifiers.js";

/** Canvas adds "-1". A browser adds " (1)" to a download, which is then uploaded so. */
const COPY_NUMBER = /(-\d+| ?\(\d+\))(?=\.\w+$)/;

/** The names that a file may have had, with its last number gone and then with two gone. */
export const earlierNames = (path: string): string[] => {
  const once = path.replace(COPY_NUMBER, "");
  return once === path ? [] : [once, once.replace(COPY_NUMBER, "")];
};

/**
 * The name to give back to each numbered file: one that an import asks for, or an index's. A file
 * that is imported with its number, such as level-1.json, has always had it.
 */
export const namesToRestore = (
  { importsOf, importFinder }: Reader,
  sources: Texts,
  paths: readonly string[],
): Result<ReadonlyMap<string, string>> => {
  const find = importFinder([...paths, ...paths.flatMap(earlierNames)]);
  const exact = Object.entries(sources)
    .flatMap(([path, text]) => importsOf(path, text))
    .filter((each) => !isComputed(each));
  const imported = new Set(exact.flatMap(find));
  const restored = new Map<string, string>();
  const holders = new Map(paths.map((path) => [path, path]));
  for (const path of paths.filter((each) => !imported.has(each)).sort()) {
    const name = earlierNames(path).find((each) => imported.has(each) || isIndex(each));
    if (name === undefined) continue;
    const holder = holders.get(name);
    if (holder === undefined) {
      holders.set(name, path);
      restored.set(path, name);
    } else if (sources[path] === undefined || sources[path] !== sources[holder])
      return refuse(`${quotedPaths([holder, path])} could each be ${quoted(name)}; keep one`);
  }
  return E.right(restored);
};
