import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";

/** A lander pilot that burns when it falls faster than `speed`. */
export const pilot = (speed) =>
  `export const act = ({ ship, height }) => ({ turn: 0, burn: ship.vy > ${speed} + height / 2 });\n`;

export const DRIVER = readFileSync("docs/examples/class/shuttle.js", "utf8");
export const SMALL_CAR_PARK = JSON.stringify({ cars: 2, spots: 3, timeLimit: 120 });

export const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );

export const writeAll = (folder, files) => {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
};

/** Thirty lander entries and three strays. Some names are illegal on Windows, so it is a zip. */
export const UNRULY = {
  ...Object.fromEntries(Array.from({ length: 14 }, (_, at) => [`team-${at}.js`, pilot(at)])),
  "endless.js": "export function act() {\n  while (true);\n}\n",
  "hog.js": "const kept = [];\nexport function act() { for (;;) kept.push(new ArrayBuffer(1e6)); }",
  "syntax.ts": "export function act() {\n  return 1 2;\n}\n",
  "empty.js": "",
  "cheat.js": "export const act = () => ({ turn: 99, burn: true });",
  "essay/answer.txt": "I would land gently.",
  "broken.zip": "not a zip",
  "=SUM(A1).js": pilot(1),
  "<b>x.js": pilot(2),
  "CON.js": pilot(3),
  "Kim.js": pilot(4),
  "kim.js": pilot(5),
  "José.ts": pilot(6),
  'a,"b";c.js': pilot(7),
  "folder/index.js": 'export { act } from "./lib/pilot.js";',
  "folder/lib/pilot.js": pilot(8),
  "packed.zip": zipped({ "work/index.js": pilot(9) }),
  ".DS_Store": "",
  "__MACOSX/._Kim.js": "",
  "README.md": "Hand in one file.",
};

/** Every file under a folder, by its path, to compare byte for byte. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), "base64")]),
  );

export const linesOf = (out, name = "standings.csv") =>
  readFileSync(join(out, name), "utf8").trimEnd().split("\n").slice(1);

export const resultsIn = (out) =>
  readdirSync(join(out, "matches"))
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(out, "matches", name), "utf8")));
