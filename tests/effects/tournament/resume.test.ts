import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { launch, scratch, tickfold } from "../../command.js";
import { contentsOf, pilot, writeAll } from "./classes.js";

const OUTPUTS = ["standings.csv", "matches.csv", "report.html"];

/** The first grading's files. They hold no path, so every later test starts from a copy. */
let firstGrading;

/** Two pilots, graded once on six seeds. `grade` runs the command again. */
const graded = () => {
  const { file } = scratch();
  const out = file("out");
  const folder = writeAll(file("class"), { "a.js": pilot(1), "b.js": pilot(2) });
  const args = [
    "tournament",
    "lander",
    folder,
    "--scenario",
    "graded",
    "--workers",
    1,
    "--out",
    out,
  ];
  const grade = (seeds = "1..6") => {
    const { status, stderr } = tickfold([...args, "--seeds", seeds]);
    expect(status, stderr).toBe(0);
    return stderr;
  };
  if (firstGrading === undefined) {
    grade();
    firstGrading = contentsOf(out);
  } else
    for (const [path, base64] of Object.entries(firstGrading))
      writeAll(out, { [path]: Buffer.from(base64, "base64") });
  const inside = (name) =>
    readdirSync(join(out, name))
      .map((each) => join(out, name, each))
      .sort();
  const [results, recordings] = [".json", ".gz"].map((ending) =>
    inside("matches").filter((path) => path.endsWith(ending)),
  );
  return { out, args, grade, inside, results, recordings, whole: contentsOf(out) };
};

const change = (path, how) => writeFileSync(path, how(readFileSync(path)));
const flipped = (bytes, at) => bytes.map((byte, place) => (place === at ? byte ^ 1 : byte));
const textIn = (path) => readFileSync(path, "utf8");
const copiesIn = (stderr) => [...stderr.matchAll(/kept as (.*)\.$/gm)].map(([, path]) => path);

/** Spoils the first seven matches, each in its own way. Neighbours share a seed. */
const spoil = ({ results, recordings }) => {
  cpSync(recordings[1], recordings[0]);
  cpSync(recordings[9], recordings[1]);
  change(recordings[2], (bytes) => bytes.subarray(0, -1));
  change(recordings[3], () => "");
  change(recordings[4], (bytes) => flipped(bytes, bytes.length >> 1));
  change(results[5], (bytes) => bytes.subarray(0, 40));
  for (const files of [results, recordings]) cpSync(files[7], files[6]);
};

describe("a damaged folder", () => {
  it("has each damaged match played again, and no other", () => {
    const tournament = graded();
    const { out, grade, recordings, whole } = tournament;
    expect(grade()).toMatch(/^2 entries, 12 matches: 0 to play\.\nWrote/);
    spoil(tournament);
    // The time in a gzip's header is outside its own checksum.
    change(recordings[8], (bytes) => flipped(bytes, 4));
    expect(grade()).toContain("8 to play.\nThat includes 8 matches whose files are damaged.");
    expect(contentsOf(out)).toMatchObject(whole);
  });

  it("has its sources and scenarios put right", () => {
    const { out, grade, inside, whole } = graded();
    const [a, b] = inside("sources");
    change(join(a, "a.js"), (bytes) => bytes.subarray(0, 9));
    rmSync(b, { recursive: true });
    change(inside("scenarios")[0], () => "");
    expect(grade()).toContain(": 0 to play");
    expect(contentsOf(out)).toEqual(whole);
  });
});

describe("a teacher's edit", () => {
  it("is kept, even one that leaves the size as it was, and the run says where", () => {
    const { out, grade, whole } = graded();
    const paths = OUTPUTS.map((name) => join(out, name));
    for (const path of paths) change(path, (bytes) => flipped(bytes, bytes.length - 2));
    const edited = paths.map(textIn);
    expect(copiesIn(grade()).map(textIn).sort()).toEqual(edited.sort());
    expect(contentsOf(out)).toMatchObject(whole);
    expect(copiesIn(grade())).toEqual([]);
  });

  it("is not suspected when only the results have changed, or a kill came before the checksums", () => {
    const { out, grade } = graded();
    const earlier = textIn(join(out, "checksums.json"));
    expect(copiesIn(grade("1..7"))).toEqual([]);
    const expected = contentsOf(out);
    writeAll(out, { "checksums.json": earlier });
    grade("1..7");
    expect(contentsOf(out)).toEqual(expected);
  });

  it("is kept when the checksums are gone", () => {
    const { out, grade } = graded();
    writeAll(out, { "standings.csv": "name;mean\r\na;99,5\r\n", "checksums.json": "" });
    expect(copiesIn(grade()).map(textIn)).toEqual(["name;mean\r\na;99,5\r\n"]);
  });

  it("is kept when it was made to a copy", () => {
    const { out, grade } = graded();
    const editAndGrade = () => (writeAll(out, { "standings.csv": "late" }), copiesIn(grade())[0]);
    const first = editAndGrade();
    appendFileSync(first, ", but excused");
    expect([editAndGrade(), first].map(textIn)).toEqual(["late", "late, but excused"]);
  });

  it("is kept once by shards that finish together", async () => {
    const { out, args, whole } = graded();
    writeAll(out, { "standings.csv": "mine" });
    const shards = [1, 2].map((at) => launch([...args, "--seeds", "1..6", "--shard", `${at}/2`]));
    for (const { exited, output } of shards) expect((await exited)[0], output.stderr).toBe(0);
    const added = Object.keys(contentsOf(out)).filter((path) => !(path in whole));
    expect(added.map((path) => textIn(join(out, path)))).toEqual(["mine"]);
  });

  it("to a source, a scenario or a score is kept apart, and does not count", () => {
    const { out, grade, inside, results, whole } = graded();
    const paths = [join(inside("sources")[0], "a.js"), inside("scenarios")[0], results[0]];
    appendFileSync(paths[0], "// Checked.\n");
    change(paths[1], (bytes) => String(bytes).replace("9.8", "1.6"));
    change(results[0], (bytes) => String(bytes).replace(/"score": \d+/, '"score": 999'));
    const edited = paths.map(textIn);
    const copies = copiesIn(grade());
    expect(copies.map(textIn).sort()).toEqual(edited.sort());
    for (const copy of copies) expect(copy).toContain(join(out, "kept"));
    expect(contentsOf(out)).toMatchObject(whole);
  });
});

describe("a run that does not cover the last one", () => {
  const without = (args, flag) => args.toSpliced(args.indexOf(flag), 2);
  const sameSeeds = (args) => [...args, "--seeds", "1..6"];
  it.each([
    ["seeds", (args) => [...args, "--seeds", "2..9"]],
    ["a scenario", (args) => sameSeeds(without(args, "--scenario"))],
    ["entries", (args) => sameSeeds(args.with(2, join(args[2], "a.js")))],
    ["opponents", (args) => [...sameSeeds(args), "--against", join(args[2], "a.js")]],
    ["budgets", (args) => [...sameSeeds(args), "--budget", 50_000]],
  ])("keeps the results that had other %s, and says so", (what, narrowed) => {
    const { out, args } = graded();
    const outputs = () => OUTPUTS.map((name) => textIn(join(out, name)));
    const earlier = outputs();
    const { stderr } = tickfold(narrowed(args));
    expect(stderr).toContain(`had ${what} that this run does not.`);
    expect([...copiesIn(stderr).map(textIn), ...outputs()]).toEqual(
      expect.arrayContaining(earlier),
    );
  });
});
