import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const FIRST_LOAD_LIMIT_KB = 120;

/** The built page and every file that it names, which is all that a game needs to start. */
export const firstLoad = () => {
  const read = (file) => readFileSync(`dist/app/${file}`);
  const named = String(read("index.html")).matchAll(/(?:src|href)="(?:\.\/)?([^"]+)"/g);
  const files = ["index.html", ...Array.from(named, ([, file]) => file)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  return { files, kilobytes: bytes / 1000 };
};
