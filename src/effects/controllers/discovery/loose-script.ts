/** Makes a script of the sources that lie loose among one person's files, in whichever language. */
import { lefts, rights } from "fp-ts/lib/Array.js";
import * as E from "fp-ts/lib/Either.js";
import {
  checkEntry,
  chooseEntry,
  choiceNotes,
  type EntryChoice,
} from "../../../model/controllers/discovery/entry.js";
import { namesToRestore } from "../../../model/controllers/discovery/numbered-copies.js";
import { reachFinder } from "../../../model/controllers/discovery/reach.js";
import type { Reader } from "../../../model/controllers/discovery/reader.js";
import { READERS } from "../../../model/controllers/discovery/readers.js";
import { languageOf, LANGUAGES, type LanguageName } from "../../../model/controllers/languages.js";
import * as sources from "../../../model/controllers/sources.js";
import type { Script } from "../../../model/launch.js";
import { refuse, type Result } from "../../../model/problem.js";
import type { TreeFile } from "./file-tree.js";
import { leftOutNotes, readTexts } from "./source-texts.js";

export interface Hints {
  /** The sources that were given out, which a student may have left beside their own. */
  readonly starters: readonly string[];
  /** The entry file, if the user named it. */
  readonly entry?: string;
  /** The other sources are other tasks' controllers, so only those that the entry imports go along. */
  readonly isOneOfMany?: boolean;
  /** The course site renames a second upload of bot.js to bot-1.js. */
  readonly hasNumberedCopies?: boolean;
}

export interface FoundScript extends Pick<EntryChoice, "isEvident" | "isIndex" | "isStarter"> {
  readonly script: Script;
  /** The folder that the script's paths start from, such as "src/". */
  readonly top: string;
  /** What lies beside it in another language, or in a form that cannot be read. */
  readonly otherWork: readonly string[];
  /** What else might have been meant. Each reads on from the submission's name. */
  readonly notes: readonly string[];
}

export const pathsOf = (files: readonly TreeFile[]): string[] => files.map(({ path }) => path);

export const isOwnWork = ({ isEvident, isStarter }: FoundScript): boolean =>
  isEvident && !isStarter;

export const withNotes = (found: FoundScript, notes: readonly string[]): Result<FoundScript> =>
  E.right({ ...found, notes: [...found.notes, ...notes] });

export const unusedNotes = (files: readonly TreeFile[]): string[] =>
  files.length === 0
    ? []
    : [`also holds ${sources.quotedPaths(pathsOf(files))}, which went unused`];

/** The files under the names that their student gave them, and the sources' texts. */
const readSources = async (
  reader: Reader,
  files: readonly TreeFile[],
  { hasNumberedCopies, entry }: Pick<Hints, "hasNumberedCopies" | "entry">,
): Promise<Result<{ files: readonly TreeFile[]; texts: sources.Texts }>> => {
  const texts = await readTexts(files.filter(({ path }) => sources.isSource(path)));
  if (E.isLeft(texts)) return texts;
  if (!hasNumberedCopies) return E.right({ files, texts: texts.right });
  const names = namesToRestore(reader, texts.right, pathsOf(files));
  if (E.isLeft(names)) return names;
  const restored = (path: string): string =>
    path === entry ? path : (names.right.get(path) ?? path);
  return readSources(
    reader,
    files.map((file) => ({ ...file, path: restored(file.path) })),
    {},
  );
};

/** All of one language's sources, and the data and generated types that the entry file leads to. */
const scriptIn = async (
  language: LanguageName,
  all: readonly TreeFile[],
  hints: Hints,
): Promise<Result<FoundScript>> => {
  const reader = READERS[language];
  const usable = all.filter(
    ({ path, isLink }) => sources.isPartIn(language, path) && !(isLink && sources.isSource(path)),
  );
  const read = await readSources(reader, usable, hints);
  if (E.isLeft(read)) return read;
  const { files, texts } = read.right;
  const choice: Result<EntryChoice> =
    hints.entry === undefined
      ? chooseEntry(reader, texts, hints.starters)
      : E.right({
          entry: hints.entry,
          isEvident: true,
          isIndex: true,
          isStarter: false,
          rivals: [],
        });
  if (E.isLeft(choice)) return choice;

  const dataFiles = files.filter(({ path }) => !sources.isSource(path));
  const reached = reachFinder(reader, texts, pathsOf(dataFiles))(choice.right.entry);
  const wanted = dataFiles.filter(({ path }) => reached.has(path));
  const data = await readTexts(wanted);
  if (E.isLeft(data)) return data;

  const whole = Object.entries({ ...texts, ...data.right }).filter(
    ([path]) => reached.has(path) || !(hints.isOneOfMany || sources.isGeneratedTypes(path)),
  );
  const top = sources.sharedFolder(whole.map(([path]) => path));
  const script = {
    entry: choice.right.entry.slice(top.length),
    files: Object.fromEntries(whole.map(([path, text]) => [path.slice(top.length), text])),
  };
  const otherWork = pathsOf(all).filter(
    (path) => sources.isOtherWork(path) && !sources.isInClutter(path),
  );
  const notes = [...choiceNotes(choice.right), ...leftOutNotes(wanted, data.right)];
  return E.as(checkEntry(script), { ...choice.right, script, top, otherWork, notes });
};

/**
 * A script has one language. The student's own controller comes before anything else, and an index
 * before another file, as they do within a language. `code` is the sources among `all`.
 */
export const looseScript = async (
  all: readonly TreeFile[],
  code: readonly TreeFile[],
  hints: Hints,
): Promise<Result<FoundScript>> => {
  if (hints.entry !== undefined) return scriptIn(languageOf(hints.entry), all, hints);
  const languages = LANGUAGES.filter((each) => code.some(({ path }) => languageOf(path) === each));
  const results = await Promise.all(languages.map((each) => scriptIn(each, all, hints)));
  const found = rights(results);
  const own = found.filter(isOwnWork);
  const indexes = own.filter(({ isIndex }) => isIndex);
  if (own.length > 1 && indexes.length !== 1) {
    const entries = own.map(({ top, script }) => top + script.entry);
    return refuse(`${sources.quotedPaths(entries)} could each be the start; keep one`);
  }
  const chosen = [...indexes, ...own, ...found.filter(({ isStarter }) => !isStarter), ...found].at(
    0,
  );
  if (chosen === undefined)
    return refuse(
      lefts(results)
        .map(({ message }) => message)
        .join(", and "),
    );

  const foreign = code.filter(({ path }) => languageOf(path) !== languageOf(chosen.script.entry));
  const isAllStarters = results.every((result) => E.isRight(result) && result.right.isStarter);
  const otherWork = [...chosen.otherWork, ...(isAllStarters ? [] : pathsOf(foreign))];
  return withNotes({ ...chosen, otherWork }, unusedNotes(foreign));
};
