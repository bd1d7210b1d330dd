/** Which of the names that an assignment asks for a handed-in file answers to. */
import { earlierNames } from "./numbered-copies.js";

/** How close a file's name is: as asked, with a copy's number, or with other words around it. */
export const FITS = ["exact", "numbered", "partial"] as const;

export interface Answering {
  readonly name: string;
  readonly fit: (typeof FITS)[number];
}

/** Without folders and extensions, since an editor that hides them saves avoid.py.py. */
const bareName = (path: string): string => path.replace(/.*\//, "").replace(/(\.\w+)+$/, "");

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Follow_Wall, followWall and follow-wall are one name. */
export const nameKey = (name: string): string => wordsOf(name).join("");

const holdsWords = (whole: string, part: string): boolean =>
  ` ${wordsOf(whole).join(" ")} `.includes(` ${wordsOf(part).join(" ")} `);

/** The one of `names` that a file or a folder is meant as, if any. */
export const answersTo = (names: readonly string[], path: string): Answering | undefined => {
  const bare = bareName(path);
  for (const [at, spelling] of [bare, ...earlierNames(`${bare}.x`).map(bareName)].entries()) {
    const name = names.find((each) => nameKey(each) === nameKey(spelling));
    if (name !== undefined) return { name, fit: at === 0 ? "exact" : "numbered" };
  }
  const held = names.filter((each) => holdsWords(bare, each));
  return held.length === 1 ? { name: held[0], fit: "partial" } : undefined;
};
