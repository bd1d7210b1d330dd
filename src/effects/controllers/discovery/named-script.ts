/** Finds the controller that an assignment asks for by name, among all that one person handed in. */
import * as E from "fp-ts/lib/Either.js";
import { isBuilt } from "../../../model/controllers/discovery/entry.js";
import { answersTo, FITS } from "../../../model/controllers/discovery/file-names.js";
import { READERS } from "../../../model/controllers/discovery/readers.js";
import { languageOf } from "../../../model/controllers/languages.js";
import * as sources from "../../../model/controllers/sources.js";
import { refuse, type Result } from "../../../model/problem.js";
import { quoted } from "../../../model/words.js";
import type { TreeFile } from "./file-tree.js";
import { findScript } from "./find-script.js";
import { looseScript, pathsOf, withNotes, type FoundScript, type Hints } from "./loose-script.js";
import type { Bundle, Unpacked } from "./unpacked.js";

export interface NameHints extends Hints {
  readonly name: string;
  /** All that the assignment asks for, so that no file is taken for two. */
  readonly names: readonly string[];
}

interface Candidate {
  readonly bundle: Bundle;
  readonly file: TreeFile;
  /** As its student saved it. */
  readonly path: string;
  readonly text: Result<string>;
  readonly isStarter: boolean;
  readonly isPartial: boolean;
  /** The lowest is the likeliest. An earlier place counts for more than all the later ones. */
  readonly rank: readonly number[];
}

const shownPath = ({ bundle, file }: Candidate): string => [...bundle.zips, file.path].join("/");

const byRank = (a: Candidate, b: Candidate): number =>
  a.rank.map((value, at) => value - b.rank[at]).find((gap) => gap !== 0) ?? 0;

const candidateOf = (bundle: Bundle, file: TreeFile, hints: NameHints): Candidate[] => {
  const { name, names, starters, hasNumberedCopies } = hints;
  const isRenamed = hasNumberedCopies && answersTo(names, file.path)?.fit === "numbered";
  const path = isRenamed ? file.path.replace(/-\d+(?=\.\w+$)/, "") : file.path;
  const [answer, text] = [answersTo(names, path), bundle.texts.get(file.path)];
  if (answer?.name !== name || text === undefined) return [];
  const { essenceOf, exportsOf, isTooling } = READERS[languageOf(path)];
  const source = E.getOrElse(() => "")(text);
  const isPartial = answer.fit === "partial";
  if (isPartial && (!exportsOf(source).hasAct || isTooling(path, source))) return [];
  const isStarter = starters.map(essenceOf).includes(essenceOf(source));
  const depth = bundle.zips.length + path.split("/").length;
  const rank = [Number(isStarter), Number(isBuilt(path)), FITS.indexOf(answer.fit), depth];
  return [{ bundle, file, path, text, isStarter, isPartial, rank }];
};

/** The file with all that it imports. A numbered helper that is in doubt keeps its number. */
const scriptFrom = async (chosen: Candidate, hints: Hints): Promise<Result<FoundScript>> => {
  const { bundle, file, path: entry, text, isStarter } = chosen;
  if (E.isLeft(text)) return text;
  const others = bundle.files.filter(
    ({ path }) => path !== file.path && path !== entry && E.isRight(bundle.texts.get(path) ?? text),
  );
  const files = [{ ...file, path: entry }, ...others];
  const alone = { ...hints, entry, isOneOfMany: true };
  const restored = await looseScript(files, [], alone);
  const found = E.isRight(restored)
    ? restored
    : E.flatMap(await looseScript(files, [], { ...alone, hasNumberedCopies: false }), (script) =>
        withNotes(script, [`has files in doubt: ${restored.left.message}`]),
      );
  return E.map((script: FoundScript) => ({ ...script, isStarter, otherWork: [] }))(found);
};

const scriptAmong = async (
  [best, ...rest]: readonly Candidate[],
  hints: NameHints,
): Promise<Result<FoundScript>> => {
  const isCopy = ({ text }: Candidate): boolean => E.toUnion(text) === E.toUnion(best.text);
  const rivals = rest.filter((each) => !isCopy(each) && !each.isStarter);
  const tied = rivals.filter((each) => byRank(each, best) === 0);
  if (tied.length > 0)
    return refuse(
      `${sources.quotedPaths([best, ...tied].map(shownPath))} could each be ${hints.name}; keep one`,
    );
  const besides =
    rivals.length > 0 ? `, and not ${sources.quotedPaths(rivals.map(shownPath))}` : "";
  const note = `has ${quoted(shownPath(best))} graded as ${hints.name}${besides}`;
  return E.flatMap(await scriptFrom(best, hints), (found) =>
    withNotes(found, best.isPartial || besides ? [note] : []),
  );
};

/** The files of the first folder or zip that has the name, as in avoid/main.py. */
const filesUnderName = ({ bundles }: Unpacked, { name, names }: NameHints): TreeFile[] => {
  const hasName = (part: string): boolean => {
    const answer = answersTo(names, part);
    return answer?.name === name && answer.fit !== "partial";
  };
  const inside = bundles.map(({ zips, files }) =>
    files.filter(({ path }) => [...zips, ...path.split("/").slice(0, -1)].some(hasName)),
  );
  // A student may well call the zip of all their work after its first task.
  const isOthers = ({ path }: TreeFile): boolean => (answersTo(names, path)?.name ?? name) !== name;
  return (inside.find((files) => files.some(({ path }) => sources.isSource(path))) ?? []).filter(
    (file) => !isOthers(file),
  );
};

const whyMissing = ({ bundles, problems }: Unpacked, { name, names }: NameHints): string => {
  const paths = bundles.flatMap(({ files }) => pathsOf(files));
  const near = paths.filter(
    (path) => answersTo(names, path)?.name === name && !sources.isZip(path),
  );
  const advice = sources.adviceFor(near);
  const unnamed = paths.filter((path) => sources.isSource(path) && !answersTo(names, path));
  const why =
    problems.at(0) ??
    (advice && `for ${quoted(near[0])}, ${advice}`) ??
    (unnamed.length > 0 ? `no task asks for ${sources.quotedPaths(unnamed)}` : undefined);
  if (why === undefined && !paths.some(sources.isSource)) return sources.whyNoSource(paths);
  return `no ${name}.py, ${name}.js or ${name}.ts${why === undefined ? "" : `; ${why}`}`;
};

/**
 * The file of that name, or else a folder or a zip of that name. Where the assignment asks for only
 * one file, the submission's one controller will do under any name.
 */
export const findNamedScript = async (
  unpacked: Unpacked,
  hints: NameHints,
): Promise<Result<FoundScript>> => {
  const { name, names } = hints;
  const candidates = unpacked.bundles
    .flatMap((bundle) => bundle.files.flatMap((file) => candidateOf(bundle, file, hints)))
    .sort(byRank);
  if (candidates.length > 0) return scriptAmong(candidates, hints);
  const inFolder = filesUnderName(unpacked, hints);
  if (inFolder.length > 0) return findScript(inFolder, hints);
  const only = names.length === 1 ? await findScript(unpacked.bundles[0].files, hints) : null;
  return only !== null && E.isRight(only) && only.right.isEvident
    ? withNotes(only.right, [`has ${quoted(only.right.script.entry)} graded as ${name}`])
    : refuse(whyMissing(unpacked, hints));
};

/** A file with a syntax error exports nothing, and its student must be shown that error. */
const isMeantAsController = ({ isEvident, script }: FoundScript): boolean =>
  isEvident || /\bact\b/.test(script.files[script.entry]);

/** The submission's one controller, apart from any that the assignment asks for by name. */
export const findUnnamedScript = async (
  { bundles }: Unpacked,
  names: readonly string[],
  hints: Hints,
): Promise<Result<FoundScript>> => {
  const whole = await findScript(bundles[0].files, hints);
  const taken = E.isRight(whole) ? answersTo(names, whole.right.script.entry) : null;
  if (names.length === 0 || (E.isRight(whole) && !taken)) return whole;
  for (const { files } of bundles) {
    const rest = files.filter(({ path }) => !sources.isZip(path) && !answersTo(names, path));
    const found = await findScript(rest, hints);
    if (E.isRight(found) && isMeantAsController(found.right)) return found;
  }
  return E.flatMap(whole, (found) =>
    withNotes(found, [`has ${quoted(found.script.entry)} graded as the controller too`]),
  );
};
