/** Which of a submission's sources is its entry file: the one that the controller starts from. */
import * as E from "fp-ts/lib/Either.js";
import type { Script } from "../../launch.js";
import { refuse, type Result } from "../../problem.js";
import { quoted } from "../../words.js";
import { languageOf } from "../languages.js";
import { INDEX_NAMES, isIndex, quotedPaths, sharedFolder, stemOf, type Texts } from "../sources.js";
import { reachFinder } from "./reach.js";
import type { Reader } from "./reader.js";
import { READERS } from "./readers.js";

export interface EntryChoice {
  readonly entry: string;
  /** Whether it looks like a controller, and was not chosen only for lack of another file. */
  readonly isEvident: boolean;
  /** It is the index at the top. */
  readonly isIndex: boolean;
  /** It is the starter, as it was given out. */
  readonly isStarter: boolean;
  /** The other files that might have been meant. Whoever grades must be told of them. */
  readonly rivals: readonly string[];
}

export const isBuilt = (path: string): boolean => /(^|\/)(dist|build|out)\//.test(path);

/** A file's folder and extension. Two files with one text are copies only if these match too. */
const withoutStem = (path: string): string => path.replace(/[^/]*(?=\.\w+$)/, "");

/** The first of the lists that has anything in it. */
const firstFilled = (...lists: readonly (readonly string[])[]): readonly string[] =>
  lists.find((list) => list.length > 0) ?? [];

/** The questions that the choice asks about a file. Each source is read once for all of them. */
const survey = (reader: Reader, sources: Texts, starters: readonly string[]) => {
  const { exportsOf, essenceOf } = reader;
  const reachOf = reachFinder(reader, sources);
  const essences = starters.map(essenceOf);
  const facts = Object.fromEntries(
    Object.entries(sources).map(([path, text]) => [
      path,
      { ...exportsOf(text), reach: reachOf(path), isStarter: essences.includes(essenceOf(text)) },
    ]),
  );
  const exportsAct = (path: string): boolean =>
    facts[path].hasAct ||
    (facts[path].hasUnknownValue && [...facts[path].reach].some((each) => facts[each].mentionsAct));
  return {
    exportsAct,
    mayAct: (path: string): boolean =>
      exportsAct(path) || facts[path].hasStandIn || facts[path].declaresAct,
    mayExport: (path: string): boolean => facts[path].hasAny || exportsAct(path),
    declaresAct: (path: string): boolean => facts[path].declaresAct,
    exportsValue: (path: string): boolean => facts[path].hasUnknownValue,
    isStarter: (path: string): boolean => facts[path].isStarter,
    imports: (from: string, path: string): boolean => facts[from].reach.has(path),
  };
};

/**
 * The index at the top, or else the one file that exports `act` and is no other's helper. An
 * untouched starter gives way to the student's own file, and so does an index that exports nothing.
 */
export const chooseEntry = (
  reader: Reader,
  sources: Texts,
  starters: readonly string[],
): Result<EntryChoice> => {
  const { exportsAct, mayAct, mayExport, declaresAct, exportsValue, isStarter, imports } = survey(
    reader,
    sources,
    starters,
  );
  const paths = Object.keys(sources).sort();
  const programs = paths.filter((path) => !reader.isTooling(path, sources[path]));
  const written = programs.filter((path) => !isBuilt(path));
  const possible = firstFilled(written.filter(mayAct), programs.filter(mayAct));
  const own = firstFilled(
    possible.filter((path) => !isStarter(path)),
    possible,
  );

  const top = sharedFolder(written);
  const indexes = written.filter((path) => isIndex(path.slice(top.length)));
  const isPassedOver = (index: string): boolean =>
    isStarter(index)
      ? !own.includes(index)
      : !mayExport(index) && !declaresAct(index) && own.some(exportsAct);
  const outermost = (among: readonly string[]): readonly string[] =>
    among.filter((path) => !among.some((other) => imports(other, path) && !imports(path, other)));
  const candidates = firstFilled(
    ...INDEX_NAMES.map((name) =>
      indexes.filter((index) => stemOf(index.slice(top.length)) === name && !isPassedOver(index)),
    ),
    outermost(own.filter(exportsAct)),
    outermost([...new Set([...own, ...written.filter(exportsValue)])]),
    ...[written, paths].filter(({ length }) => length === 1),
  );
  if (candidates.length === 0) return refuse(`none of ${quotedPaths(paths)} ${reader.entryRule}`);

  const [entry] = candidates;
  const isCopy = (path: string): boolean =>
    sources[path] === sources[entry] && withoutStem(path) === withoutStem(entry);
  if (!candidates.every(isCopy))
    return refuse(`${quotedPaths(candidates)} could each be the start; keep one`);
  const isHelper = (path: string): boolean =>
    imports(entry, path) && (indexes.includes(entry) || !exportsAct(path));
  return E.right({
    entry,
    isEvident: exportsAct(entry) || (indexes.includes(entry) && mayExport(entry)),
    isIndex: indexes.includes(entry),
    isStarter: isStarter(entry),
    rivals: [...new Set([...indexes, ...possible])].filter(
      (path) => !isCopy(path) && !isHelper(path),
    ),
  });
};

/** Refuses a script whose entry file is sure to be no controller. */
export const checkEntry = ({ entry, files }: Script): Result<void> => {
  const why = READERS[languageOf(entry)].whyNoController?.(files[entry]);
  return why === undefined ? E.right(undefined) : refuse(`${quoted(entry)} ${why}`);
};

/** What whoever runs a controller must know of the choice, if anything. */
export const choiceNotes = ({ entry, rivals }: EntryChoice): string[] =>
  rivals.length === 0
    ? []
    : [`starts from ${quoted(entry)}, though it also holds ${quotedPaths(rivals)}`];
