/** A class that somebody put together by hand: each file or folder at its top is a student's. */
import {
  isGeneratedTypes,
  isIndex,
  isOtherWork,
  isSource,
  isZip,
  type Listed,
} from "../controllers/sources.js";
import { groupBy } from "../lists.js";
import { filesAfter, type Item, type Sorted } from "./submission.js";

/** Code in any language, an archive, a folder, or a link that may stand for a folder. */
export const isWork = ({ name, files }: Item<Listed>): boolean =>
  name.endsWith("/") ||
  ([isSource, isZip, isOtherWork].some((is) => is(name)) && !isGeneratedTypes(name)) ||
  (files[0].isLink === true && !name.includes("."));

const DOCUMENT = /\.(pdf|txt|docx?|odt|rtf|pages|html?|png|jpe?g)$/i;
const TEACHERS_OWN =
  /^(read.?me|licen[cs]e|notes|instructions|assignment|handout|rubric|roster|requirements)(\b|_)/i;

const stemOf = ({ name }: Item<unknown>): string => name.replace(/\/$|\.\w+$/, "").normalize();

/** A document is a submission if it is all that there is under its name. */
const loneDocuments = <F>(items: readonly Item<F>[], work: readonly Item<F>[]): Item<F>[][] => {
  // An index with nothing but documents beside it is one student's own folder.
  if (work.length === 1 && isIndex(work[0].name)) return [];
  const taken = new Set(work.map(stemOf));
  const documents = items.filter(
    (item) => DOCUMENT.test(item.name) && !TEACHERS_OWN.test(item.name) && !taken.has(stemOf(item)),
  );
  return [...groupBy(documents, stemOf).values()];
};

/** Two that would share a name keep their extensions. */
export const sortByName = <F extends Listed>(items: readonly Item<F>[]): Sorted<F> => {
  const work = items.filter(isWork);
  const rest = items.filter((item) => !isWork(item));
  const groups = [...work.map((item) => [item]), ...loneDocuments(rest, work)];
  const sharers = groupBy(work, stemOf);
  const fullNames = new Set(work.map(({ name }) => name));
  const submissions = groups.map((group) => {
    const stem = stemOf(group[0]);
    const isOwn = stem !== "" && (sharers.get(stem)?.length ?? 1) === 1;
    const files = group.flatMap((item) =>
      filesAfter(item, item.name.endsWith("/") ? item.name : ""),
    );
    return { name: isOwn && !fullNames.has(stem) ? stem : group[0].name, attempts: [{ files }] };
  });
  const handedIn = new Set(groups.flat());
  return { submissions, others: items.filter((item) => !handedIn.has(item)) };
};
