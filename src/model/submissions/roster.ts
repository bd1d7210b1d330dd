/** A class's files as students: which site they came from, who is there, and what each handed in. */
import { isClutter, isIndex, type Listed, type Texts } from "../controllers/sources.js";
import { printable } from "../words.js";
import { blackboard } from "./blackboard.js";
import { canvas } from "./canvas.js";
import { gradescope } from "./gradescope.js";
import { isWork, sortByName } from "./hand-made.js";
import { moodle } from "./moodle.js";
import { filesAfter, groupBy, itemsOf } from "./submission.js";
import type { Item, Site, Submission } from "./submission.js";

/** Canvas comes last, since its names have no word of their own and so fit most by chance. */
const SITES = [gradescope, moodle, blackboard, canvas];

export interface Roster<F> {
  /** A class that was put together by hand has none. */
  readonly site?: Site["name"];
  /** In the order of their names, of which no two are alike. */
  readonly submissions: readonly Submission<F>[];
  /** The names at the top that are nobody's work. */
  readonly passedOver: readonly string[];
}

/** Whether `rosterOf` needs this file's text. */
export const isSiteRecord = (path: string): boolean =>
  !path.includes("/") && SITES.some(({ isRecord }) => isRecord?.(path));

const isLeftByTools = ({ name }: Item<unknown>): boolean => isClutter(name.replace(/\/$/, ""));

/** Namesakes are told apart by their ids, and failing that by a number. */
const withUniqueNames = <F>(submissions: readonly Submission<F>[]): Submission<F>[] => {
  const shown = (text: string): string => printable(text.normalize());
  const namesakes = groupBy(submissions, ({ name }) => shown(name));
  const taken = new Set(namesakes.keys());
  return [...namesakes].flatMap(([name, sharing]) =>
    sharing.map((submission, at) => {
      const id = submission.id === undefined ? undefined : shown(submission.id);
      if (sharing.length === 1 || (at === 0 && id === undefined))
        return { ...submission, name, id };
      let unique = `${name} (${id ?? at + 1})`;
      for (let number = 2; taken.has(unique); number++) unique = `${name} (${number})`;
      taken.add(unique);
      return { ...submission, name: unique, id };
    }),
  );
};

/** What a teacher adds to a site's download, such as a solution, is read as in a hand-made class. */
export const rosterOf = <F extends Listed>(files: readonly F[], records: Texts): Roster<F> => {
  const items = itemsOf(files);
  const visible = items.filter((item) => !isLeftByTools(item));
  const download = SITES.map(({ name, sort }) => ({ name, ...sort(visible, records) })).find(
    ({ submissions }) => submissions.length > 0,
  );
  const added = sortByName(download?.others ?? visible);
  const submissions = withUniqueNames([...(download?.submissions ?? []), ...added.submissions]);
  return {
    site: download?.name,
    submissions: submissions.sort((a, b) => (a.name < b.name ? -1 : 1)),
    passedOver: [...items.filter(isLeftByTools), ...added.others].map(({ name }) => name).sort(),
  };
};

/**
 * Zipping a folder puts that folder at the top, where it would pass for one student's. This gives
 * the files without it, if it is all that there is and has no index.
 */
export const withoutWrapper = <F extends Listed>(files: readonly F[]): F[] | undefined => {
  const items = itemsOf(files);
  const [only, ...more] = items.filter((item) => isWork(item) && !isLeftByTools(item));
  if (!only?.name.endsWith("/") || more.length > 0) return undefined;
  const inside = filesAfter(only, only.name);
  const beside = items.filter((item) => item !== only).flatMap((item) => item.files);
  return inside.some(({ path }) => isIndex(path)) ? undefined : [...inside, ...beside];
};
