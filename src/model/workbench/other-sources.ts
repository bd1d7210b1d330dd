/** What a student wrote on the other sites of this host, or on this one before it was renamed. */
import type { LanguageName } from "../controllers/languages.js";
import type { Model } from "./model.js";
import { sourceKey } from "./panel-source.js";

/** A published site's keys start with this, and then with its path. */
export const SITE = "site";

const PYTHON = /:python$/;
const BELONGS_TO_A_SOURCE = /\/(file|language|earlier(\/\d+)?)$/;

export const languageOfKey = (key: string): LanguageName =>
  PYTHON.test(key) ? "python" : "javascript";

const fileIn = (key: string): string => key.replace(PYTHON, "").replace(/.*\//, "");

/** The keys of those sources. Those for a file of the same name as the one on show come first. */
export const otherSources = ({ code, run, challenges }: Model): string[] => {
  const shown = sourceKey(code, run.simulation);
  if (!shown.startsWith(`${SITE}/`)) return [];
  const here = [code.challenge, ...(challenges.ladder?.challenges ?? [])].map(
    (each) => each?.sourceKey,
  );
  const rank = (key: string): number => Number(fileIn(key) !== fileIn(shown));
  return Object.keys(code.sources)
    .filter((key) => key.startsWith(`${SITE}/`) && !BELONGS_TO_A_SOURCE.test(key))
    .filter((key) => !here.includes(key.replace(PYTHON, "")))
    .sort()
    .sort((a, b) => rank(a) - rank(b));
};

/** Where a source was written, such as "Lab 1, park, in Python". */
export const originOf = (key: string): string => {
  const [, title, file] = /assignment\/([^/]*)\/([^/:]*)[^/]*$/.exec(key) ?? [];
  const place =
    title === undefined
      ? key.slice(SITE.length).replace(PYTHON, "")
      : `${decodeURIComponent(title)}, ${file}`;
  return `${place}, in ${PYTHON.test(key) ? "Python" : "JavaScript"}`;
};
