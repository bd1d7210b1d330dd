import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readScript } from "../../../src/effects/controllers/discovery/scripts.js";
import { accepted, refusal } from "../../results.js";
import { classAt, listing, PYTHON_STARTER, STARTER, STARTERS, zipOf } from "./handed-in.js";
import { folderWith } from "./toy.js";

const BOT = "def act(observation):\n    return 1\n";
const OTHER = "def act(observation):\n    return 2\n";
const SCRIPT = "export const act = () => 3;\n";
const PROGRAM = "import sys\nfor line in sys.stdin:\n    print('{}', flush=True)\n";

const read = (files, path) => readScript(join(folderWith(files), path), STARTERS);
const pathsIn = async (files, path) =>
  Object.keys(accepted(await read(files, path)).script.files).sort();

const handedIn = async (files) => {
  const { entries, notes } = await classAt(folderWith({ "ada.zip": zipOf(files) }));
  return { script: entries[0].script, notes };
};

describe("the entry file", () => {
  it.each([
    "async def act(seen): ...",
    "@cache\ndef act (\n    seen,\n):\n    pass",
    "act = Pilot().act",
    "act: Callable[[dict], dict] = make()",
    "act, reset = make()",
    "import os; act = lambda seen: None",
    "try:\n    import numpy\nexcept ImportError:\n    def act(seen): ...",
    'if __name__ == "__main__":\n    main()\nelse:\n    act = make()',
    "LIMITS = [1, 2\ndef act(seen)\n    return 1 2",
    'note = "it\'s # here"; quote = \'"""\'\ndef act(seen): ...',
  ])("is the one with %j", async (source) => {
    const files = { "a.py": "class Pilot:\n    pass", "main.py": PYTHON_STARTER, "z.py": source };
    expect(accepted(await read(files, ".")).script.entry).toBe("z.py");
  });

  it.each([
    "# def act(seen):",
    '"""\ndef act(seen):\n"""',
    "class Pilot:\n    def act(self, seen): ...",
    "def main():\n    act = 1",
    "for name in names:\n    act = name",
    "import bot\nact = bot.act({})",
    "from bot import act\nprint(act({}))",
    "from bot import *\nprint(LIMIT)",
    'from bot import act\nif __name__ == "__main__":\n    act({})',
    "options = dict(\nact = 1)",
    PROGRAM,
  ])("is not the one with %j", async (source) => {
    expect(accepted(await read({ "a.py": source, "bot.py": BOT }, ".")).script.entry).toBe(
      "bot.py",
    );
  });

  const reformatted = `# By Ada\n${PYTHON_STARTER.replaceAll("    ", "\t")}\n\n`;
  const also = (entry, rival) => [`ada starts from "${entry}", though it also holds "${rival}"`];
  const unused = (path) => [`ada also holds "${path}", which went unused`];

  it.each([
    [{ "hw/main.py": BOT, "hw/old.py": OTHER }, "main.py", also("hw/main.py", "hw/old.py")],
    [{ "main.py": BOT, "__init__.py": OTHER }, "main.py", also("main.py", "__init__.py")],
    [{ "__main__.py": BOT, "old.py": OTHER }, "__main__.py", also("__main__.py", "old.py")],
    [{ "main.py": reformatted, "bot.py": BOT }, "bot.py", also("bot.py", "main.py")],
    [
      { "main.py": PYTHON_STARTER, "test_pilot.py": BOT },
      "test_pilot.py",
      also("test_pilot.py", "main.py"),
    ],
    [
      { "main.py": `from bot import act\n${PROGRAM}    act(line)`, "bot.py": BOT },
      "bot.py",
      also("bot.py", "main.py"),
    ],
    [
      { "main.py": "from b import act\nGAIN = 2", "a.py": BOT, "b.py": OTHER },
      "main.py",
      also("main.py", "a.py"),
    ],
    [{ "__init__.py": "", "bot.py": BOT, "setup.py": "setup()" }, "bot.py", []],
    [{ "bot.py": BOT, "tests/check.py": `import bot, pytest\n${OTHER}` }, "bot.py", []],
    [{ "tickfold.py": BOT }, "tickfold.py", []],
    [
      { "main.py": PYTHON_STARTER, "tickfold.py": "" },
      "main.py",
      ["ada has only the untouched starter"],
    ],
    [{ "index.ts": STARTER, "bot.py": BOT }, "bot.py", unused("index.ts")],
    [{ "main.py": PYTHON_STARTER, "bot.js": SCRIPT }, "bot.js", unused("main.py")],
    [{ "index.js": SCRIPT, "bot.py": BOT }, "index.js", unused("bot.py")],
    [{ "bot.js": SCRIPT, "train.py": " ".repeat(2_000_000) }, "bot.js", unused("train.py")],
    [{ "bot.py": BOT, "viewer/index.js": "draw();" }, "bot.py", unused("viewer/index.js")],
  ])("is the likelier of two, with a note if there is doubt (%#)", async (files, entry, notes) => {
    const found = await handedIn(files);
    expect([accepted(found.script).entry, found.notes]).toEqual([entry, notes]);
  });

  it.each([
    [{ "a.py": BOT, "b.py": OTHER }, '"a.py" and "b.py" could each be the start'],
    [{ "bot.js": SCRIPT, "bot.py": BOT }, '"bot.js" and "bot.py" could each be the start'],
    [{ "index.js": SCRIPT, "main.py": BOT }, '"index.js" and "main.py" could each be the start'],
    [{ "a.py": "", "b.py": "" }, "is main.py at the top, or has a function act"],
    [{ "index.ts": STARTER, "bot.py": PROGRAM }, 'starter can be run, and not "bot.py"'],
    [{ "main.py": PYTHON_STARTER, "bot.py": PROGRAM }, "exec:COMMAND"],
    [{ "main.py": PYTHON_STARTER, "hw.ipynb": "{}" }, "export the notebook as a .py file"],
    [{ "bot.py.txt": BOT }, 'only "bot.py.txt"; take ".txt" off'],
  ])("is not guessed (%#)", async (files, problem) => {
    expect(refusal((await handedIn(files)).script)).toContain(problem);
  });

  it.each([
    ["bot.py", PROGRAM, "has no function act; write"],
    ["main.py", "while True:\n    act = input()\n    print(act)", "with exec:COMMAND"],
    ["hw.ipynb", "{}", "export the notebook as a .py file"],
  ])("is refused by name, with advice, as %s", async (path, text, advice) => {
    expect(refusal(await read({ [path]: text }, path))).toContain(advice);
  });
});

describe.each([
  ["a folder", "."],
  ["a file", "bot.py"],
])("the data files of %s", (_, path) => {
  const LEVELS = ["levels/1.txt", "levels/2.txt"];
  const DATA = [...LEVELS, "maze", "w.json", "notes.md", "scenario.json", "requirements.txt"];
  const project = (line, more = {}) => ({
    ...Object.fromEntries([...DATA, "tickfold.py"].map((name) => [name, "1"])),
    ...more,
    "bot.py": `${line}\n${BOT}`,
  });

  it.each([
    ["open('./w.json'); open(r'maze')", ["maze", "w.json"]],
    ['open(os.path.dirname(__file__) + "/w.json")', ["w.json"]],
    ['open(f"{HERE}/levels/1.txt")', ["levels/1.txt"]],
    ['open(f"levels/{n}.txt")', LEVELS],
    ['open("levels/%d.txt" % n)', LEVELS],
    ['open("levels/" + name)', LEVELS],
    ['os.listdir("levels")', LEVELS],
    ['open(name + ".json")', ["w.json"]],
    ['HERE.glob("*.json")', ["w.json"]],
    ['seen["levels"], {"maze": 1}, f"{a}/{b}"', []],
    ['# open("w.json")', []],
    ['if __name__ == "__main__":\n    train("w.json")', []],
    ["if typing.TYPE_CHECKING:\n    from tickfold import Action", []],
    ["import tickfold", ["tickfold.py"]],
  ])("are those named in %j", async (line, data) => {
    expect(await pathsIn(project(line), path)).toEqual(["bot.py", ...data]);
  });

  it("leave out what is not text, with a note", async () => {
    const binary = { "net.pt": Buffer.alloc(5_000_000), table: Buffer.alloc(9) };
    expect(accepted(await read(project('load("net.pt", "table")', binary), path))).toMatchObject({
      notes: [expect.stringContaining('names "net.pt" and "table", but the sandbox can open only')],
    });
  });

  it("are watched, and no others are", async () => {
    const { inputs, folder } = accepted(await read(project('open("maze")'), path));
    expect(inputs).toContain(join(folder, "maze"));
    expect(inputs).not.toContain(join(folder, "notes.md"));
  });
});

it("takes only the neighbours that a lone file imports, and nothing from above", async () => {
  const files = {
    "hw/bot.py": `import math, plan.route\nfrom .. import secret\n${BOT}`,
    "hw/plan/route.py": "from ..maths import clamp",
    "hw/plan/unused.py": "",
    "hw/maths.py": "",
    "hw/old/maths.py": "",
    "hw/main.py": OTHER,
    "secret.py": "",
  };
  expect(await pathsIn(files, "hw/bot.py")).toEqual(["bot.py", "maths.py", "plan/route.py"]);
});

it("leaves out what Python's tools leave behind, and keeps a package called env", async () => {
  const clutter = [
    "__pycache__/bot.cpython-311.pyc",
    ".ipynb_checkpoints/bot-checkpoint.py",
    ".venv/a.py",
    "venv/bin/a.py",
    "cs101/pyvenv.cfg",
    "cs101/bin/activate_this.py",
    "conda/conda-meta/history",
    "conda/lib/python3.11/os.py",
    "lib/site-packages/a/index.js",
  ];
  const files = { ...Object.fromEntries(clutter.map((path) => [path, OTHER])), "bot.py": BOT };
  const { script, notes } = await handedIn({ ...files, "env/wind.py": "" });
  expect([Object.keys(accepted(script).files), notes]).toEqual([["bot.py", "env/wind.py"], []]);
});

it("reads a class that mixes languages", async () => {
  const folder = folderWith({
    "ada.py": BOT,
    "bo.js": SCRIPT,
    "cy/main.py": BOT,
    "tickfold.py": "",
    "requirements.txt": "",
    "__pycache__/ada.cpython-311.pyc": "",
  });
  expect(await listing(folder)).toEqual({ ada: "ada.py", bo: "bo.js", cy: "main.py" });
});

it.each([
  "byronada_101_9001_bot.py",
  "Ada Byron_101_assignsubmission_file/bot.py",
  "Lab 1_abyron_attempt_2030-01-31-09-30-00_bot.py",
])("reads %s from a course site", async (path) => {
  expect(Object.values(await listing(folderWith({ [path]: BOT })))).toEqual(["bot.py"]);
});

it("gives Canvas's numbered copies the names that the code asks for", async () => {
  const main = `import helper\nopen("w.csv"), open("level-1.txt")\n${BOT}`;
  const { entries } = await classAt(
    folderWith({
      "ada_101_1_main-2.py": main,
      "ada_101_2_helper-1.py": "",
      "ada_101_3_w (1)-1.csv": "1",
      "ada_101_4_level-1.txt": "2",
      "ada_101_5_tickfold-1.py": "",
    }),
  );
  expect(accepted(entries[0].script)).toEqual({
    entry: "main.py",
    files: { "main.py": main, "helper.py": "", "w.csv": "1", "level-1.txt": "2" },
  });
});
