import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import {
  findNamedScript,
  findUnnamedScript,
} from "../../../src/effects/controllers/discovery/named-script.js";
import { unpack } from "../../../src/effects/controllers/discovery/unpacked.js";
import { readRoster } from "../../../src/effects/grade/roster.js";
import { feedbackPaths } from "../../../src/model/grade/plan.js";
import { scratch } from "../../command.js";
import { inJavaScript, inPython } from "../batch/tasks.js";
import { writeAll, zipped } from "../tournament/classes.js";

const [PY, OTHER_PY, JS, STARTER] = [inPython(1), inPython(2), inJavaScript(1), inPython(0)];
const NAMES = ["avoid", "follow-wall"];

const unpacked = (files) =>
  unpack(
    Object.entries(files).map(([path, content]) => {
      const bytes = Buffer.from(content);
      return { path, size: bytes.length, read: async () => E.right(bytes) };
    }),
  );

/** The script's files with its entry first, or else the problem. */
const told = (found) =>
  E.isLeft(found)
    ? found.left.message
    : [...new Set([found.right.script.entry, ...Object.keys(found.right.script.files)])]
        .map((path) => found.right.top + path)
        .join(" ");

const find = async (files, more = {}) =>
  told(
    await findNamedScript(await unpacked(files), {
      name: "avoid",
      names: NAMES,
      starters: [STARTER],
      ...more,
    }),
  );

const CANVAS = { hasNumberedCopies: true };

it.each([
  [{ "avoid.py": PY, "follow-wall.py": OTHER_PY }, {}, "avoid.py"],
  [{ "Lab 1/AVOID.TS": JS }, {}, "Lab 1/AVOID.TS"],
  [{ "avoid.py.py": PY }, {}, "avoid.py.py"],
  [{ "avoid (1).js": JS }, {}, "avoid (1).js"],
  [{ "followWall.js": JS }, { name: "follow-wall" }, "followWall.js"],
  [{ "avoid-1.py": `import util\n${PY}`, "util-2.py": "" }, CANVAS, "avoid.py util.py"],
  [
    { "part-1-1.py": PY, "part-2.py": OTHER_PY },
    { ...CANVAS, name: "part-1", names: ["part-1", "part-2"] },
    "part-1.py",
  ],
  [
    { "part-2.py": PY },
    { name: "part", names: ["part", "part-2"] },
    "no part.py, part.js or part.ts",
  ],
  [{ "a.zip": zipped({ "b.zip": zipped({ "lab/avoid.js": JS }) }) }, {}, "lab/avoid.js"],
  [{ "avoid/main.py": PY, "follow-wall/main.py": OTHER_PY }, {}, "avoid/main.py"],
  [{ "avoid.zip": zipped({ "index.js": JS }) }, {}, "index.js"],
  [{ "avoid.zip": zipped({ "follow-wall.js": JS }) }, {}, "no avoid.py, avoid.js or avoid.ts"],
  [{ "avoid.py": STARTER, "avoid.js": JS }, {}, "avoid.js"],
  [{ "avoid.py": STARTER, "my_avoid.py": PY, "test_avoid.py": PY }, {}, "my_avoid.py"],
  [{ "avoid.py": PY, "old/avoid.py": OTHER_PY, "avoid-2.py": OTHER_PY }, {}, "avoid.py"],
  [{ "avoid.py": PY, "__MACOSX/._avoid.py": "\0", "follow-wall.py": "\0" }, {}, "avoid.py"],
  [
    { "avoid.py": PY, "follow-wall.py": "import util", "util.py": "", "util-1.py": "#" },
    CANVAS,
    "avoid.py",
  ],
  [{ "bot.py": PY }, { names: ["avoid"] }, "bot.py"],
  [{ "bot.py": PY }, {}, 'no avoid.py, avoid.js or avoid.ts; no task asks for "bot.py"'],
  [
    { "avoid.py": PY, "avoid.js": JS },
    {},
    '"avoid.js" and "avoid.py" could each be avoid; keep one',
  ],
  [
    { "avoid.py": PY, "avoid-1.py": OTHER_PY },
    CANVAS,
    '"avoid-1.py" and "avoid.py" could each be avoid; keep one',
  ],
  [{ "avoid.ipynb": "{}" }, {}, expect.stringContaining("export the notebook")],
  [{ "work.zip": "broken" }, {}, expect.stringContaining("work.zip: not a zip")],
])("finds the file that a task asks for, or says why not (%#)", async (files, hints, expected) => {
  expect(await find(files, hints)).toEqual(expected);
});

it("opens up to eight zips", async () => {
  const nested = (depth) =>
    depth === 0 ? { "avoid.py": PY } : { "a.zip": zipped(nested(depth - 1)) };
  expect(await find(nested(8))).toBe("avoid.py");
  expect(await find(nested(9))).toContain("more zips than the limit of 8");
});

it("gives a task that names no file the controller that no other task asks for", async () => {
  const files = await unpacked({ "all.zip": zipped({ "avoid.py": PY, "mine.js": JS }) });
  expect(told(await findUnnamedScript(files, NAMES, { starters: [] }))).toBe("mine.js");
});

it("grades a broken controller, and not another task's file in its place", async () => {
  const files = await unpacked({ "avoid.js": JS, "mine.js": "export const act = ( => {" });
  expect(told(await findUnnamedScript(files, NAMES, { starters: [] }))).toBe("mine.js");
});

it("says so when one task's file is all that another can be graded on", async () => {
  const found = await findUnnamedScript(await unpacked({ "avoid.js": JS }), NAMES, {
    starters: [],
  });
  expect(found.right.notes).toEqual(['has "avoid.js" graded as the controller too']);
});

it("tells one student's own files from a class of lone files", async () => {
  const { file } = scratch();
  const namesIn = async (path) =>
    (await readRoster(path, NAMES)).submissions.map(({ name }) => name);
  const mine = { "avoid.py": PY, "follow-wall.ts": JS, "util.py": "" };
  expect(await namesIn(file("mine.zip", zipped(mine)))).toEqual(["mine"]);
  expect(await namesIn(file("avoid.py", PY))).toEqual(["avoid"]);
  const folder = writeAll(file("class"), { "a.py": PY, "b.py": PY, "avoid.py": PY });
  expect(await namesIn(folder)).toEqual(["a", "avoid", "b"]);
});

it("gives every student a page of their own, on any disk", () => {
  const paths = feedbackPaths(["Kim", "kim", "李", "王", "CON", "../a"].map((name) => ({ name })));
  expect(new Set(paths).size).toBe(6);
  for (const path of paths) expect(path).toMatch(/^feedback\/(?!con\.)[a-z\d-]+\.html$/);
});
