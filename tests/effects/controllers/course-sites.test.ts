import { describe, expect, it } from "vitest";
import { readSubmissions } from "../../../src/effects/controllers/discovery/submissions.js";
import { refusal } from "../../results.js";
import { classAt, listing, zipAt, zipOf } from "./handed-in.js";
import { folderWith } from "./toy.js";

const BOT = "export const act = () => 1;\n";
const OTHER = "export const act = () => 2;\n";
const importing = (path) => `import "${path}";\n${BOT}`;

const lacking = (what) =>
  expect.stringContaining(`no JavaScript, TypeScript or Python file, only ${what}`);

/** Each entry's name and id, and then its files with the entry file first, or its problem. */
const rowsAt = async (path) =>
  (await classAt(path)).entries.map(({ name, id, script: { left, right } }) => [
    name,
    id,
    left?.message ?? [...new Set([right.entry, ...Object.keys(right.files)])].join(" "),
  ]);

const CANVAS = {
  "ada_11_901_bot.js": BOT,
  "ada_11_902_report.pdf": "",
  "bo_LATE_12_903_index-1.js": importing("./plan.js"),
  "bo_LATE_12_904_plan-2.js": 'import "./w.json"; import "./level-1.json";',
  "bo_LATE_12_905_w (1)-1.json": "[]",
  "bo_LATE_12_906_level-1.json": "[]",
  "cy_13_907_hw.zip": zipOf({ "hw/index.js": BOT }),
  "di_14_908_report.pdf": "",
  "ed_15_text.html": "",
  "flo_LATE_16_link.html": "",
  "gus_17_909_1_2_bot-1.js": BOT,
  "gus_18_910_bot.js": OTHER,
  "hal_19_911_bot.js": importing("./plan"),
  "hal_19_912_plan.js": "1",
  "hal_19_913_plan-1.js": "2",
  "van_zoë2_20_914_bot.txt": BOT,
  "solution.js": BOT,
};
const CANVAS_ROWS = [
  ["ada", "11", "bot.js"],
  ["bo", "12", "index.js plan.js level-1.json w.json"],
  ["cy", "13", "index.js"],
  ["di", "14", lacking('"report.pdf"')],
  ["ed", "15", lacking("a text entry")],
  ["flo", "16", lacking("a web address")],
  ["gus (17)", "17", "1_2_bot-1.js"],
  ["gus (18)", "18", "bot.js"],
  ["hal", "19", '"plan.js" and "plan-1.js" could each be "plan.js"; keep one'],
  ["solution", undefined, "solution.js"],
  ["van_zoë2", "20", lacking('"bot.txt"')],
];

const MOODLE = {
  "Ada A_21_assignsubmission_file_/index.js": importing("./lib/a.js"),
  "Ada A_21_assignsubmission_file_/lib/a.js": "",
  "Ada A_21_assignsubmission_onlinetext_/onlinetext.html": "",
  "Bo B_22_assignsubmission_onlinetext/onlinetext.html": "",
  "Cy C_23_assignsubmission_file/hw.zip": zipOf({ "bot.js": BOT }),
  "Cy C_24_assignsubmission_file_bot.js": importing("./my_lib.js"),
  "Cy C_24_assignsubmission_file_my_lib.js": "",
  "Default group_assignsubmission_file/bot.js": BOT,
};
const MOODLE_ROWS = [
  ["Ada A", "21", "index.js lib/a.js"],
  ["Bo B", "22", lacking("a text entry")],
  ["Cy C (23)", "23", "bot.js"],
  ["Cy C (24)", "24", "bot.js my_lib.js"],
  ["Default group", undefined, "bot.js"],
];

const attempt = (user, day) => `Lab_2_${user}_attempt_2030-01-0${day}-09-30-00`;
const BLACKBOARD = {
  [`${attempt("ada", 1)}.txt`]: "Name: Ada A (ada)\n",
  [`${attempt("ada", 1)}_old.js`]: OTHER,
  [`${attempt("ada", 2)}.txt`]: "Name: Ada A (ada)\n",
  [`${attempt("ada", 2)}_new.js`]: BOT,
  [`${attempt("ada", 3)}.txt`]: "Name: Ada A (ada)\n",
  [`${attempt("ada", 3)}_report.pdf`]: "",
  [`${attempt("b_o", 1)}.txt`]: [
    "Name: Bo (Bobo) B (b_o)",
    "Files:",
    "\tOriginal filename: é.js",
    `\tFilename: ${attempt("b_o", 1)}_c3a9.js`,
  ].join("\r\n"),
  [`${attempt("b_o", 1)}_bot.js`]: importing("./é.js"),
  [`${attempt("b_o", 1)}_c3a9.js`]: "",
  [`${attempt("cy", 1)}.txt`]: "Naam: Cy C (cy)\n",
  [`${attempt("d_i", 1)}_bot.txt`]: BOT,
};
const BLACKBOARD_ROWS = [
  ["Ada A", "ada", "new.js"],
  ["Bo (Bobo) B", "b_o", "bot.js é.js"],
  ["Cy C", "cy", "no JavaScript, TypeScript or Python file"],
  ["d_i", "d_i", lacking('"bot.txt"')],
];

const GRADESCOPE = {
  "submission_metadata.yml": `---
submission_31:
  :submitters:
  - :name: "Zo\\xEB Z"
    :sid: 0071
    :email: z@example.com
  :results:
    output: |-
      submission_99:
        :submitters:
        - :name: Nobody
submission_32:
  :created_at: 2030-01-01 09:30:00.000000000 Z
  :submitters:
  - :name: 'Ada O''A'
    :sid: '72'
  - :name: Bo B
    :sid:
submission_33:
  :submitters:
  - :name: Cy C
    :sid: '73'
submission_34:
  :submitters: []
`,
  "submission_31/bot.js": BOT,
  "submission_32/src/index.js": BOT,
  "submission_34/bot.js": BOT,
  "submission_35/bot.js": BOT,
};
const GRADESCOPE_ROWS = [
  ["Ada O'A", "72", "index.js"],
  ["Bo B", undefined, "index.js"],
  ["Cy C", "73", "no JavaScript, TypeScript or Python file"],
  ["Zoë Z", "0071", "bot.js"],
  ["submission_34", undefined, "bot.js"],
  ["submission_35", undefined, "bot.js"],
];

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [`${folder}/${path}`, it]));

describe.each([
  ["Canvas", CANVAS, CANVAS_ROWS],
  ["Moodle", MOODLE, MOODLE_ROWS],
  ["Blackboard", BLACKBOARD, BLACKBOARD_ROWS],
  ["Gradescope", GRADESCOPE, GRADESCOPE_ROWS],
])("a download from %s has one row for each student", (_, files, rows) => {
  const backwards = Object.fromEntries(Object.entries(files).reverse());
  const zippedOnMac = { ...under("hw", backwards), ...under("__MACOSX/hw", files) };
  it.each([
    ["as a zip", () => zipAt(zipOf(files))],
    ["unzipped", () => folderWith(files)],
    ["unzipped into a subfolder", () => folderWith(under("export", files))],
    ["zipped again", () => zipAt(zipOf(zippedOnMac))],
    ["in a zip in a zip", () => zipAt(zipOf({ "download.zip": zipOf(under("export", files)) }))],
  ])("%s", async (_, saved) => expect(await rowsAt(saved())).toEqual(rows));

  const withLate = [...rows, ["zed", undefined, "zed.js"]];
  it.each([
    ["as a zip", { "download.zip": zipOf(files) }],
    ["unzipped", under("download", files)],
    ["as a zip in a folder", { "week 3/download.zip": zipOf(files) }],
  ])("%s, with a file beside it", async (_, download) => {
    const all = { ...download, "zed.js": BOT };
    expect(await rowsAt(folderWith(all))).toEqual(withLate);
    expect(await rowsAt(zipAt(zipOf(all)))).toEqual(withLate);
  });

  it.each([
    ['"hw.zip" and "hw"', under("hw", files)],
    ['the top level and "hw.zip"', files],
  ])("or is refused, if %s hold the same students", async (places, unzipped) => {
    const folder = folderWith({ ...unzipped, "hw.zip": zipOf(files) });
    expect(refusal(await readSubmissions(folder, []))).toContain(`${places} both hold the work of`);
  });
});

it.each([
  ["two zips", { "a.zip": zipOf(CANVAS), "b.zip": zipOf(MOODLE) }],
  ["two folders", { ...under("a", CANVAS), ...under("b", MOODLE) }],
  ["one folder", { ...CANVAS, ...MOODLE }],
  ["a zip among the other's files", { ...CANVAS, "b.zip": zipOf(MOODLE) }],
])("reads two sites' downloads as one class, from %s", async (_, files) =>
  expect(await rowsAt(folderWith(files))).toEqual([...MOODLE_ROWS, ...CANVAS_ROWS]),
);

it("reads sections as one class, and tells their namesakes apart", async () => {
  const files = {
    "a/Ada A_1_assignsubmission_file/index.js": BOT,
    "b.zip": zipOf({ "Ada A_2_assignsubmission_file/bot.js": BOT }),
  };
  expect(await listing(folderWith(files))).toEqual({
    "Ada A (1)": "index.js",
    "Ada A (2)": "bot.js",
  });
});

it("does not take a student's own files for a download", async () => {
  const files = {
    "ada/bot_1_2_final.js": BOT,
    "bo.zip": zipOf({ "index.js": BOT, "net_64_32_a.js": "", "net_16_8_b.js": "" }),
    ...under("cy", { "bot.js": BOT, "map_1_2_a.json": "[]", "net_3_4_a.json": "[]" }),
  };
  expect(Object.keys(await listing(folderWith(files)))).toEqual(["ada", "bo", "cy"]);
});

it("gives a late file no number that could pass for an id", async () => {
  const folder = folderWith({ "sue_118_901_bot.js": BOT, "sue.js": OTHER });
  expect(await listing(folder)).toEqual({ sue: "sue.js", "sue (118)": "bot.js" });
});

it("says which of a student's Blackboard attempts counts", async () => {
  expect((await classAt(folderWith(BLACKBOARD))).notes).toEqual([
    "Ada A has 3 attempts; that of 2030-01-02-09-30-00 counts",
  ]);
});

it("gives no id under Canvas's anonymous grading", async () => {
  const files = { "anon_aB3xZ_901_bot.js": BOT, "LATE_anon_12345_902_bot.js": BOT };
  expect(await rowsAt(folderWith(files))).toEqual([
    ["anon_12345", undefined, "bot.js"],
    ["anon_aB3xZ", undefined, "bot.js"],
  ]);
});

it("reads a Moodle download of one student as that student", async () => {
  const zip = zipOf({ "Ada A_21_assignsubmission_file/bot.js": BOT });
  expect(await rowsAt(zipAt(zip))).toEqual([["Ada A", "21", "bot.js"]]);
});

it.each([
  [["ada_2030_01_31", "ada_2030_02_01"]],
  [["ada_1_2_final", "bo_1_2_final"]],
  [["Lab_1_2_ada", "Lab_1_3_bo"]],
])("does not take %j for Canvas's names", async (names) => {
  const folder = folderWith(Object.fromEntries(names.map((name) => [`${name}.js`, BOT])));
  expect(Object.keys(await listing(folder))).toEqual(names);
});
