import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { catalogue } from "../../src/simulations.js";

export const FIRST_LOAD_LIMIT_KB = 80;

const read = (file) => readFileSync(`dist/app/${file}`);

const importsOf = (file) =>
  file.endsWith(".js")
    ? parse(String(read(file)), { ecmaVersion: "latest", sourceType: "module" }).body.flatMap(
        ({ source }) => source?.value.replace("./", "assets/") ?? [],
      )
    : [];

/**
 * All that a game needs to start: the built page, the files that it names, the simulation that
 * opens, and whatever those import.
 */
export const firstLoad = (id = catalogue[0].id) => {
  const named = String(read("index.html")).matchAll(/(?:src|href)="(?:\.\/)?([^"]+)"/g);
  const chunk = readdirSync("dist/app/assets").find((name) => name.startsWith(`${id}-`));
  const needed = new Set([
    "index.html",
    ...Array.from(named, ([, file]) => file),
    `assets/${chunk}`,
  ]);
  for (const file of needed) for (const imported of importsOf(file)) needed.add(imported);
  const files = [...needed];
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  return { files, kilobytes: bytes / 1000 };
};
