/** Canvas's "Download Submissions", as lib/content_zipper.rb in its source writes it. */
import { byStudent, splitByLabel, type Site } from "./submission.js";

/** An upload has its file's id next. A text entry or a web address has none. */
const BEFORE_FILE = String.raw`_(?:\d+_(?=[^/])|(?=(?:text|link)\.html$))`;
/** So ada_2030_01_31.js is not taken for the work of user 2030. */
const NOT_A_DATE = String.raw`(?!20\d\d_\d\d?_\d)`;

/** NAME_[LATE_]USERID_FILEID_ORIGINAL. The name has lost its capitals, spaces and signs. */
const NAMED = new RegExp(
  String.raw`^(?<name>[^\p{Lu}\s.-]+?)_(?<late>LATE_)?${NOT_A_DATE}(?<id>\d+)${BEFORE_FILE}`,
  "u",
);
/** Anonymous grading gives a code, which is not the id that the gradebook knows. */
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<name>anon_[A-Za-z\d]{5})${BEFORE_FILE}`);

export const canvas: Site = {
  name: "Canvas",
  sort: (items) => {
    const anonymous = splitByLabel(items, ANONYMOUS);
    const named = splitByLabel(anonymous.others, NAMED);
    const students = byStudent(named.labelled);
    // Where two names have one number, the number is no user's id.
    return new Set(students.map(({ id }) => id)).size < students.length
      ? { submissions: [], others: items }
      : { submissions: [...byStudent(anonymous.labelled), ...students], others: named.others };
  },
};
