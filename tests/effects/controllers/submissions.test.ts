import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readScript } from "../../../src/effects/controllers/scripts.js";
import { readSubmissions } from "../../../src/effects/controllers/submissions.js";
import { accepted, refusal } from "../../results.js";
import { folderWith } from "./toy.js";

const SOURCE = '// Zoë\nexport const act = () => "é";\n';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, Buffer.from(it)])));

/** Each entry's name, with its entry file or its problem. */
const listing = (path) =>
  Object.fromEntries(
    accepted(readSubmissions(path)).entries.map(({ name, script }) => [
      name,
      script.right?.entry ?? script.left.message,
    ]),
  );

const CLASS = {
  "ada.js": SOURCE,
  "=SUM(A1).ts": SOURCE,
  "bo/index.ts": SOURCE,
  "bo/plan.ts": SOURCE,
  "bo/tickfold.d.ts": "",
  "bo/node_modules/x/index.js": "",
  "cy/homework/src/driver.js": SOURCE,
  "cy/notes.txt": "",
  "di.zip": zipOf({ "di/index.js": SOURCE, "di/a.js": "", "__MACOSX/di/._index.js": "\0" }),
  "ed/upload.zip": zipOf({ "bot\\index.js": SOURCE, "bot\\a.js": "" }),
  "flo/essay.pdf": "",
  "gus/a.js": "",
  "gus/b.js": "",
  "hal.zip": "not a zip at all, whatever its name says",
  "ida/index.js": "",
  "ida/index.ts": "",
  "README.md": "",
  ".DS_Store": "",
  "__MACOSX/._ada.js": "",
  "tickfold.d.ts": "",
};

describe("a class", () => {
  it("has an entry for each submission, with its entry file or its problem", () => {
    expect(listing(folderWith(CLASS))).toEqual({
      "=SUM(A1)": "=SUM(A1).ts",
      ada: "ada.js",
      bo: "index.ts",
      cy: "driver.js",
      di: "index.js",
      ed: "index.js",
      flo: "no JavaScript or TypeScript file",
      gus: 'none of "a.js" and "b.js" is an index at the top, or exports act',
      hal: "not a zip that can be read: invalid zip data",
      ida: '"index.js" and "index.ts" could each be the start; keep one',
    });
  });

  it("starts from the one file that exports act, in the layouts that students hand in", () => {
    const ACT = "export function act() {}";
    const layouts = {
      "project/src/index.ts": ACT,
      "project/dist/index.js": ACT,
      "project/eslint.config.js": "module.exports = { rules: {} };",
      "tested/pilot.js": "module.exports = { act };",
      "tested/pilot.test.js": 'const { act } = require("./pilot");',
      "zipped/hw.zip": zipOf({ "bot.js": ACT }),
      "zipped/notes.js": "",
      "snake.py": "",
    };
    expect(listing(folderWith(layouts))).toEqual({
      project: "src/index.ts",
      snake: "no JavaScript or TypeScript file",
      tested: "pilot.js",
      zipped: "bot.js",
    });
  });

  it("has its stray files passed over with a note", () => {
    expect(accepted(readSubmissions(folderWith(CLASS))).notes).toEqual(
      [".DS_Store", "README.md", "__MACOSX/", "tickfold.d.ts"].map(
        (name) => `passed over ${name}, which is not a controller`,
      ),
    );
  });

  it.each(["", "week 3/"])("is the same in a zip, in any order, under %j", (top) => {
    const files = Object.entries(CLASS).map(([path, contents]) => [top + path, contents]);
    const folder = folderWith({ "class.zip": zipOf(Object.fromEntries(files.reverse())) });
    const { entries, notes } = accepted(readSubmissions(folderWith(CLASS)));
    expect(accepted(readSubmissions(join(folder, "class.zip")))).toMatchObject({ entries, notes });
  });

  it("keeps apart submissions that share a name", () => {
    const folder = folderWith({ "al.js": "", "al.ts": "", "al/index.js": "", "al.js.js": "" });
    expect(Object.keys(listing(folder))).toEqual(["al.js", "al.js.js", "al.ts", "al/"]);
  });

  it("reads accents in a zip that does not mark them", () => {
    const zip = Buffer.from(zipOf({ "Zoe\u0308.js": SOURCE }));
    zip[zip.indexOf("PK\x01\x02") + 9] = 0;
    expect(listing(join(folderWith({ "c.zip": zip }), "c.zip"))).toEqual({ Zoë: "Zoë.js" });
  });

  it("loses only the entry that is too large or leaves its folder", () => {
    const many = Array.from({ length: 201 }, (_, index) => [`${index}.js`, ""]);
    const folder = folderWith({
      "big.zip": zipOf({ "index.js": Buffer.alloc(5_000_000) }),
      "fine.js": SOURCE,
      "many.zip": zipOf(Object.fromEntries(many)),
      "slip.zip": zipOf({ "../index.js": SOURCE }),
    });
    expect(listing(folder)).toEqual({
      big: "more source than the limit of 1 MB",
      fine: "fine.js",
      many: "201 source files; the limit is 200",
      slip: '"../index.js" is not a path inside the submission',
    });
  });

  it("unpacks no more than a zip says that it holds", () => {
    const zip = Buffer.from(zipOf({ "index.js": " ".repeat(5_000_000) }));
    zip.writeUInt32LE(10, zip.indexOf("PK\x01\x02") + 24);
    const [{ script }] = accepted(readSubmissions(folderWith({ "liar.zip": zip }))).entries;
    expect(accepted(script).files["index.js"]).toHaveLength(10);
  });

  it.skipIf(process.platform === "win32")("follows no link", () => {
    const folder = folderWith({ "ada/index.js": SOURCE, "bo/readme.txt": "" });
    symlinkSync(join(folder, "ada/index.js"), join(folder, "bo/index.js"));
    symlinkSync(join(folder, "ada/index.js"), join(folder, "cy.js"));
    symlinkSync(join(folder, "ada"), join(folder, "di"));
    expect(listing(folder)).toEqual({
      ada: "index.js",
      bo: "no JavaScript or TypeScript file",
      cy: "a link, which is not followed",
    });
  });

  it("is refused when it is missing, empty or one plain file", () => {
    const folder = folderWith({ "notes.txt": "" });
    expect(refusal(readSubmissions(join(folder, "x")))).toContain("no such file or folder");
    expect(refusal(readSubmissions(folder))).toContain("no submissions");
    expect(refusal(readSubmissions(join(folder, "notes.txt")))).toContain("a folder or a zip");
  });
});

describe("one script", () => {
  const read = (files, path) => readScript(join(folderWith(files), path));

  it.each([
    ["CRLF", SOURCE.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${SOURCE}`],
    ["UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le").swap16()],
  ])("reads the same when saved with %s", (_, saved) => {
    const { script } = accepted(read({ "my bot.js": saved }, "my bot.js"));
    expect(script).toEqual({ entry: "my bot.js", files: { "my bot.js": SOURCE } });
  });

  it("is the same by its folder's name or its index's", () => {
    const { name, script } = accepted(read(CLASS, "bo"));
    expect(Object.keys(script.files)).toEqual(["index.ts", "plan.ts"]);
    expect(accepted(read(CLASS, "bo/index.ts"))).toMatchObject({ name, script });
  });

  it("is refused when it is in another language, or is not text", () => {
    expect(refusal(read({ "a.py": "" }, "a.py"))).toContain("exec:COMMAND");
    const unmarked = Buffer.from(SOURCE, "utf16le");
    expect(refusal(read({ "a.js": unmarked }, "a.js"))).toContain("save it as UTF-8");
  });
});
