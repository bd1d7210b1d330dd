/** Blackboard's "Assignment File Download", which holds every attempt that was asked for. */
import { groupBy } from "../lists.js";
import { LINE_BREAK } from "../text.js";
import { filesAfter, splitByLabel, type Site } from "./submission.js";

/** TITLE_USER_attempt_DATE_ORIGINAL, or TITLE_USER_attempt_DATE.txt for the attempt's receipt. */
const LABEL = /^(?<owner>.+?)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_|\.txt$)/;

const isReceipt = (path: string): boolean => LABEL.exec(path)?.[0].endsWith(".txt") ?? false;

/** A title and a user name may both hold "_", so the title is what all owners start with. */
const titleOf = (owners: readonly string[]): string => {
  const words = owners[0]?.match(/[^_]*_/g) ?? [];
  while (!owners.every((owner) => owner.startsWith(words.join("")))) words.pop();
  return words.join("");
};

/** A receipt starts "Name: Ada Byron (abyron)", with the first word in the site's language. */
const studentIn = (receipt: string): { name?: string; id?: string } =>
  /^[^:]*: (?<name>.+) \((?<id>[^()]+)\)\s*$/.exec(
    receipt.trimStart().split(LINE_BREAK, 1)[0].slice(0, 500),
  )?.groups ?? {};

/** Blackboard respells some files' names. The receipt gives the student's own for each. */
const originalNames = (receipt: string): Map<string, string> =>
  new Map(
    [...receipt.matchAll(/^\tOriginal filename: (.+)\r?\n\tFilename: (.+)/gm)].map(
      ([, original, stored]) => [stored, original],
    ),
  );

export const blackboard: Site = {
  name: "Blackboard",
  isRecord: isReceipt,
  sort: (items, records) => {
    const { labelled, others } = splitByLabel(items, LABEL);
    const owners = groupBy(labelled, ({ parts }) => parts.owner);
    const title = titleOf([...owners.keys()]);
    const submissions = [...owners].map(([owner, theirs]) => {
      const receiptOf = (date: string): string => records[`${owner}_attempt_${date}.txt`] ?? "";
      const attempts = [...groupBy(theirs, ({ parts }) => parts.date)]
        .sort(([a], [b]) => (a < b ? 1 : -1))
        .map(([date, uploads]) => {
          const originals = originalNames(receiptOf(date));
          const files = uploads.flatMap(({ item, label }) =>
            filesAfter(item, label).map((file) => ({
              ...file,
              path: originals.get(label + file.path) ?? file.path,
            })),
          );
          return { date, files };
        });
      const { id = owner.slice(title.length), name = id } = studentIn(receiptOf(attempts[0].date));
      return { name, id, attempts };
    });
    return { submissions, others };
  },
};
