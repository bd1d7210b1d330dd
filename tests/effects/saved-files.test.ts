/** Python sources, modules and zips, as people save them and as accidents leave them. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findScript } from "../../src/effects/controllers/discovery/find-script.js";
import { readSubmissions } from "../../src/effects/controllers/discovery/submissions.js";
import { serve, tickfold } from "../command.js";
import { expectValueOrClearRefusal, mutated, SAVINGS } from "../model/mutations.js";
import { accepted } from "../results.js";
import { classAt, zipAt, zipOf } from "./controllers/handed-in.js";
import { inMemory } from "./controllers/in-memory.js";
import { folderWith } from "./controllers/toy.js";

const PYTHON = {
  "bot.py":
    'from lib.plan import WORD\n\ndef act(seen):\n    """Café."""\n    return open("w.txt").read()\n',
  "lib/plan.py": 'import os, json as j\nWORD = f"{1} café" + \\\n    "!"\n',
  "w.txt": "café\n",
};

const MODULE = {
  "game.js": `import { sketch } from "tickfold";
import { word } from "./word.ts";
import data from "./data.json";
export default sketch({ init: { word, data }, onTick: (state) => state, draw: () => [] });
`,
  "word.ts": "export const word: string = `café\nau lait`;\n",
  "data.json": '{\n  "word": "café"\n}\n',
};

const savedWith = (save, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));

/** The others change what a string of several lines holds. */
const FAITHFUL = Object.entries(SAVINGS).filter(([name]) => !/blank|final/.test(name));

const scriptIn = async (files) => findScript(inMemory(files), { starters: [] });

describe("Python", () => {
  it.each(FAITHFUL)("is the same script when saved with %s", async (_, save) => {
    expect(accepted(await scriptIn(savedWith(save, PYTHON))).script).toEqual({
      entry: "bot.py",
      files: PYTHON,
    });
  });

  it.each([
    ["# -*- coding: latin-1 -*-", [0xe9], "é"],
    ["#!/usr/bin/env python3\r\n# coding=cp1251", [0xe9], "й"],
    ["\n# vim: set fileencoding=gbk :", [0xd6, 0xd0], "中"],
    ["# coding: euc_kr", [0xb0, 0xa1], "가"],
    ["# coding: utf8", [0xc3, 0xa9], "é"],
    ["#\n#\n# coding: latin-1", [0xc3, 0xa9], "é"],
    ["x = 1\n# coding: latin-1", [0xc3, 0xa9], "é"],
  ])("is read as Python reads it after %j", async (head, bytes, word) => {
    const parts = [`${head}\ndef act(seen): return "`, bytes, '"\n'];
    const found = await scriptIn({
      "bot.py": Buffer.concat(parts.map((part) => Buffer.from(part))),
    });
    expect(accepted(found).script.files["bot.py"]).toContain(`return "${word}"`);
  });

  it("runs with the letters that its declared encoding gives", () => {
    const source = "# coding: latin-1\ndef act(seen): raise ValueError(ascii('café'))\n";
    const cwd = folderWith({ "bot.py": Buffer.from(source, "latin1") });
    const { stdout, stderr } = tickfold("run lander --ticks 1 --controller bot.py".split(" "), {
      cwd,
    });
    expect(stdout + stderr).toContain("line 2: ValueError: 'caf\\xe9'");
  });

  it("gives a script or a clear refusal, however it is mistyped", () =>
    fc.assert(
      fc.asyncProperty(
        mutated(PYTHON["bot.py"]),
        mutated(PYTHON["lib/plan.py"]),
        async (bot, plan) =>
          expectValueOrClearRefusal(
            await scriptIn({ ...PYTHON, "bot.py": bot, "lib/plan.py": plan }),
            ({ script }) => expect(script.files[script.entry]).toBe(bot),
          ),
      ),
    ));
});

describe("a module", () => {
  const compiled = async (files) => {
    const { address } = await serve(["play", "game.js"], { cwd: folderWith(files) });
    return (await (await fetch(new URL("launch.json", address))).json()).source;
  };

  it.each(["b.txt", "b.tsx"])(
    "has another hash when %s, which it imports, changes",
    async (name) => {
      const hashWith = async (step) => {
        const game = `import { sketch } from "tickfold"; import init from "./${name}";
        export default sketch({ init, draw: () => [] });`;
        return (await compiled({ "game.js": game, [name]: `export default ${step}` })).hash;
      };
      expect(await hashWith(1)).not.toBe(await hashWith(2));
    },
  );

  it("has the same code and hash, however each of its files was saved", async () => {
    const clean = await compiled(MODULE);
    expect(clean.code).toContain("au lait");
    for (const first of [0, 3]) {
      const saved = Object.entries(MODULE).map(([path, text], at) => {
        const [, save] = FAITHFUL[(first + at) % FAITHFUL.length];
        return [path, save(text)];
      });
      expect(await compiled(Object.fromEntries(saved))).toEqual(clean);
    }
  });

  it.each(Object.keys(MODULE))("runs, or names the file, however %s is mistyped", (path) =>
    fc.assert(
      fc.property(mutated(MODULE[path]), (text) => {
        const cwd = folderWith({ ...MODULE, [path]: text });
        const { status, stderr } = tickfold(["run", "game.js", "--ticks", 1], { cwd });
        expect([status, stderr]).toEqual(
          status === 0
            ? [0, ""]
            : [2, expect.stringMatching(/^tickfold: .*(game\.js|word\.ts|data\.json).+\n$/)],
        );
      }),
      { numRuns: 3 },
    ),
  );
});

describe("a course site's zip", () => {
  const attempt = "Lab_ada_attempt_2030-01-01-09-30-00";
  const SITES = {
    Blackboard: [`${attempt}.txt`, "Name: Zoë Z (ada)\nFiles:\n", `${attempt}_hand-in.zip`],
    Gradescope: [
      "submission_metadata.yml",
      "submission_31:\n  :submitters:\n  - :name: Zoë Z\n    :sid: '71'\n",
      "submission_31/hand-in.zip",
    ],
  };

  describe.each(Object.entries(SITES))("from %s", (_, [recordName, record, workName]) => {
    const downloadWith = (saved, work = PYTHON) =>
      zipOf({ [recordName]: saved, [workName]: zipOf(work) });
    const expectRowsOrClearRefusal = async (zip) =>
      expectValueOrClearRefusal(await readSubmissions(zipAt(zip), []), ({ entries }) => {
        expect(entries).not.toEqual([]);
        for (const { script } of entries)
          expectValueOrClearRefusal(script, ({ files }) => expect(PYTHON).toMatchObject(files));
      });

    it.each(Object.entries(SAVINGS))(
      "names its student when saved with %s",
      async (_name, save) => {
        const { entries } = await classAt(zipAt(downloadWith(save(record))));
        expect(entries).toMatchObject([{ name: "Zoë Z", script: { right: { files: PYTHON } } }]);
      },
    );

    it("never gives changed code, whichever bytes are damaged", () => {
      const damaged = mutated(Buffer.from(downloadWith(record)).toString("latin1"));
      const zips = fc.oneof(
        damaged.map((bytes) => Buffer.from(bytes, "latin1")),
        mutated(record).map((text) => downloadWith(text)),
      );
      return fc.assert(fc.asyncProperty(zips, expectRowsOrClearRefusal), { numRuns: 60 });
    });
  });
});
