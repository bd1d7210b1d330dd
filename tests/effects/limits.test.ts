/** Limits that the manual states, each tried at its figure and one past it. */
import { zipSync } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import { openClass } from "../../src/effects/controllers/discovery/class-files.js";
import { findScript } from "../../src/effects/controllers/discovery/find-script.js";
import { checkClassLength } from "../../src/effects/controllers/discovery/submissions.js";
import { openZip } from "../../src/effects/controllers/discovery/zip.js";
import { lander } from "../../src/lander.js";
import { checkCount } from "../../src/model/batch/shard.js";
import { spacesOf } from "../../src/model/env/spaces.js";
import { refuse } from "../../src/model/problem.js";
import { tickfold } from "../command.js";
import { accepted, refusal } from "../results.js";
import { zipOf } from "./controllers/handed-in.js";
import { inMemory } from "./controllers/in-memory.js";
import { folderWith } from "./controllers/toy.js";

const MB = 2 ** 20;
const BOT = "def act(seen): return 1\n";
const ZIP = zipOf({ "bot.py": BOT });

const many = (count, nameOf, content = "") =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [nameOf(at), content]));

const script = (files, sizes) => findScript(inMemory(files, sizes), { starters: [] });

const withSources = (count) => {
  const imports = Array.from({ length: count - 1 }, (_, at) => `import m${at}\n`).join("");
  return script({ "main.py": imports + BOT, ...many(count - 1, (at) => `m${at}.py`) });
};

const withData = (count) => {
  const data = many(count, (at) => `d${at}.txt`);
  return script({ "main.py": `${BOT}NAMES = ${JSON.stringify(Object.keys(data))}`, ...data });
};

const zipOfEmptyFiles = (count) =>
  inMemory({ "a.zip": zipSync(many(count, String, new Uint8Array()), { level: 0 }) })[0];

const learning = (parts) => {
  const usual = { numbers: () => [0], actions: [{ turn: 0, burn: false }] };
  return spacesOf("pilot", { ...lander.seats.roles.pilot, learning: { ...usual, ...parts } }, 1);
};

const command = (line) => {
  const cwd = folderWith({ "class/bot.py": BOT });
  const { status, stderr } = tickfold(line.split(" "), { cwd, input: "" });
  return status === 0 ? E.right(undefined) : refuse(stderr);
};

it.each([
  [
    "submissions in a class",
    1000,
    "the limit is 1,000",
    (count) => openClass({ isFolder: true, files: inMemory(many(count, (at) => `s${at}.py`)) }),
  ],
  [
    "bytes in a class's zip",
    256 * MB,
    "limit of 256 MB",
    (size) => openClass({ isFolder: false, files: inMemory({ "a.zip": ZIP }, { "a.zip": size }) }),
  ],
  [
    "bytes in a class's scripts",
    1024 * MB,
    "more scripts than the limit",
    (size) => checkClassLength("class", size),
  ],
  [
    "zips in a submission",
    8,
    "limit of 8",
    (count) => {
      const nested = (depth) => (depth === 1 ? ZIP : zipOf({ "a.zip": nested(depth - 1) }));
      return script({ "a.zip": nested(count) });
    },
  ],
  [
    "bytes in a submission's zip",
    32 * MB,
    "limit of 32 MB",
    (size) => script({ "a.zip": ZIP }, { "a.zip": size }),
  ],
  [
    "bytes in a submission's zips together",
    32 * MB,
    "limit of 32 MB",
    (size) => script({ "a.zip": zipOf({ "b.zip": ZIP }) }, { "a.zip": size - ZIP.length }),
  ],
  [
    "files in a class's zip",
    50_000,
    "more than 50,000 files",
    (count) => openZip(zipOfEmptyFiles(count), 256 * MB),
  ],
  ["source files", 200, "the limit is 200", withSources],
  ["bytes of source", MB, "limit of 1 MB", (size) => script({ "bot.py": BOT.padEnd(size, "#") })],
  ["data files", 1000, "the limit is 1,000", withData],
  ["matches in a batch", 1_000_000, "the limit is 1,000,000", (count) => checkCount(count)],
  [
    "numbers in an observation",
    65_536,
    "65,536",
    (count) => learning({ numbers: () => Array(count).fill(0) }),
  ],
  [
    "names in an observation",
    65_536,
    "65,536",
    (count) => learning({ names: Array(count).fill("x") }),
  ],
  ["environments", 4096, "4,096", (count) => command(`env lander --count ${count}`)],
  [
    "workers",
    256,
    "256",
    (count) => command(`tournament lander class --dry-run --workers ${count}`),
  ],
])("%s: takes %d, and no more", async (_, limit, cause, attempt) => {
  accepted(await attempt(limit));
  expect(refusal(await attempt(limit + 1))).toContain(cause);
});
