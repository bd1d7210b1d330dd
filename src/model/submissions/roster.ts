/** A class's files as students: which site they came from, who is there, and what each handed in. */
import * as E from "fp-ts/lib/Either.js";
import { isClutter, isIndex, type Listed, type Texts } from "../controllers/sources.js";
import { groupBy } from "../lists.js";
import { refuse, type Result } from "../problem.js";
import { printable, quoted } from "../words.js";
import { blackboard } from "./blackboard.js";
import { canvas } from "./canvas.js";
import { gradescope } from "./gradescope.js";
import { isWork, sortByName } from "./hand-made.js";
import { moodle } from "./moodle.js";
import { filesAfter, holdsCode, itemsOf } from "./submission.js";
import type { Item, Sorted, Submission } from "./submission.js";

/** Canvas comes last, since its names have no word of their own and so fit most by chance. */
const SITES = [gradescope, moodle, blackboard, canvas];

export interface Roster<F> {
  /** In the order of their names, of which no two are alike. */
  readonly submissions: readonly Submission<F>[];
  /** The names at the top that are nobody's work. */
  readonly passedOver: readonly string[];
}

/** The students that course sites name in one folder or zip. */
export interface Download<F> {
  /** Its path in the class, which is empty for the class itself. */
  readonly place: string;
  readonly submissions: readonly Submission<F>[];
}

/** Whether `sortBySite` needs this file's text. */
export const isSiteRecord = (path: string): boolean =>
  !path.includes("/") && SITES.some(({ isRecord }) => isRecord?.(path));

export const isLeftByTools = ({ name }: Item<unknown>): boolean =>
  isClutter(name.replace(/\/$/, ""));

/** Several sites' downloads may have been unzipped into one folder, so each takes its own. */
export const sortBySite = <F extends Listed>(files: readonly F[], records: Texts): Sorted<F> => {
  const items = itemsOf(files);
  const submissions: Submission<F>[] = [];
  let others: readonly Item<F>[] = items.filter((item) => !isLeftByTools(item));
  for (const site of SITES) {
    const sorted = site.sort(others, records);
    submissions.push(...sorted.submissions.map((each) => ({ ...each, site: site.name })));
    if (sorted.submissions.length > 0) others = sorted.others;
  }
  return { submissions, others: [...others, ...items.filter(isLeftByTools)] };
};

/** One student's own file may fit Canvas's pattern by chance, as bot_1_2_final.js does. */
export const isSurelyDownload = ({ submissions }: Sorted<Listed>): boolean =>
  submissions.some(({ site }) => site !== "Canvas") ||
  (new Set(submissions.map(({ name }) => name)).size > 1 &&
    submissions.some(({ attempts }) => attempts.some(holdsCode)));

/** There is no telling which of two downloads has the work that should count. */
const checkApart = (downloads: readonly Download<unknown>[]): Result<void> => {
  const shown = (place: string): string => (place === "" ? "the top level" : quoted(place));
  const places = new Map<string, string>();
  for (const { place, submissions } of downloads)
    for (const { site, id, name } of submissions) {
      const student = `${site}/${id}/${name.normalize()}`;
      const first = places.get(student) ?? place;
      if (first !== place)
        return refuse(
          `${shown(first)} and ${shown(place)} both hold the work of ${quoted(name)}; keep one download of each student`,
        );
      places.set(student, place);
    }
  return E.right(undefined);
};

/** Namesakes are told apart by their ids. The first without one keeps the name, and others get a number. */
const withUniqueNames = <F>(submissions: readonly Submission<F>[]): Submission<F>[] => {
  const shown = (text: string): string => printable(text.normalize());
  const namesakes = groupBy(submissions, ({ name }) => shown(name));
  const taken = new Set(namesakes.keys());
  return [...namesakes].flatMap(([name, sharing]) =>
    sharing.map((submission, at) => {
      const id = submission.id === undefined ? undefined : shown(submission.id);
      if (sharing.length === 1 || submission === sharing.find((each) => each.id === undefined))
        return { ...submission, name, id };
      let unique = `${name} (${id ?? at + 1})`;
      for (let number = 2; taken.has(unique); number++) unique = `${name} (${number})`;
      taken.add(unique);
      return { ...submission, name: unique, id };
    }),
  );
};

/** What a teacher adds to a site's download, such as a solution, is read as in a hand-made class. */
export const rosterOf = <F extends Listed>(
  downloads: readonly Download<F>[],
  others: readonly Item<F>[],
): Result<Roster<F>> => {
  const added = sortByName(others.filter((item) => !isLeftByTools(item)));
  const submissions = withUniqueNames([...downloads, added].flatMap((each) => each.submissions));
  return E.as(checkApart(downloads), {
    submissions: submissions.sort((a, b) => (a.name < b.name ? -1 : 1)),
    passedOver: [...others.filter(isLeftByTools), ...added.others].map(({ name }) => name).sort(),
  });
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
