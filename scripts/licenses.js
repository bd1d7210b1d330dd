import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;
const LEGAL_FILE = /^(licen[cs]e|notice|copying)/i;

const ENGINES = `The sandbox's engines are these projects' WebAssembly, with the counters that Tickfold's
scripts/meter.js adds. QuickJS-NG is under the MIT licence (https://github.com/quickjs-ng/quickjs).
Pyodide is under the MPL 2.0, and its source is at https://github.com/pyodide/pyodide. It holds CPython
and its standard library, under the PSF licence (https://docs.python.org/3/license.html).
`;

const noticeOf = (folder) => {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, and has no licence.`);
  return {
    title: `${name} ${version}`,
    text: texts.map(read).join("\n\n") || `Under the ${license} licence. It ships no text of it.`,
  };
};

/** A bundler plugin that notes each package it meets. `write` then lists them with their terms. */
export const licenseCollector = () => {
  // Every part carries Python's engine, as files that no bundler meets.
  const folders = new Set([resolve("node_modules/pyodide")]);
  const plugin = {
    name: "licenses",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds)
        if (PACKAGE_FOLDER.test(id)) folders.add(PACKAGE_FOLDER.exec(id)[1]);
    },
  };
  const write = (path) => {
    // Over a hundred of the packages have the same long text, so each text is given once.
    const titlesByText = new Map();
    for (const { title, text } of [...folders].sort((a, b) => (a < b ? -1 : 1)).map(noticeOf))
      titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
    const sections = [...titlesByText].map(
      ([text, titles]) => `## ${titles.join(", ")}\n\n~~~~text\n${text}\n~~~~\n`,
    );
    writeFileSync(path, ["# Packages bundled in this folder\n", ENGINES, ...sections].join("\n"));
  };
  return { plugin, write };
};
