import { constants, gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as c from "../../../src/model/codec.js";
import { lastKeyframe, momentAt } from "../../../src/model/recording/history.js";
import { foldedOn } from "../../../src/model/recording/unfolded.js";
import { expectValueOrClearRefusal, mutated, SAVINGS } from "../../model/mutations.js";
import {
  entryLists,
  linesOf,
  playedOut,
  press,
  tally,
  textOfLines,
  ticks,
} from "../../model/recording/tally.js";
import { accepted, refusal } from "../../results.js";
import { edited, loaded, replayed, verified } from "./sources.js";

const ENTRIES = [press("é"), ticks(350), press("🙂"), ticks(300), press("a")];
const LINES = linesOf(ENTRIES);
const TEXT = textOfLines(LINES);
const OPENING = textOfLines(LINES.slice(0, 2));
const { worlds, last } = playedOut(ENTRIES);

const headOf = ({ history, isHeadKnown }) =>
  (isHeadKnown ? history : foldedOn(tally, history, lastKeyframe(history), Infinity).history).head;

const isStored = ({ type }) => type === "keyframe" || type === "end";

it("replays and loads any tick as it was played, however the keyframes are spaced", () =>
  fc.assert(
    fc.asyncProperty(entryLists, fc.nat(), fc.func(fc.boolean()), async (entries, pick, keeps) => {
      const played = playedOut(entries);
      const lines = linesOf(entries).filter((line) => line.type !== "keyframe" || keeps(line.tick));
      const { history } = accepted(await loaded(lines)).value;
      expect(history.head.world).toEqual(played.last);
      expect(accepted(await replayed(lines))).toMatchObject({ value: played.last, isCut: false });
      for (const at of [0, 300, pick, history.head.tick].map(
        (tick) => tick % played.worlds.length,
      )) {
        expect(accepted(await replayed(lines, { at })).value).toEqual(played.worlds[at]);
        expect(momentAt(tally, history, at).world).toEqual(played.worlds[at]);
      }
    }),
  ));

it("replays more messages than it holds back at once", async () => {
  const entries = Array(50).fill(press("a".repeat(100_000)));
  expect(accepted(await replayed(OPENING + textOfLines(entries))).value).toEqual(
    playedOut(entries).last,
  );
});

describe.each(Object.entries(SAVINGS))("with %s", (_, saved) => {
  it("is the same recording, packed or not, in chunks of any size", async () => {
    for (const bytes of [saved(TEXT), gzipSync(saved(TEXT))])
      for (const chunk of [3, 64, 65_536].slice(bytes[0] === 0x1f ? 1 : 0))
        expect((await verified(bytes, { chunk })).text).toBe("identical (650 ticks)");
  });
});

it("counts a CRLF once, even across two chunks", async () => {
  for (const chunk of [3, 4, 5])
    expect(refusal(await replayed(SAVINGS.CRLF(`${TEXT}x\n`), { chunk }))).toMatch(
      `line ${LINES.length + 1}:`,
    );
});

describe("a file that is cut at any byte after its first keyframe", () => {
  const PACKINGS = {
    plain: (text) => Buffer.from(text),
    gzip: (text) => gzipSync(text),
    "gzip in several members": (text) =>
      Buffer.concat(text.match(/(.*\n){1,3}/g).map((part) => gzipSync(part))),
  };

  /** zlib is the oracle for how much of a cut file can still be unpacked. */
  const expectWholeLinesToPlay = async (lines, bytes, end) => {
    const cut = bytes.subarray(0, end);
    const left = bytes[0] === 0x1f ? gunzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH }) : cut;
    const texts = left.toString().split("\n");
    const whole = lines.filter((line, index) => JSON.stringify(line) === texts[index]);
    if (whole.length < 2) return;
    const played = playedOut(whole.slice(1).filter((line) => !isStored(line)));
    const isCut = whole.length < lines.length;
    expect(accepted(await replayed(cut))).toMatchObject({
      value: played.last,
      ticks: played.worlds.length - 1,
      isCut,
    });
    expect(headOf(accepted(await loaded(cut)).value).world).toEqual(played.last);
    expect((await verified(cut)).verdict).toBe(isCut ? "cut short" : "identical");
  };

  describe.each(Object.entries(PACKINGS))("%s", (_, packed) => {
    it("plays every whole line, for each byte of one file", async () => {
      const bytes = packed(TEXT);
      for (let end = 20; end <= bytes.length; end++)
        await expectWholeLinesToPlay(LINES, bytes, end);
    });

    it("plays every whole line of any run", () =>
      fc.assert(
        fc.asyncProperty(entryLists, fc.noBias(fc.nat()), (entries, pick) => {
          const lines = linesOf(entries);
          const bytes = packed(textOfLines(lines));
          return expectWholeLinesToPlay(lines, bytes, 20 + (pick % (bytes.length - 19)));
        }),
      ));
  });

  it("starts from its header if the first keyframe is gone too", async () =>
    expect(accepted(await replayed(OPENING.slice(0, -9)))).toMatchObject({
      value: worlds[0],
      isCut: true,
    }));
});

describe("the check of a replayed World", () => {
  const lineOf = (type, tick) =>
    LINES.findIndex((line) => line.type === type && (line.tick ?? tick) === tick);
  const withSumChanged = (index) =>
    edited(LINES, index, {
      world: { ...LINES.at(index).world, sum: LINES.at(index).world.sum + 1 },
    });
  const mismatchIn = async (content, options) =>
    accepted(await replayed(content, options)).mismatch;

  it("finds nothing at any tick of a file as it was written", async () => {
    for (const at of [undefined, 0, 1, 299, 300, 301, 600, last.tick])
      expect(await mismatchIn(LINES, { at })).toBeNull();
  });

  it.each([
    [0, 0, 300],
    [0, 150, 300],
    [300, 300, 300],
    [300, 301, 600],
    [600, 599, 600],
  ])("notices a changed keyframe of tick %d, when asked for tick %d", async (tick, at, shownAt) =>
    expect(await mismatchIn(withSumChanged(lineOf("keyframe", tick)), { at })).toMatch(
      new RegExp(`^the keyframe of tick ${shownAt} \\(line \\d+\\): sum is`),
    ),
  );

  it("notices a changed ending, by its digest or by the fold", async () => {
    expect(await mismatchIn(withSumChanged(-1))).toContain("its World does not have its digest");
    expect(await mismatchIn(withSumChanged(-1), { at: last.tick })).toContain("sum is");
  });

  it("still gives the tick if the file is cut or damaged after it, or the code throws there", async () => {
    const upTo = textOfLines(LINES.slice(0, lineOf("keyframe", 600)));
    for (const content of [upTo, `${upTo}damage\n`])
      expect(accepted(await replayed(content, { at: 301 }))).toMatchObject({
        value: worlds[301],
        isCut: false,
      });
    const update = (world, message) =>
      world.tick > 400 ? world.no.such : tally.update(world, message);
    expect(
      accepted(await replayed(LINES, { at: 301, simulation: { ...tally, update } })),
    ).toMatchObject({
      value: worlds[301],
      mismatch: expect.stringContaining("the keyframe of tick 600"),
    });
  });
});

describe("under other rules", () => {
  it("opens to its stored keyframes and ending, though update has changed", async () => {
    const simulation = { ...tally, rules: 2, update: (world) => ({ ...world, sum: 0 }) };
    const at = async (tick) => accepted(await replayed(LINES, { simulation, at: tick })).value;
    expect([await at(300), await at(600), await at(undefined)]).toEqual([
      worlds[300],
      worlds[600],
      last,
    ]);
    expect(await at(301)).toEqual({ ...worlds[300], sum: 0 });
    expect(accepted(await loaded(LINES, { simulation })).value.history.head.world).toEqual(last);
  });

  const reshaped = {
    ...tally,
    rules: 3,
    World: c.struct({ total: c.integer(0), from: c.integer(0) }),
  };
  const upgrade = (world, from) => ({ total: world.sum, from });

  it("upgrades each older World, and no World of today's", async () => {
    const simulation = { ...reshaped, upgrade };
    expect(accepted(await replayed(LINES, { simulation })).value).toEqual({
      total: last.sum,
      from: 1,
    });
    const { history } = accepted(await loaded(LINES, { simulation })).value;
    expect(momentAt(simulation, history, 300).world).toEqual({ total: worlds[300].sum, from: 1 });
    expect(accepted(await replayed(LINES, { simulation: { ...tally, upgrade } })).value).toEqual(
      last,
    );
  });

  it.each([
    ["no upgrade", undefined, 'unknown field "tick"'],
    ["an upgrade that throws", (world) => world.no.such, ""],
  ])("refuses another shape with %s, and names the rules", async (_, failing, cause) =>
    expect(
      refusal(await replayed(LINES, { simulation: { ...reshaped, upgrade: failing } })),
    ).toContain(
      `line 2: its World, made under other rules (tally rules 1; this Tickfold has 3): ${cause}`,
    ),
  );

  it("lets the header have fields that today's scenarios lack", async () =>
    expect(
      accepted(await replayed(edited(LINES, 0, { rules: 0, scenario: { old: 1 } }))).value,
    ).toEqual(last));
});

const GZIP_HEADER = gzipSync("").subarray(0, 10);

it.each([
  ["nothing", "\n", "not a recording: the file is empty"],
  ["a scenario", '{\n"robots": 3\n}', "line 1: not a recording"],
  [
    "a newer format",
    [{ tickfold: 2, what: "ever" }],
    "format version 2, and this Tickfold reads up to version 1",
  ],
  ["an unknown simulation", edited(LINES, 0, { simulation: "taly" }), 'did you mean "tally"?'],
  [
    "a bad scenario",
    edited(LINES, 0, { scenario: { from: -1 } }),
    "line 1: its scenario: from: expected",
  ],
  ["half a header", TEXT.slice(0, 30), "line 1, column"],
  ["a bad World", edited(LINES, 1, { world: {} }), "line 2: its World: tick: expected"],
  [
    "a lost line",
    LINES.toSpliced(3, 1),
    "line 4: it says tick 300, but the lines above it add up to 0",
  ],
  [
    "half a line in the middle",
    `${OPENING}{"type":\n{"type":"tick"}\n`,
    "line 3, column 9: not JSON",
  ],
  ["a bad last line with no newline", `${OPENING}{"type":"tick",}`, "line 3, column 16: not JSON"],
  ["two recordings", TEXT + TEXT, `line ${LINES.length + 1}: there is more after the end line`],
  ["bad gzip", Buffer.concat([GZIP_HEADER, Buffer.alloc(9, 255)]), "its gzip cannot be unpacked"],
  [
    "an endless gzip header",
    Buffer.alloc(2 ** 24, 65).fill(GZIP_HEADER.with(3, 8), 0, 10),
    "it holds no text",
  ],
  [
    "deep nesting",
    `${OPENING}{"type":"act","seat":0,"action":${"[".repeat(1e6)}`,
    "nested more than 64 deep",
  ],
  ["a tick count past the limit", OPENING + textOfLines([ticks(1e15)]), "line 3: count: expected"],
  ["a bomb of spaces", gzipSync(OPENING + " ".repeat(2 ** 23)), "limit of 300 times its size"],
  ["a bomb of lines", gzipSync(OPENING + "\n".repeat(2 ** 23)), "limit of 300 times its size"],
])("refuses %s", async (_, content, cause) =>
  expect(refusal(await replayed(content))).toContain(cause),
);

describe("a gzip's checksum", () => {
  const WRONG = "its gzip checksum is wrong";
  const membersOf = (text) => text.match(/(.*\n){1,3}/g).map((part) => gzipSync(part));
  /** A member ends with four bytes of checksum, and four of length. */
  const spoilt = (member, fromEnd = 8) => member.with(-fromEnd, member.at(-fromEnd) ^ 1);
  const members = membersOf(TEXT);
  const withSpoilt = (index) => Buffer.concat(members.with(index, spoilt(members.at(index))));
  const stored = gzipSync(TEXT, { level: 0 });

  it.each([
    ["the checksum", spoilt(gzipSync(TEXT))],
    ["the length", spoilt(gzipSync(TEXT), 4)],
    ["the first member's", withSpoilt(0)],
    ["the last member's", withSpoilt(-1)],
    ["an early member's, in a file that is also cut", withSpoilt(0).subarray(0, -30)],
    ["a digit of the text", stored.with(stored.indexOf('"tick":300') + 7, 0x34)],
    [
      "that of a file made under other rules",
      spoilt(gzipSync(textOfLines(edited(LINES, 0, { rules: 0 })))),
    ],
  ])("refuses the file when %s is wrong, however little of it is wanted", async (_, bytes) => {
    for (const chunk of [7, 65_536]) {
      expect(refusal(await replayed(bytes, { chunk }))).toContain(WRONG);
      expect(refusal(await replayed(bytes, { chunk, at: 1 }))).toContain(WRONG);
      expect(refusal(await loaded(bytes, { chunk }))).toContain(WRONG);
      expect((await verified(bytes, { chunk })).text).toContain(`damaged: ${WRONG}`);
    }
  });

  it("is found right wherever the members and the chunks end", async () => {
    for (let chunk = 2; chunk <= members[0].length + 1; chunk++)
      expect((await verified(Buffer.concat(members), { chunk })).verdict).toBe("identical");
  });

  it.each(["\0".repeat(512), "\r\n", gzipSync("")])(
    "may be followed by padding",
    async (padding) => {
      const padded = Buffer.concat([gzipSync(TEXT), Buffer.from(padding)]);
      expect((await verified(padded, { chunk: 64 })).verdict).toBe("identical");
    },
  );
});

describe("limits", () => {
  it("folds a million ticks with no keyframe", async () =>
    expect(accepted(await replayed(OPENING + textOfLines([ticks(1e6)]))).value.tick).toBe(1e6));

  it.each([[[99_999_999]], [[1e6, 1]]])(
    "refuses ticks of %j with no keyframe, and folds none",
    async (counts) => {
      const simulation = { ...tally, update: () => expect.unreachable() };
      const text = OPENING + textOfLines(counts.map(ticks));
      const cause = "more than the limit of 1,000,000 ticks without a keyframe";
      expect(refusal(await replayed(text, { simulation }))).toContain(cause);
      expect(refusal(await loaded(text, { simulation }))).toContain(cause);
      expect((await verified(text, { simulation })).text).toContain(cause);
    },
  );

  it("takes a hundred million ticks, and not one more", async () => {
    const stretch = (_, index) => [ticks(1e6), { ...LINES[1], tick: (index + 1) * 1e6 }];
    const text = OPENING + textOfLines(Array.from({ length: 100 }, stretch).flat());
    expect(accepted(await replayed(text)).ticks).toBe(1e8);
    expect(refusal(await replayed(text + textOfLines([ticks(1)])))).toContain(
      "limit of 100,000,000 ticks",
    );
  });

  it("counts bytes after unpacking", async () => {
    const limit = 2 ** 20;
    const padded = TEXT + " ".repeat(limit - Buffer.byteLength(TEXT));
    accepted(await replayed(gzipSync(padded), { limit }));
    expect(refusal(await replayed(gzipSync(`${padded} `), { limit }))).toBe(
      "larger than the limit of 1 MB",
    );
  });

  it("takes a line of 64 MB, and not one character more", async () => {
    const withLine = (length) =>
      Buffer.concat([Buffer.from(OPENING), Buffer.alloc(length, " "), Buffer.from("\n")]);
    accepted(await replayed(withLine(2 ** 26)));
    expect(refusal(await replayed(withLine(2 ** 26 + 1)))).toBe(
      "line 3: longer than the limit of 64 MB",
    );
  });
});

it("reads a mutated recording or refuses it clearly, and finds it identical only if it plays the same", () => {
  const packed = gzipSync(TEXT);
  const flipped = fc
    .tuple(fc.noBias(fc.nat(packed.length - 1)), fc.nat(255))
    .map((change) => packed.with(...change));
  return fc.assert(
    fc.asyncProperty(fc.oneof(mutated(TEXT), flipped), async (content) => {
      const reading = await replayed(content);
      expectValueOrClearRefusal(reading, ({ value }) => expect(tally.World.is(value)).toBe(true));
      if ((await verified(content)).verdict === "identical")
        expect(accepted(reading).value).toEqual(last);
    }),
    { numRuns: 600 },
  );
});
