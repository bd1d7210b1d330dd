/** Moodle's "Download all submissions", as mod/assign/classes/downloader.php in its source writes it. */
import { byStudent, splitByLabel, type Site } from "./submission.js";

/**
 * NAME_ID_assignsubmission_KIND is a folder's name, with or without a last "_", or the start of a
 * file's. The default group has no id.
 */
const LABEL = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_?\/|_)/;

export const moodle: Site = {
  name: "Moodle",
  sort: (items) => {
    const { labelled, others } = splitByLabel(items, LABEL);
    return { submissions: byStudent(labelled), others };
  },
};
