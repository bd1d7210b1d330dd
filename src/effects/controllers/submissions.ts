/** Reads a class's submissions: a folder or a zip in which each is a file, a folder or a zip. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import {
  isClutter,
  isIndex,
  isOtherWork,
  isSource,
  isZip,
} from "../../model/controllers/sources.js";
import type { Script } from "../../model/launch.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { counted, grouped, printable } from "../../model/words.js";
import type { Tree, TreeFile } from "./file-tree.js";
import { inputsOf, openZip, scriptIn, treeAt } from "./scripts.js";

const MAX_SUBMISSIONS = 1000;
const MAX_CLASS_ZIP_BYTES = 256 * 1024 * 1024;

interface Submission {
  /** Its file's name without the extension, or its folder's. No two are alike. It is user's text. */
  readonly name: string;
  readonly script: Result<Script>;
}

interface Submissions {
  /** In the order of their names, whatever order the disk or the zip has. */
  readonly entries: readonly Submission[];
  /** A sentence for each thing that was passed over. */
  readonly notes: readonly string[];
  /** The paths on the disk that were read. */
  readonly inputs: readonly string[];
}

/** The files under each name at the top. A folder's name keeps its "/", and its files lose both. */
const byTopName = (files: readonly TreeFile[]): Map<string, TreeFile[]> => {
  const groups = new Map<string, TreeFile[]>();
  for (const file of files.filter(({ path }) => path !== "")) {
    const folder = file.path.slice(0, file.path.indexOf("/") + 1);
    const group = groups.get(folder || file.path) ?? [];
    group.push({ ...file, path: file.path.slice(folder.length) });
    groups.set(folder || file.path, group);
  }
  return groups;
};

const isSubmission = (top: string): boolean =>
  !isClutter(top.replace(/\/$/, "")) &&
  (top.endsWith("/") || isSource(top) || isZip(top) || isOtherWork(top));

/** Zipping a folder puts that folder at the top, where it would pass for one student's. */
const unwrapped = (tree: Tree): Tree => {
  const groups = byTopName(tree.files);
  const [only, ...others] = [...groups.keys()].filter(isSubmission);
  const inside = groups.get(only) ?? [];
  const isWrapper =
    only?.endsWith("/") && others.length === 0 && !inside.some(({ path }) => isIndex(path));
  if (!isWrapper) return tree;
  const beside = tree.files.filter(({ path }) => !path.startsWith(only));
  return { ...tree, files: [...inside, ...beside] };
};

const stemOf = (top: string): string => top.replace(/\/$|\.\w+$/, "");

const inOrder = (a: Submission, b: Submission): number => (a.name < b.name ? -1 : 1);

const submissionsIn = (tree: Tree): Result<Omit<Submissions, "inputs">> => {
  const groups = [...byTopName(tree.files)];
  const handedIn = groups.filter(([top]) => isSubmission(top));
  if (handedIn.length === 0)
    return refuse("no submissions; each is a JavaScript or TypeScript file, a folder or a zip");
  if (handedIn.length > MAX_SUBMISSIONS)
    return refuse(
      `${counted(handedIn.length, "submission")}; the limit is ${grouped(MAX_SUBMISSIONS)}`,
    );

  const stems = handedIn.map(([top]) => stemOf(top));
  const isOwn = (stem: string): boolean =>
    stem !== "" &&
    stems.indexOf(stem) === stems.lastIndexOf(stem) &&
    !handedIn.some(([top]) => top === stem);
  const entries = handedIn.map(([top, files], index) => ({
    name: printable(isOwn(stems[index]) ? stems[index] : top),
    script:
      files[0].isLink && !top.endsWith("/")
        ? refuse("a link, which is not followed")
        : scriptIn({ ...tree, files }),
  }));
  const notes = groups
    .filter(([top]) => !isSubmission(top))
    .map(([top]) => `passed over ${printable(top)}, which is not a controller`);
  return E.right({ entries: entries.sort(inOrder), notes: notes.sort() });
};

/** A submission that cannot be read is an entry with a Problem, and costs the others nothing. */
export const readSubmissions = (path: string): Result<Submissions> =>
  E.flatMap(treeAt(path), (found) => {
    const zipped = (): Result<Tree> =>
      isZip(path)
        ? E.map(unwrapped)(openZip(found, found.files[0], MAX_CLASS_ZIP_BYTES))
        : refuse("expected a folder or a zip of submissions");
    return pipe(
      found.isFolder ? E.right(found) : zipped(),
      E.flatMap(submissionsIn),
      E.map((read) => ({ ...read, inputs: inputsOf(path, found) })),
      within(path),
    );
  });
