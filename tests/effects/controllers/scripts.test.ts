import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as Rx from "rxjs";
import { describe, expect, it } from "vitest";
import { lineUp } from "../../../src/effects/controllers/line-up.js";
import { readScript } from "../../../src/effects/controllers/discovery/scripts.js";
import { reloads } from "../../../src/effects/cli/watch.js";
import { lander } from "../../../src/lander.js";
import { sourcePath } from "../../../src/model/batch/paths.js";
import { accepted, refusal } from "../../results.js";
import { PYTHON_STARTER, STARTER, STARTERS, zipOf } from "./handed-in.js";
import { PROGRAMS } from "./programs/index.js";
import { PYTHON_PROGRAMS } from "./programs/python/index.js";
import { folderWith } from "./toy.js";

const SOURCE = '// Zoë\nexport const act = () => "é";\n';

const read = (files, path) => readScript(join(folderWith(files), path), STARTERS);
const pathsIn = async (files, path) =>
  Object.keys(accepted(await read(files, path)).script.files).sort();

describe("one script", () => {
  it.each([
    ["CRLF", SOURCE.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${SOURCE}`],
    ["UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le").swap16()],
  ])("reads the same when saved with %s", async (_, saved) => {
    const { script } = accepted(await read({ "my bot.js": saved }, "my bot.js"));
    expect(script).toEqual({ entry: "my bot.js", files: { "my bot.js": SOURCE } });
  });

  it("is the same by its folder's name or its index's", async () => {
    const files = { "bo/index.ts": SOURCE, "bo/plan.ts": "", "bo/tickfold.d.ts": "" };
    const { name, script } = accepted(await read(files, "bo"));
    expect(Object.keys(script.files)).toEqual(["index.ts", "plan.ts"]);
    expect(accepted(await read(files, "bo/index.ts"))).toMatchObject({ name, script });
  });

  it("starts from the student's own file in a folder, and from the starter if that is named", async () => {
    const files = { "bo/index.ts": STARTER, "bo/bot.js": SOURCE };
    expect(accepted(await read(files, "bo"))).toMatchObject({
      script: { entry: "bot.js" },
      notes: [expect.stringContaining('though it also holds "index.ts"')],
    });
    expect(accepted(await read(files, "bo/index.ts")).script.entry).toBe("index.ts");
  });

  it("is refused when it is in another language, or is not text", async () => {
    expect(refusal(await read({ "a.rb": "" }, "a.rb"))).toContain("exec:COMMAND");
    expect(refusal(await read({ "a.json": "{}" }, "a.json"))).toContain("not a JavaScript");
    const unmarked = Buffer.from(SOURCE, "utf16le");
    expect(refusal(await read({ "a.js": unmarked }, "a.js"))).toContain("save it as UTF-8");
  });
});

describe.each([
  ["a folder", "."],
  ["a file", "bot.js"],
])("the JSON files of %s", (_, path) => {
  const DATA = ["w.json", "weights/1.json", "weights/2.json", "weights/old/3.json"];
  const project = (line) => ({
    ...Object.fromEntries(
      [...DATA, "package.json", "package-lock.json", "scenario.json"].map((name) => [name, "[]"]),
    ),
    "bot.js": `${line}\n${SOURCE}`,
  });

  it.each([
    ['import w from "./w.json" with { type: "json" };', ["w.json"]],
    ["const w = require('./w');", ["w.json"]],
    ['export { default as w } from "./weights/../w.json";', ["w.json"]],
    ["const w = await import(`./weights/${n}.json`);", ["weights/1.json", "weights/2.json"]],
    ['const w = require("./weights/" + pick(1, "a") + ".json");', DATA.slice(1, 3)],
    ['const DIR = "./weights"; require(`${DIR}/${n}.json`);', DATA.slice(1, 3)],
    ['require(hard ? "./w.json" : "./weights/2.json");', ["w.json", "weights/2.json"]],
    ["require(`./${name}.json`);", ["w.json"]],
    ['import scenario from "./scenario.json";', ["scenario.json"]],
    ['// import w from "./w.json";', []],
    ['save("./w.json", `require("./w")`);', []],
    ['const quote = /["`]/; require("./w");', ["w.json"]],
  ])("are those named in %s", async (line, data) => {
    expect(await pathsIn(project(line), path)).toEqual(["bot.js", ...data]);
  });

  it("may take 4 MB, and one that only an unused source imports takes none", async () => {
    const sized = (bytes) => ({
      "bot.js": `import "./w.json";${SOURCE}`,
      "w.json": " ".repeat(bytes),
      "train.js": 'import "./games.json";',
      "games.json": " ".repeat(5_000_000),
    });
    expect(await pathsIn(sized(4 * 1024 * 1024), path)).toContain("w.json");
    expect(refusal(await read(sized(4 * 1024 * 1024 + 1), path))).toContain(
      "more data than the limit of 4 MB",
    );
  });
});

it("keeps the way from a source folder to the data beside it", async () => {
  const files = { "src/index.js": `import "../data/w.json";${SOURCE}`, "data/w.json": "[]" };
  expect(accepted(await read(files, ".")).script).toEqual({ entry: "src/index.js", files });
});

describe("a file that imports its neighbours", () => {
  const FILES = {
    "hw/bot.js": `import "./lib.js"; import "../secret.js"; import "node:fs";${SOURCE}`,
    "hw/lib.ts": 'import "./plan"; import "./bot.js";',
    "hw/plan/index.js": 'require("../w.json"); require("./deep/é.cjs");',
    "hw/plan/deep/e\u0301.cjs": "",
    "hw/w.json": "[]",
    "hw/index.js": SOURCE,
    "hw/huge.js": " ".repeat(2_000_000),
    "secret.js": "",
  };

  it("takes those and theirs, and nothing else or from above", async () => {
    expect(await pathsIn(FILES, "hw/bot.js")).toEqual([
      "bot.js",
      "lib.ts",
      "plan/deep/é.cjs",
      "plan/index.js",
      "w.json",
    ]);
  });

  it.each([
    ["w.json", "[1]"],
    ["missing.js", "// Here at last."],
  ])("is read again when %s is saved", async (path, text) => {
    const bot = `import "./w.json"; import "./missing.js";${SOURCE}`;
    const folder = folderWith({ "bot.js": bot, "w.json": "[]" });
    const readAgain = async () => {
      const flags = { controller: [join(folder, "bot.js")] };
      const read = await lineUp({ simulation: lander, task: null }, {}, flags);
      const { seating, inputs } = accepted(read);
      return { launch: E.right(seating[0].spec.script.files), inputs };
    };
    let reads = 0;
    // The first read is the watch's own start, after which only a change brings another.
    const saveAfterFirstRead = async () => {
      const result = await readAgain();
      if (reads++ === 0) writeFileSync(join(folder, path), text);
      return result;
    };
    const { launch, inputs } = await readAgain();
    const changes = reloads({ launch: accepted(launch), inputs }, saveAfterFirstRead, () => {});
    expect((await Rx.firstValueFrom(changes))[path]).toBe(text);
  });
});

it.each([PROGRAMS, PYTHON_PROGRAMS].flatMap(Object.entries))(
  "finds the start and the files of %s",
  async (_, files) => {
    const [entry] = Object.keys(files);
    const folder = folderWith({ ...files, "starter.ts": STARTER, "starter.py": PYTHON_STARTER });
    const inFolder = accepted(await readScript(folder, STARTERS)).script;
    const byName = accepted(await readScript(join(folder, entry), STARTERS)).script;
    const needed = Object.keys(files).filter((path) => !/package\.json|\.d\.ts/.test(path));
    for (const script of [inFolder, byName]) {
      expect(script.entry).toBe(entry);
      expect(Object.keys(script.files)).toEqual(expect.arrayContaining(needed));
    }
  },
);

describe("a tournament's stored script", () => {
  it.each([
    ["an index that was not the start", "bot.js", { "index.js": SOURCE, "w.json": "[]" }],
    ["a starter that was", "index.ts", { "index.ts": STARTER, "bot.js": SOURCE }],
    [
      "Python's data",
      "bot.py",
      { "bot.py": "", "main.py": "", "maze.lay": "#", "tickfold.py": "" },
    ],
    ["a name that only a zip can hold", "bot.js", { "con.js": SOURCE, "index.js": SOURCE }],
  ])("starts from the file that was graded, beside %s", async (_, entry, others) => {
    const script = { entry, files: { [entry]: `${SOURCE}// Mine.`, ...others } };
    const stored = join(folderWith(), sourcePath({ type: "script", name: "Ada", script }));
    const isZip = stored.endsWith(".zip");
    mkdirSync(isZip ? dirname(stored) : stored, { recursive: true });
    if (isZip) writeFileSync(stored, zipOf(script.files));
    else
      for (const [path, text] of Object.entries(script.files))
        writeFileSync(join(stored, path), text);
    expect(accepted(await readScript(stored, STARTERS)).script).toEqual(script);
  });
});
