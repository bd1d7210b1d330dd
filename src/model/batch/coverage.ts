/** What a batch's spreadsheets cover, so that a narrower run does not replace them unnoticed. */
import * as c from "../codec.js";
import { digest } from "../digest.js";
import { listed } from "../words.js";

/** Each part has the words for it, and a value: a list of names, a range of seeds, or any other. */
export type Coverage = Readonly<Record<string, readonly [words: string, value: unknown]>>;

const Names = c.list(c.string);
const Range = c.struct({ first: c.number(), last: c.number() });

const covers = (next: unknown, old: unknown): boolean => {
  if (Names.is(next) && Names.is(old))
    return new Set([...next, ...old]).size === new Set(next).size;
  if (Range.is(next) && Range.is(old)) return old.first >= next.first && old.last <= next.last;
  return old === undefined || digest(old) === digest(next);
};

export const coverageValues = (coverage: Coverage): Record<string, unknown> =>
  Object.fromEntries(Object.entries(coverage).map(([key, [, value]]) => [key, value]));

/** Why the earlier results are worth keeping beside these. It reads on from a file's name. */
export const whyNotCovered = (old: unknown, next: Coverage): string | undefined => {
  if (!c.isObject(old)) return "may have covered what this run does not";
  const lost = Object.entries(next).flatMap(([key, [words, value]]) =>
    covers(value, old[key]) ? [] : [words],
  );
  return lost.length > 0 ? `had ${listed(lost, "and")} that this run does not` : undefined;
};
