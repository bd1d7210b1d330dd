/** What a student wrote on the other sites of this host, or on this one before it was renamed. */
import type { Model } from "./model.js";
import { sourceKey } from "./panel-source.js";

/** A published site's keys start with this, and then with its path. */
export const SITE = "site";

const PYTHON = /:python$/;
const BELONGS_TO_A_SOURCE = /\/(file|language|earlier(\/\d+)?)$/;

/** The keys of those sources that are in the language on show. */
export const otherSources = ({ code, run, challenges }: Model): string[] => {
  const shown = sourceKey(code, run.simulation);
  if (!shown.startsWith(`${SITE}/`)) return [];
  const here = [code.challenge, ...(challenges.ladder?.challenges ?? [])].map(
    (each) => each?.sourceKey,
  );
  return Object.keys(code.sources)
    .filter((key) => key.startsWith(`${SITE}/`) && !BELONGS_TO_A_SOURCE.test(key))
    .filter(
      (key) => PYTHON.test(key) === PYTHON.test(shown) && !here.includes(key.replace(PYTHON, "")),
    )
    .sort();
};

/** Where a source was written, such as "Lab 1, controller". */
export const originOf = (key: string): string => {
  const [, title, file] = /assignment\/([^/]*)\/([^/:]*)[^/]*$/.exec(key) ?? [];
  return title === undefined
    ? key.slice(SITE.length).replace(PYTHON, "")
    : `${decodeURIComponent(title)}, ${file}`;
};
