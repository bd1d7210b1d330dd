/** What recording adds to a headless run, how large its files are, and how soon bad ones are refused. */
import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { against, figure, interleaved, printTable } from "./measure.js";
import { CLASSIC_CAST, commandCost, crowd, file } from "./processes.js";

const classic = (ticks) => ["arena", "--scenario", CLASSIC_CAST, "--ticks", ticks];

const TIRELESS = file("tireless.json", '{"idleDrain":0,"speedDrain":0,"bumpFee":0,"robots":30}');

const RUNS = {
  "The classic cast, 3 minutes": classic(10_800),
  "The classic cast, an hour": classic(216_000),
  "2,000 robots, 30 seconds": ["arena", "--scenario", crowd(2000), "--ticks", 1800],
  "The arena's pilot, which answers every tick": [
    "arena",
    "--controller",
    "pilot",
    "--scenario",
    TIRELESS,
  ],
  "Cars, 12 planners": ["cars", "--scenario", "musical"],
};

const overheads = [];
for (const [name, args] of Object.entries(RUNS)) {
  const timer =
    (...more) =>
    () =>
      commandCost(["run", ...args, ...more]).ms;
  const [plain, packed] = [file("run.jsonl"), file("run.jsonl.gz")];
  const ms = await interleaved(
    { bare: timer(), plain: timer("--record", plain), packed: timer("--record", packed) },
    9,
  );
  const added = (cost) => against(100 * (cost / ms.bare - 1), { most: 15 }, "%");
  const size = (path) => `${figure(statSync(path).size / 1000)} kB`;
  overheads.push([
    name,
    figure(ms.bare),
    added(ms.plain),
    added(ms.packed),
    size(plain),
    size(packed),
  ]);
}
printTable(["Run", "CPU ms", "Recording adds", "With gzip", "File", "Gzipped"], overheads);

commandCost(["run", ...classic(10_800), "--record", file("short.jsonl.gz")]);
const kilobytes = statSync(file("short.jsonl.gz")).size / 1000;
printTable(
  ["Size", "Gzipped"],
  [["Three minutes of the classic cast", against(kilobytes, { most: 100 }, " kB")]],
);

const opening = readFileSync("tests/recordings/arena.jsonl", "utf8").match(/^.*\n.*\n/)[0];
const bombOf = (line) =>
  Buffer.concat([gzipSync(opening), ...Array(200).fill(gzipSync(line.repeat(1e7 / line.length)))]);

const HOSTILE = {
  "99,999,999 ticks with no keyframe": `${opening}{"type":"tick","count":99999999}\n`,
  "Ten million open brackets": `${opening}${"[".repeat(1e7)}\n`,
  "2 GB of spaces, gzipped": bombOf(" "),
  "2 GB of blank lines, gzipped": bombOf("\n"),
  "2 GB of empty ticks, gzipped": bombOf('{"type":"tick","count":0}\n'),
};
printTable(
  ["Hostile recording", "`replay` refuses it in", "`verify` in"],
  Object.entries(HOSTILE).map(([name, content]) => [
    name,
    ...["replay", "verify"].map((command) =>
      against(commandCost([command, file("hostile", content)], 2).ms, { most: 1000 }, " CPU ms"),
    ),
  ]),
);
