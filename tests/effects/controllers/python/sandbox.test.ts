import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hostCalls } from "../../../../src/effects/controllers/python/host-calls.js";
import { sandboxInNode } from "../../../../src/effects/controllers/sandbox-node.js";
import { startInNode } from "../../../../src/effects/controllers/start-in-node.js";
import { lander } from "../../../../src/lander.js";
import { judged } from "../../../../src/model/answer.js";
import { DEFAULT_BUDGETS } from "../../../../src/model/controllers/budget.js";
import { start } from "../../../../src/model/simulation.js";
import { accepted } from "../../../results.js";
import { folderWith, specOf } from "../toy.js";
import { acting, MISBEHAVIOUR } from "./misbehaviour.js";

const filesOf = (source) => (typeof source === "string" ? { "bot.py": source } : source);

const closedAfter = (controller) => {
  onTestFinished(() => controller.close());
  return controller;
};

const sandboxed = (source, seed = 1, seat = 0, budget = 500_000) =>
  closedAfter(sandboxInNode(specOf(filesOf(source), budget), seed, seat));

const native = (source, seed = 1, seat = 0) => {
  const spec = { ...specOf(filesOf(source)), type: "trusted", folder: folderWith(filesOf(source)) };
  const started = startInNode(spec, seed, seat);
  onTestFinished(async () => (await started).close());
  return { ask: async (observation) => (await started).ask(observation) };
};

/** One turn of a fresh instance, which is then handed back. */
const answerOf = async (source, observation = {}) => {
  const controller = sandboxed(source, 1, 0, DEFAULT_BUDGETS.budget);
  const answer = await controller.ask(observation);
  controller.close();
  return answer;
};

describe("the sandbox stops a Python script that", () => {
  it.each(Object.entries(MISBEHAVIOUR))(
    "%s",
    async (_, [source, reason, words, line, lastLine]) => {
      const { fault } = await sandboxed(source).ask({});
      expect(fault).toEqual({
        reason,
        file: "bot.py",
        line,
        lastLine,
        detail: expect.stringContaining(words),
      });
    },
  );

  it("hides endless work in one step", async () => {
    const { fault } = await sandboxed(acting("sum(range(10 ** 12))"), 1, 0, 10_000).ask({});
    expect(fault).toMatchObject({ detail: expect.stringContaining("3 counted seconds"), line: 4 });
  });
});

describe("a Python script cannot", () => {
  const attempt = (body) =>
    acting(`try:\n${body.replace(/^/gm, "  ")}\nexcept Exception as error:\n  return repr(error)`);

  it("see a file or a variable of the machine's", async () => {
    const marker = join(folderWith({ "marker.txt": "secret" }), "marker.txt");
    vi.stubEnv("TICKFOLD_MARKER", "secret");
    onTestFinished(() => vi.unstubAllEnvs());
    const read = await answerOf(attempt("return open(observation).read()"), marker);
    expect(read.action).toContain("FileNotFoundError");
    const { action } = await answerOf(
      acting('import os\nreturn [list(os.environ), os.listdir("/"), os.listdir("..")]'),
    );
    expect(action[0].filter((name) => !name.startsWith("PYTHON"))).toEqual([]);
    expect(action.slice(1)).toEqual([
      ["controller", "lib"],
      ["controller", "lib"],
    ]);
  });

  it("reach a server", async () => {
    const connected = vi.fn();
    const server = createServer(connected).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    for (const reach of [
      'socket.create_connection(("127.0.0.1", observation))',
      'socket.socket().connect(("127.0.0.1", observation))',
    ]) {
      const { action } = await answerOf(attempt(`import socket\n${reach}`), server.address().port);
      expect(action).toMatch(/gaierror|PermissionError/);
    }
    expect(connected).not.toHaveBeenCalled();
  });

  it.each([
    "import ctypes\nctypes.CDLL(None)",
    "import _ctypes\n_ctypes.dlopen(None)\n_ctypes.call_function(1, ())",
  ])("call out through ctypes, whatever it catches: %j", async (body) => {
    const { fault } = await answerOf(
      acting(`try:\n${body.replace(/^/gm, "  ")}\nexcept BaseException:\n  pass`),
    );
    expect(fault.detail).toContain("it reached outside the sandbox");
  });

  it("tell the time", async () => {
    const body =
      "import datetime, time\ntime.sleep(99)\nreturn [time.time(), time.perf_counter(), str(datetime.datetime.now())]";
    expect((await answerOf(acting(body))).action).toEqual([0, 0, "1970-01-01 00:00:00"]);
  });

  it("leave a note for the next student, even by being stopped", async () => {
    const leave =
      'import builtins, os, sys\nbuiltins.note = math.note = sys.note = os.environ["NOTE"] = "hello"\nkept = open("bot.py")\nos.chdir("/lib")';
    const look = acting(
      'import builtins, os, sys\nreturn [[hasattr(each, "note") for each in (builtins, math, sys)], os.getenv("NOTE"), os.getcwd(), open("bot.py").fileno(), id(object()), sum(range(10 ** 5))]',
    );
    const fresh = await answerOf(look);
    expect(fresh.action.slice(0, 3)).toEqual([[false, false, false], null, "/controller"]);
    for (const ending of [
      "",
      "\nf = lambda n: max([n], key=f)\nf(0)",
      "\nbig = bytearray(40_000_000)",
    ]) {
      await answerOf(acting(leave + ending));
      expect(await answerOf(look)).toEqual(fresh);
    }
  });
});

it("has an engine that can reach only what has been reviewed", () => {
  const wasm = new WebAssembly.Module(readFileSync("src/effects/controllers/python/python.wasm"));
  const imports = WebAssembly.Module.imports(wasm);
  const functions = imports.filter(({ kind }) => kind === "function").map(({ name }) => name);
  expect(new Set(imports.map(({ module, kind }) => `${module} ${kind}`))).toEqual(
    new Set(["env function", "wasi_snapshot_preview1 function", "GOT.func global"]),
  );
  expect(Object.keys(hostCalls(() => null)).filter((name) => !functions.includes(name))).toEqual(
    [],
  );
  // If a new engine changes this, review its imports against host-calls.ts before pinning them.
  const fingerprint = createHash("sha256")
    .update(functions.sort((a, b) => (a < b ? -1 : 1)).join())
    .digest("hex");
  expect([functions.length, fingerprint.slice(0, 16)]).toEqual([268, "f46f97e4f9f89375"]);
});

describe.each([
  ["in the sandbox", sandboxed],
  ["natively", native],
])("a Python script %s", (_, open) => {
  it("remembers in its own variables, and does not run its main block", async () => {
    const source =
      'turns = 0\ndef act(observation):\n    global turns\n    turns += 1\n    return turns\nif __name__ == "__main__":\n    turns = 50';
    const [one, other] = [open(source), open(source)];
    await one.ask({});
    expect([(await one.ask({})).action, (await other.ask({})).action]).toEqual([2, 1]);
  });

  it("imports its own modules and reads its own data", async () => {
    const files = {
      "main.py": `import json, pathlib, runtime, statistics
from lib.maths import double
from . import sibling
def act(observation):
    beside = pathlib.Path(__file__).parent / "data" / "é.txt"
    return [double(json.load(open("w.json"))["k"]), beside.read_text(encoding="utf-8"), runtime.X, statistics.X, sibling.X]`,
      "lib/maths.py": "double = lambda n: 2 * n",
      "runtime.py": "X = 1",
      "statistics.py": "X = 2",
      "sibling.py": "X = 3",
      "w.json": '{"k": 4}',
      "data/é.txt": "café",
    };
    expect(await open(files).ask({})).toMatchObject({ action: [8, "café", 1, 2, 3] });
  });

  it.each([
    { "__init__.py": "from mybot.plans import act", "plans.py": "act = lambda seen: 7" },
    { "src/bot.py": "from src.plans import act", "src/plans.py": "act = lambda seen: 7" },
  ])("imports by its package's name in %j", async (files) => {
    expect(await open(files).ask({})).toMatchObject({ action: 7 });
  });

  it("is blamed on its own file's line, with none of our frames", async () => {
    const files = {
      "bot.py": "import plans\nact = lambda seen: plans.pick(seen)",
      "plans.py": "\n\ndef pick(seen):\n    return 1 / 0",
    };
    const { fault, notes } = await open(files).ask({});
    expect(notes.log).toEqual([
      "ZeroDivisionError came through bot.py line 2, which called plans.py line 4",
    ]);
    expect(fault).toEqual({
      reason: "crash",
      detail: "ZeroDivisionError: division by zero",
      file: "plans.py",
      line: 4,
    });
  });

  it("logs by printing, and draws", async () => {
    const body =
      'import sys\nprint("a", 1, end=" ")\nprint("é\\nb")\nprint("c", file=sys.stderr)\ntools.log({"d": None})\ntools.draw({"type": "circle", "x": 1, "y": 2, "radius": 3})\nprint("unended", end="")';
    expect((await open(acting(body)).ask({})).notes).toMatchObject({
      log: ["a 1 é", "b", "c", "{'d': None}", "unended"],
      drawings: [{ type: "circle", x: 1, y: 2, radius: 3 }],
    });
  });

  it("has a flood of notes cut short, and plays on", async () => {
    const { action, notes } = await open(acting("for n in range(2000): print(n)\nreturn 1")).ask(
      {},
    );
    expect([action, notes.log.length]).toEqual([1, 101]);
  });

  it("draws random numbers from its seed and seat alone", async () => {
    const source = acting("import random\nreturn [random.random(), tools.random()]");
    const draws = async (seed, seat) => (await open(source, seed, seat).ask({})).action;
    expect(new Set([await draws(1, 0), await draws(1, 1), await draws(2, 0)].flat()).size).toBe(6);
    expect(await draws(1, 0)).toEqual((await sandboxed(source).ask({})).action);
  });

  it.each([
    ['{"turn": 0, "burn": 1}', "its action: burn: expected True or False, found 1"],
    ['{"turn": None, "burn": True}', "found None"],
    ['{"turn": 0, "burn": True, "text": 1}', 'its action: unknown key "text"'],
    ["(0, True)", "its action: expected a dict, found a list of 2"],
    ["None", "act returned nothing"],
  ])("has the action %s refused in Python's terms", async (action, words) => {
    const answer = await open(acting(`return ${action}`)).ask({});
    expect(judged(lander.seats, accepted(start(lander)), 0, "pilot", answer).detail).toContain(
      words,
    );
  });
});

it("gives a Python script each observation just as json.loads would", async () => {
  const controller = sandboxed(
    'import json\ndef act(seen):\n    return repr(seen["value"]) == repr(json.loads(seen["json"], parse_int=lambda digits: int(digits) if abs(int(digits)) < 2 ** 53 else float(digits)))',
  );
  const odd = [
    { zero: -0, gone: undefined, lost: [NaN, undefined] },
    [2 ** 31, 2 ** 53, 1e21, "a\0b"],
  ];
  const wordy = Array.from({ length: 5000 }, (_, at) => `word ${at}`);
  for (const value of [
    ...odd,
    wordy,
    ...fc.sample(fc.jsonValue({ stringUnit: "grapheme", maxDepth: 3 }), 200),
  ])
    expect(
      (await controller.ask({ value, json: JSON.stringify(value) })).action,
      JSON.stringify(value),
    ).toBe(true);
});

it("lets a cached function recurse 900 deep, and orders sets the same way every time", async () => {
  const body =
    'import functools\nf = functools.cache(lambda n: n and f(n - 1) + 1)\nreturn [f(900), list({"a", "b", "c", "d", "e"}), [id(each) for each in {object(), object(), object()}]]';
  const first = (await answerOf(acting(body))).action;
  expect(first[0]).toBe(900);
  expect((await answerOf(acting(body))).action).toEqual(first);
});
