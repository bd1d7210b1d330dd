import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readSubmissions } from "../../../src/effects/controllers/discovery/submissions.js";
import { accepted, refusal } from "../../results.js";
import { classAt, listing, listingOfZip, rawZip, STARTER, zipOf } from "./handed-in.js";
import { folderWith } from "./toy.js";

const SOURCE = '// Zoë\nexport const act = () => "é";\n';
const OTHER = "export const act = () => 2;\n";

const only = (what) =>
  `no JavaScript, TypeScript or Python file, only ${what}; hand in the code as a .js, .ts or .py file`;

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
  it("has an entry for each submission, with its entry file or its problem", async () => {
    expect(await listing(folderWith(CLASS))).toEqual({
      "=SUM(A1)": "=SUM(A1).ts",
      ada: "ada.js",
      bo: "index.ts",
      cy: "driver.js",
      di: "index.js",
      ed: "index.js",
      flo: only('"essay.pdf"'),
      gus: 'none of "a.js" and "b.js" is an index at the top, or exports act',
      hal: "not a zip that can be read: end of central directory not found",
      ida: '"index.js" and "index.ts" could each be the start; keep one',
    });
  });

  it("starts from the one file that exports act, in the layouts that students hand in", async () => {
    const ACT = "export function act() {}";
    const layouts = {
      "project/src/index.ts": ACT,
      "project/dist/index.js": ACT,
      "project/eslint.config.js": "module.exports = { rules: {} };",
      "tested/pilot.js": "module.exports = { act };",
      "tested/pilot.test.js": 'const { act } = require("./pilot");',
      "zipped/hw.zip": zipOf({ "bot.js": ACT }),
      "zipped/notes.js": "",
      "snake.java": "",
    };
    expect(await listing(folderWith(layouts))).toEqual({
      project: "src/index.ts",
      snake: only('"snake.java"'),
      tested: "pilot.js",
      zipped: "bot.js",
    });
  });

  it("has its stray files passed over with a note", async () => {
    expect((await classAt(folderWith(CLASS))).notes).toEqual(
      [".DS_Store", "README.md", "__MACOSX/", "tickfold.d.ts"].map(
        (name) => `passed over ${name}, which is not a controller`,
      ),
    );
  });

  it.each(["", "week 3/"])("is the same in a zip, in any order, under %j", async (top) => {
    const files = Object.entries(CLASS).map(([path, contents]) => [top + path, contents]);
    const folder = folderWith({ "class.zip": zipOf(Object.fromEntries(files.reverse())) });
    const { entries, notes } = await classAt(folderWith(CLASS));
    expect(await classAt(join(folder, "class.zip"))).toMatchObject({ entries, notes });
  });

  it("keeps apart submissions that share a name", async () => {
    const folder = folderWith({ "al.js": "", "al.ts": "", "al/index.js": "", "al.js.js": "" });
    expect(Object.keys(await listing(folder))).toEqual(["al.js", "al.js.js", "al.ts", "al/"]);
  });

  it("reads accents in a zip that does not mark them", async () => {
    const zip = rawZip([{ name: "Zoe\u0308.js", text: SOURCE }]);
    expect(await listingOfZip(zip)).toEqual({ Zoë: "Zoë.js" });
  });

  it("loses only the entry that is too large or leaves its folder", async () => {
    const many = Array.from({ length: 201 }, (_, index) => [`${index}.js`, ""]);
    const folder = folderWith({
      "big.zip": zipOf({ "index.js": Buffer.alloc(5_000_000) }),
      "fine.js": SOURCE,
      "many.zip": zipOf(Object.fromEntries(many)),
      "slip.zip": zipOf({ "../index.js": SOURCE }),
    });
    expect(await listing(folder)).toEqual({
      big: "more source than the limit of 1 MB",
      fine: "fine.js",
      many: "201 source files; the limit is 200",
      slip: '"../index.js" is not a path inside the submission',
    });
  });

  it("unpacks no more than a zip says that it holds", async () => {
    const zip = Buffer.from(zipOf({ "index.js": " ".repeat(5_000_000) }));
    zip.writeUInt32LE(10, zip.indexOf("PK\x01\x02") + 24);
    expect(await listing(folderWith({ "liar.zip": zip }))).toEqual({
      liar: expect.stringContaining('"index.js" is damaged in the zip'),
    });
  });

  it.skipIf(process.platform === "win32")("follows no link", async () => {
    const folder = folderWith({ "ada/index.js": SOURCE, "bo/readme.txt": "" });
    symlinkSync(join(folder, "ada/index.js"), join(folder, "bo/index.js"));
    symlinkSync(join(folder, "ada/index.js"), join(folder, "cy.js"));
    symlinkSync(join(folder, "ada"), join(folder, "di"));
    expect(await listing(folder)).toEqual({
      ada: "index.js",
      bo: '"index.js" is a link, which is not followed',
      cy: '"cy.js" is a link, which is not followed',
      di: '"di" is a link, which is not followed',
    });
  });

  it("is refused when it is missing, empty or one plain file", async () => {
    const folder = folderWith({ "notes.txt": "" });
    expect(refusal(await readSubmissions(join(folder, "x"), []))).toContain(
      "no such file or folder",
    );
    expect(refusal(await readSubmissions(folder, []))).toContain("no submissions");
    expect(refusal(await readSubmissions(join(folder, "notes.txt"), []))).toContain(
      "a folder or a zip",
    );
  });
});

describe("every student has one row", () => {
  it("even with only a document, unless it is the teacher's or lies beside their code", async () => {
    const folder = folderWith({
      "ada.js": SOURCE,
      "ada.pdf": "",
      "bo.pdf": "",
      "bo.txt": SOURCE,
      "cy.rar": "",
      "instructions.pdf": "",
      "README.txt": "",
    });
    expect(await listing(folder)).toEqual({
      ada: "ada.js",
      bo: only('"bo.pdf" and "bo.txt"'),
      cy: 'no JavaScript, TypeScript or Python file, only "cy.rar"; pack the files as a zip',
    });
  });

  it("when names differ only in how their accents are spelt", async () => {
    const zip = zipOf({
      "Zo\u00eb.js": SOURCE,
      "Zoe\u0308.js": OTHER,
      "Ren\u00e9/a.js": SOURCE,
      "Rene\u0301/b.js": OTHER,
      "both/\u00e9.js": SOURCE,
      "both/e\u0301.js": OTHER,
    });
    expect(await listingOfZip(zip)).toEqual({
      "René/": "b.js",
      "René/ (2)": "a.js",
      "Zoë.js": "Zoë.js",
      "Zoë.js (2)": "Zoë.js",
      both: 'two different files are called "é.js"; keep one',
    });
  });

  it.runIf(process.platform === "linux")("when a name on the disk is not UTF-8", async () => {
    const folder = folderWith({ "ada.js": SOURCE });
    const at = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
    mkdirSync(at("Ren\xe9"));
    for (const name of ["Jos\xe9.js", "Jos\xe8.js", "Ren\xe9/bot.js"])
      writeFileSync(at(name), SOURCE);
    expect(await listing(folder)).toEqual({
      ada: "ada.js",
      "Jos%E8": "Jos%E8.js",
      "Jos%E9": "Jos%E9.js",
      "Ren%E9": "bot.js",
    });
  });

  it.skipIf(!process.getuid?.())("when a folder may not be read", async () => {
    const folder = folderWith({ "ada.js": SOURCE, "bo/index.js": SOURCE });
    chmodSync(join(folder, "bo"), 0);
    const rows = await listing(folder);
    chmodSync(join(folder, "bo"), 0o700);
    expect(rows).toEqual({ ada: "ada.js", bo: "bo/: permission denied" });
  });

  it("whatever is odd about one file in the zip", async () => {
    const odd = [
      { name: "/" },
      { name: "/ada.js" },
      { name: "./bo.js" },
      { name: Buffer.from("Jos\x82.js", "latin1") },
      { name: "Ren_.js", unicodeName: "René.js" },
      { name: "damaged.js", crc: 1 },
      { name: "locked.js", flags: 1 },
      { name: "link.js", mode: 0o120777 },
      { name: "bzip.js", method: 12 },
      { name: "twice.js" },
      { name: "twice.js", text: OTHER },
      { name: "../outside.js" },
    ];
    expect(await listingOfZip(rawZip(odd.map((file) => ({ text: SOURCE, ...file }))))).toEqual({
      ada: "ada.js",
      bo: "bo.js",
      outside: "outside.js",
      José: "José.js",
      René: "René.js",
      damaged: '"damaged.js" is damaged in the zip: its checksum is wrong',
      locked: '"locked.js" is encrypted; zip it without a password',
      link: '"link.js" is a link, which is not followed',
      bzip: '"bzip.js" is packed in an unusual way; zip it with Deflate',
      twice: 'two different files are called "twice.js"; keep one',
    });
  });

  it("when many names in a zip point at the same bytes", async () => {
    const zip = rawZip([
      { name: "a.js", text: SOURCE },
      { name: "b.js", text: SOURCE, offset: 0 },
    ]);
    expect(await listingOfZip(zip)).toEqual({ a: "a.js", b: expect.stringContaining("overlap") });
  });

  it("when zips lie in zips, up to a limit", async () => {
    const nested = (depth) =>
      depth === 0 ? zipOf({ "bot.js": SOURCE }) : zipOf({ "hw/hw.zip": nested(depth - 1) });
    const zip = zipOf({
      "ada.zip": nested(2),
      "bo.zip": nested(8),
      "cy/code.zip": nested(0),
      "cy/pictures.zip": zipOf({ "a.png": "" }),
      "di/new.zip": nested(0),
      "di/old.zip": zipOf({ "bot.js": OTHER }),
    });
    expect(await listingOfZip(zip)).toEqual({
      ada: "bot.js",
      bo: "more zips than the limit of 8",
      cy: "bot.js",
      di: '"new.zip" and "old.zip" each hold a controller; keep one',
    });
  });

  it("and none can reach another's file, or the teacher's", async () => {
    const folder = folderWith({
      "ada.js": 'import "./answers.json"; export { act } from "./bo.js";',
      "bo.js": SOURCE,
      "cy/index.js": 'import "../answers.json"; export { act } from "../bo.js";',
      "answers.json": "{}",
    });
    const { entries } = await classAt(folder);
    expect(entries.map(({ script }) => Object.keys(accepted(script).files))).toEqual([
      ["ada.js"],
      ["bo.js"],
      ["index.js"],
    ]);
  });
});

describe("a submission with two possible controllers", () => {
  const reformatted = `// By Ada\r\n${STARTER.replaceAll('"', "'").replaceAll(";", "")}`;
  const also = (entry, rival) => `starts from "${entry}", though it also holds "${rival}"`;

  it.each([
    [{ "index.ts": STARTER, "bot.js": SOURCE }, "bot.js", also("bot.js", "index.ts")],
    [{ "index.ts": reformatted, "src/a.js": SOURCE }, "src/a.js", also("src/a.js", "index.ts")],
    [{ "index.ts": STARTER, "bot.js": "function act( {" }, "bot.js", also("bot.js", "index.ts")],
    [{ "index.js": 'import "./bot.js";', "bot.js": SOURCE }, "bot.js", also("bot.js", "index.js")],
    [{ "index.js": SOURCE, "old.js": OTHER }, "index.js", also("index.js", "old.js")],
    [{ "a.js": 'export * from "./b.js";', "b.js": OTHER }, "a.js", also("a.js", "b.js")],
    [{ "index.ts": STARTER }, "index.ts", "has only the untouched starter"],
    [
      { "index.ts": STARTER, "hw.zip": zipOf({ "bot.js": SOURCE }) },
      "bot.js",
      'also holds "index.ts", which went unused',
    ],
    [
      { "bot.js": SOURCE, "hw.zip": zipOf({ "bot.js": OTHER }) },
      "bot.js",
      'also holds "hw.zip", which went unused',
    ],
  ])("is graded on the likelier, with a note (%#)", async (files, entry, note) => {
    const { entries, notes } = await classAt(folderWith({ "ada.zip": zipOf(files) }));
    expect([accepted(entries[0].script).entry, notes]).toEqual([entry, [`ada ${note}`]]);
  });

  it.each([
    [{ "a.js": SOURCE, "b.js": OTHER }, '"a.js" and "b.js" could each be the start'],
    [{ "index.ts": STARTER, "a.js": SOURCE, "b.js": OTHER }, '"a.js" and "b.js" could each be'],
    [{ "index.ts": STARTER, "bot.js.txt": SOURCE }, 'starter can be run, and not "bot.js.txt"'],
    [{ "index.ts": STARTER, "hw.zip": "cut short" }, "hw.zip: not a zip"],
  ])("is not graded where neither is likelier (%#)", async (files, problem) => {
    expect((await listing(folderWith({ "ada.zip": zipOf(files) }))).ada).toContain(problem);
  });

  it.each([
    [{ "index.js": 'export { act } from "./a.js";', "a.js": SOURCE }, "index.js"],
    [{ "bot.js": SOURCE, "bot copy.js": SOURCE }, "bot copy.js"],
    [{ "bot.js": SOURCE, "vite.config.js": "export default () => ({});" }, "bot.js"],
    [{ "bot.js": SOURCE, "try.js": 'import { act } from "./bot.js"; act();' }, "bot.js"],
  ])("needs no note where only one is (%#)", async (files, entry) => {
    const { entries, notes } = await classAt(folderWith({ "ada.zip": zipOf(files) }));
    expect([accepted(entries[0].script).entry, notes]).toEqual([entry, []]);
  });
});
