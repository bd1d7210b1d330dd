import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { picture } from "../../../src/index.js";
import { lander } from "../../../src/lander.js";
import { refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";
import { textOfLines, ticks } from "../../model/recording/tally.js";
import { edited } from "../recordings/sources.js";

const FROZEN = "tests/recordings/lander.jsonl";
const TEXT = readFileSync(FROZEN, "utf8");
const LINES = TEXT.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const saved = (content) =>
  scratch().file("a run.jsonl", Array.isArray(content) ? textOfLines(content) : content);

it.each(["replay", "replay --at 1", "verify", "play --no-open --port 0"])(
  "%s refuses a gzip whose checksum is wrong",
  (command) => {
    const packed = gzipSync(readFileSync("tests/recordings/lander.jsonl"));
    const path = scratch().file("a.jsonl.gz", packed.with(-8, packed.at(-8) ^ 1));
    expect(refusalOf([...command.split(" "), path])).toContain("its gzip checksum is wrong");
  },
);

describe("tickfold replay", () => {
  it("prints what the run printed, at its end or at a tick, and draws it", () => {
    const { file } = scratch();
    const run = (length, ...more) => tickfoldJson(["run", "lander", "--ticks", length, ...more]);
    const whole = run(90, "--record", file("a.jsonl.gz"));
    expect(tickfoldJson(["replay", file("a.jsonl.gz")])).toEqual(whole);
    const part = tickfoldJson(["replay", file("a.jsonl.gz"), "--at", 41, "--svg", file("a.svg")]);
    expect(part).toEqual(run(41));
    expect(readFileSync(file("a.svg"), "utf8")).toBe(picture(lander, part.world));
  });

  it("says when other rules made the file, and still gives its ending", () => {
    const { stdout, stderr } = tickfold(["replay", saved(edited(LINES, 0, { rules: 0 }))]);
    expect(stdout).toContain(LINES.at(-1).digest);
    expect(stderr).toMatch(/made under other rules .*; ticks between keyframes are recomputed/);
  });

  it("says when a digit of the ending has been changed, and nothing of a file that is whole", () => {
    const { world } = LINES.at(-1);
    const changed = saved(edited(LINES, -1, { world: { ...world, tank: world.tank + 1 } }));
    expect(tickfold(["replay", changed]).stderr).toMatch(
      /changed since it was recorded.*the end of/,
    );
    expect(tickfold(["replay", FROZEN]).stderr).toBe("");
  });

  it("says when a module's code no longer gives the recorded ending", () => {
    const { file } = scratch();
    const counting = (step) =>
      file(
        "count.js",
        `import { sketch } from "tickfold";
        export default sketch({ init: 0, onTick: (n) => (n < 50 ? n + ${step} : n), draw: () => [] });`,
      );
    tickfold(["run", counting(1), "--ticks", 700, "--record", file("a.jsonl")]);
    expect(tickfold(["replay", counting(1), file("a.jsonl")]).stderr).toBe("");
    expect(tickfold(["replay", counting(7), file("a.jsonl")]).stderr).toMatch(
      /made by other code; see the keyframe of tick 300/,
    );
  });

  it("keeps a hostile name on its own line, and off the terminal's controls", () => {
    const controllers = [{ seat: 0, name: `<b>\u001b[2J\ndigest   0${"x".repeat(1e5)}` }];
    const { stdout } = tickfold(["replay", saved(edited(LINES, 0, { controllers }))]);
    expect(stdout).toContain("(seat 0, <b>\ufffd[2J digest   0x");
    expect(stdout.match(/^digest/gm)).toHaveLength(1);
    expect(stdout.length).toBeLessThan(3000);
  });

  it.each([
    ["a damaged line", TEXT.replace('"keyframe"', "keyframe"), "line 2, column 9: not JSON"],
    [
      "a newer format",
      edited(LINES, 0, { tickfold: 9 }),
      "line 1: this recording has format version 9",
    ],
    [
      "a huge tick count",
      [...LINES.slice(0, 2), ticks(99_999_999)],
      "line 3: more than the limit of 1,000,000 ticks",
    ],
    [
      "a gzip bomb",
      gzipSync(Buffer.alloc(2 ** 24)),
      "it unpacks past the limit of 300 times its size",
    ],
  ])("refuses %s", (_, content, cause) =>
    expect(refusalOf(["replay", saved(content)])).toContain(`a run.jsonl: ${cause}`),
  );

  it("refuses a tick past the end, and a folder", () => {
    expect(refusalOf(["replay", FROZEN, "--at", 1e6])).toMatch(
      /--at: .* ends at tick \d+, before 1,000,000/,
    );
    expect(refusalOf(["replay", "docs"])).toBe("tickfold: docs: a folder, not a file");
  });

  // Elsewhere a file that is mostly a hole would really be written.
  it.runIf(process.platform === "linux")(
    "opens a file of any size, which the page refuses unread",
    () => {
      const path = saved(TEXT);
      truncateSync(path, 2 ** 31);
      expect(tickfoldJson(["replay", path, "--at", 5]).ticks).toBe(5);
      expect(refusalOf(["play", path, "--no-open"])).toContain("larger than the limit of 256 MB");
    },
  );
});

describe("tickfold verify", () => {
  it.each([
    ["identical", gzipSync(TEXT), 0],
    ["made under other rules", edited(LINES, 0, { rules: 99 }), 1],
    ["differs at the end", edited(LINES, -1, { digest: "0" }), 1],
    ["cut short", TEXT.slice(0, -9), 1],
  ])("says %s", (verdict, content, status) =>
    expect(tickfold(["verify", saved(content)])).toEqual({
      status,
      stdout: expect.stringContaining(`a run.jsonl: ${verdict}`),
      stderr: "",
    }),
  );

  it("goes on past a damaged or missing file, and exits with the worst", () =>
    expect(tickfold(["verify", saved(`${TEXT}?\n`), "none.jsonl", FROZEN])).toEqual({
      status: 2,
      stdout: expect.stringContaining(`${FROZEN}: identical`),
      stderr: expect.stringMatching(
        /a run.jsonl: damaged: line \d+: .+\ntickfold: none.jsonl: no such file or folder\n$/,
      ),
    }));

  it("streams a file that is larger than its heap", () => {
    const padding = textOfLines([{ type: "button", button: "x".repeat(20_000) }]).repeat(3000);
    const path = saved(textOfLines(LINES.slice(0, 2)) + padding + textOfLines(LINES.slice(2)));
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=40" };
    expect(tickfold(["verify", path], { env }).stdout).toContain("identical");
  });
});
