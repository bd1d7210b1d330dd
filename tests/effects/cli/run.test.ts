import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { digest, simulations, start } from "../../../src/index.js";
import { refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";
import { SAVINGS } from "../../model/mutations.js";
import { playedOut, press, textOfLines, ticks } from "../../model/recording/tally.js";
import { accepted } from "../../results.js";

const ENTRIES = [ticks(5), press("ArrowUp"), ticks(25), press("ArrowUp", false)];
const MESSAGES = textOfLines(ENTRIES);
const inLibrary = (entries, options) => playedOut(entries, arena, accepted(start(arena, options)));

describe("tickfold run", () => {
  it("gives the library's World, from files as PowerShell saves them, and traces each tick", () => {
    const { file } = scratch();
    const saved = SAVINGS["UTF-16 from PowerShell"];
    const { worlds, last } = inLibrary(ENTRIES, { scenario: { robots: 3 }, seed: 7 });
    const flags = [
      ["--scenario", file("my scène.json", saved('{\n"robots": 3\n}\n'))],
      ["--messages", file("keys.jsonl", saved(MESSAGES))],
      ["--trace", file("trace.jsonl", textOfLines(Array(99).fill(last)))],
    ];
    expect(tickfoldJson(["run", "arena", "--seed", 7, ...flags.flat()])).toEqual({
      simulation: "arena",
      faults: [],
      seed: 7,
      ticks: 30,
      outcome: null,
      scores: arena.seats.scores(last),
      digest: digest(last),
      world: last,
    });
    expect(readFileSync(file("trace.jsonl"), "utf8")).toBe(textOfLines(worlds.slice(1)));
  });

  it("goes past the messages only as far as --ticks asks", () => {
    const args = ["run", "arena", "--messages", scratch().file("keys.jsonl", MESSAGES), "--ticks"];
    expect(tickfoldJson([...args, 50]).world).toEqual(inLibrary([...ENTRIES, ticks(20)]).last);
    expect(tickfoldJson([...args, 10]).ticks).toBe(30);
  });

  it("runs to the outcome, shows its seed, and takes a lost game for success", () =>
    expect(tickfold(["run", "lander"])).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        /^lander, seed 1, \d+ ticks\noutcome {2}crashed: .+\nscore .+\ndigest {3}\w{16}\n$/,
      ),
      stderr: "",
    }));

  it("says when it stops at the cap, or was given no messages", () => {
    const capped = tickfold(["run", "goofballs"]);
    expect(capped.stdout).toContain("36,000 ticks");
    expect(capped.stderr).toContain("Stopped at the cap of 36,000 ticks");
    const empty = tickfold(["run", "arena", "--messages", scratch().file("none.jsonl", "")]);
    expect(empty).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("none.jsonl: no messages"),
    });
  });

  it("packs a file whose name ends in .gz, even an empty one", () => {
    const { file } = scratch();
    const args = ["run", "arena", "--ticks", 0, "--record"];
    tickfold([...args, file("a.jsonl"), "--trace", file("t.gz")]);
    tickfold([...args, file("a.jsonl.gz")]);
    expect(gunzipSync(readFileSync(file("a.jsonl.gz")))).toEqual(readFileSync(file("a.jsonl")));
    expect(gunzipSync(readFileSync(file("t.gz")))).toHaveLength(0);
  });

  it("keeps three minutes of the classic cast under 100 kB", () => {
    const { file } = scratch();
    const flags = ["--scenario", file("s.json", '{"players":0}'), "--record", file("a.jsonl.gz")];
    expect(tickfoldJson(["run", "arena", "--ticks", 10_800, ...flags]).ticks).toBe(10_800);
    expect(readFileSync(file("a.jsonl.gz")).length).toBeLessThan(100_000);
  });

  it("writes the same lines however long the run takes", () => {
    const { file } = scratch();
    const flags = ["--scenario", file("s.json", '{"players":0}'), "--record", file("a.jsonl")];
    tickfoldJson(["run", "arena", "--ticks", 180_000, ...flags]);
    const counts = readFileSync(file("a.jsonl"), "utf8").match(/^\{"type":"tick".*/gm);
    expect(counts).toEqual(Array(600).fill(JSON.stringify(ticks(300))));
  });

  it("tells of a fault, with what the seat had been shown", () => {
    const faults = scratch().file(
      "f.jsonl",
      textOfLines([{ type: "fault", seat: 0, reason: "timeout" }]),
    );
    expect(tickfold(["run", "lander", "--messages", faults]).stderr).toMatch(
      /^tick 0, seat 0 \(no controller\): timeout\n {2}its observation: \{/,
    );
  });
});

it.each(simulations)(
  "goes on in a new process from a saved tick of $id as if unbroken",
  ({ id }) => {
    const frozen = readFileSync(`tests/recordings/${id}.jsonl`, "utf8").trim().split("\n");
    const [header, , ...lines] = frozen.map((line) => JSON.parse(line));
    const messages = lines.filter(({ world }) => world === undefined);
    const [early, late] = [
      messages.slice(0, messages.length >> 1),
      messages.slice(messages.length >> 1),
    ];
    const { file } = scratch();
    const flags = [
      "--scenario",
      file("s.json", JSON.stringify(header.scenario)),
      "--seed",
      header.seed,
    ];
    tickfold([
      "run",
      id,
      ...flags,
      "--messages",
      file("m.jsonl", textOfLines(early)),
      "--record",
      file("a.jsonl"),
    ]);

    // The end line becomes a keyframe, so the rest is folded from the saved World.
    const saved = readFileSync(file("a.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const { tick, world } = saved.pop();
    const resumed = textOfLines([...saved, { type: "keyframe", tick, world }, ...late]);
    expect(tickfoldJson(["replay", file("b.jsonl", resumed)]).digest).toBe(lines.at(-1).digest);
  },
);

describe("bad input ends with a message and exit 2", () => {
  it.each([
    ["a misspelt field", '{"robtos": 3}', 'unknown field "robtos"; did you mean "robots"?'],
    ["a negative radius", '{"robotRadius": -4}', "robotRadius: expected a number above 0"],
    ["a number in quotes", '{"robots": "3"}', "(remove the quotes)"],
    ["a decimal comma", '{\n"robotSpeed": 2,5}', "line 2, column 17: not JSON: a decimal comma"],
    ["not JSON", "robots = 3", "line 1, column 1: not JSON"],
    [
      "a recording",
      readFileSync("tests/recordings/lander.jsonl"),
      "this is a recording, not a scenario",
    ],
    [
      "a packed recording",
      gzipSync(readFileSync("tests/recordings/lander.jsonl")),
      "a packed recording",
    ],
  ])("a scenario with %s", (_, content, cause) => {
    const path = scratch().file("s.json", content);
    const message = refusalOf(["run", "arena", "--scenario", path]);
    expect(message).toContain(`tickfold: ${path}: `);
    expect(message).toContain(cause);
  });

  it("too many robots to fit", () =>
    expect(
      refusalOf(["run", "arena", "--scenario", scratch().file("s.json", '{"robots": 90000}')]),
    ).toMatch(/^tickfold: .*s\.json: robots: .*(fit|room|cover)/));

  it("a file of more than 32 MB, though one of just that size is read", () => {
    const { file } = scratch();
    const args = (size) => [
      "run",
      "arena",
      "--ticks",
      0,
      "--scenario",
      file("s.json", "{}".padEnd(size)),
    ];
    expect(tickfold(args(2 ** 25)).status).toBe(0);
    expect(refusalOf(args(2 ** 25 + 1))).toContain("s.json: larger than the limit of 32 MB");
  });

  it.each([
    ["run areana", 'unknown simulation "areana"; did you mean "arena"?'],
    ["run arena --scenario hrad", '--scenario: unknown preset "hrad"; did you mean "hard"?'],
    ["run arena --scenario no.json", "no.json: no such file or folder"],
    ["run arena --messages docs", "docs: a folder, not a file"],
    ["run arena --messages \u001b[2J.jsonl", "\ufffd[2J.jsonl: no such file"],
    [
      "run arena --seed 4294967296",
      "--seed: expected a whole number from 0 to 4,294,967,295, found 4294967296",
    ],
    [
      "run arena --ticks 1,000",
      '--ticks: expected a whole number from 0 to 100,000,000, found "1,000"',
    ],
    ["run arena --ticks 100000001", "found 100000001"],
    ["run", "missing required argument 'simulation'"],
  ])("tickfold %j", (line, cause) => expect(refusalOf(line.split(" "))).toContain(cause));

  it("though the largest seed and length are taken", () =>
    expect(tickfoldJson(["run", "lander", "--seed", 2 ** 32 - 1, "--ticks", 1e8]).seed).toBe(
      2 ** 32 - 1,
    ));
});

it("prints help to standard output when asked, and to standard error when lost", () => {
  expect(tickfold(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("verify"),
  });
  expect(tickfold([])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Usage"),
  });
});

it.each(["run", "play"])(
  "%s names the file of a scenario whose fields do not go together",
  (command) => {
    const path = scratch().file("crowded.json", '{"robots": 5000}');
    const { status, stderr } = tickfold([command, "arena", "--scenario", path]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("crowded.json: robots: 5,008 bodies do not fit"),
    ]);
  },
);

it("says how to give a controller that was typed without its flag", () =>
  expect(refusalOf(["run", "arena/avoid", "my-robot"])).toContain("Put --controller before"));
