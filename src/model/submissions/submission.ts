/** What one student handed in, whatever its language, and how a course site's download shows it. */
import { isOtherWork, isSource, isZip, type Listed, type Texts } from "../controllers/sources.js";
import { groupBy } from "../lists.js";

export interface Attempt<F> {
  /** As the site writes it. Only a site that keeps several attempts gives one. */
  readonly date?: string;
  /** Under the paths that the student gave them, without what the site put in front. */
  readonly files: readonly F[];
}

export interface Submission<F> {
  /** It is user's text. */
  readonly name: string;
  /** What the site calls the student. */
  readonly id?: string;
  /** One that was put in by hand has none. */
  readonly site?: Site["name"];
  /** The site marked it as late. */
  readonly isLate?: boolean;
  /** The latest comes first. There is at least one, though it may have no files. */
  readonly attempts: readonly Attempt<F>[];
}

export const holdsCode = ({ files }: Attempt<Listed>): boolean =>
  files.some(({ path }) => isSource(path) || isZip(path) || isOtherWork(path));

/** A file or a folder at the top of a class. */
export interface Item<F> {
  /** A folder's ends in "/". */
  readonly name: string;
  /** With paths from the top of the class. */
  readonly files: readonly F[];
}

/** The submissions that some items make, and the items that are none of theirs. */
export interface Sorted<F> {
  readonly submissions: readonly Submission<F>[];
  readonly others: readonly Item<F>[];
}

export interface Site {
  readonly name: "Blackboard" | "Canvas" | "Gradescope" | "Moodle";
  /** Whether a file at the top is one that the site wrote about the students. */
  readonly isRecord?: (path: string) => boolean;
  /** It finds no submissions in another site's download. `records` are the texts of those files. */
  readonly sort: <F extends Listed>(items: readonly Item<F>[], records: Texts) => Sorted<F>;
}

export const itemsOf = <F extends Listed>(files: readonly F[]): Item<F>[] =>
  [...groupBy(files, ({ path }) => path.slice(0, path.indexOf("/") + 1) || path)]
    .map(([name, inside]) => ({ name, files: inside }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

/** An item's files, without the start of its name. */
export const filesAfter = <F extends Listed>({ files }: Item<F>, prefix: string): F[] =>
  files
    .map((file) => ({ ...file, path: file.path.slice(prefix.length) }))
    .filter(({ path }) => path !== "");

interface Labelled<F> {
  readonly item: Item<F>;
  /** The start of the item's name, which the site wrote. */
  readonly label: string;
  /** The pattern's named groups. */
  readonly parts: Readonly<Record<string, string>>;
}

/** Parts the items whose names start with a site's pattern from the rest. */
export const splitByLabel = <F>(
  items: readonly Item<F>[],
  pattern: RegExp,
): { readonly labelled: Labelled<F>[]; readonly others: Item<F>[] } => ({
  labelled: items.flatMap((item) => {
    const match = pattern.exec(item.name);
    return match ? [{ item, label: match[0], parts: match.groups ?? {} }] : [];
  }),
  others: items.filter(({ name }) => !pattern.test(name)),
});

/** One submission for each `name` and `id` that the labels give. */
export const byStudent = <F extends Listed>(labelled: readonly Labelled<F>[]): Submission<F>[] =>
  [...groupBy(labelled, ({ parts }) => `${parts.id}/${parts.name.normalize()}`).values()].map(
    (theirs) => ({
      name: theirs[0].parts.name,
      id: theirs[0].parts.id,
      isLate: theirs.some(({ parts }) => parts.late) || undefined,
      attempts: [{ files: theirs.flatMap(({ item, label }) => filesAfter(item, label)) }],
    }),
  );
