/** What each release left behind. `make/index.js` adds a release's folder. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SETS = readdirSync(import.meta.dirname)
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const path = (...parts) => join(import.meta.dirname, version, ...parts);
    const json = (name) => JSON.parse(readFileSync(path(name), "utf8"));
    return { version, path, json };
  });
