import { randomBytes } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { digest } from "../../../src/model/digest.js";
import { unfolded } from "../../../src/model/recording/unfolded.js";
import { headerOf } from "../../../src/model/recording/lines.js";
import { fragmentOf, parseFragment } from "../../../src/model/workbench/link.js";
import { accepted, refusal } from "../../results.js";
import { expectValueOrClearRefusal, mutated, withOddPart } from "../mutations.js";
import { entryLists, messagesOf, press, START, tally, ticks } from "./tally.js";

const header = headerOf(tally, START, [{ seat: 0, name: "<script>alert(1)</script>" }]);
const LINK = { ...header, messages: [press("a"), ticks(9)], digest: digest(START.world) };

const fragmentFor = (entries) =>
  fragmentOf({ header, history: unfolded(START.world, entries).history });
const packed = (text) => `#run=${deflateRawSync(text).toString("base64url")}`;
const linkWith = (changes) => packed(JSON.stringify({ ...LINK, ...changes }));

it("carries the header, the messages and the digest, in characters that need no escaping", () =>
  fc.assert(
    fc.property(entryLists, (entries) => {
      const fragment = fragmentFor(entries);
      const { messages, ...rest } = accepted(parseFragment(fragment));
      expect(fragment).toMatch(/^#run=[\w-]+$/);
      expect(rest).toEqual({ ...header, digest: LINK.digest });
      expect(messagesOf(messages)).toEqual(messagesOf(entries));
    }),
    { numRuns: 30 },
  ));

it.each([".", ").", ">", "%20"])("opens with %j from the sentence around it", (tail) =>
  expect(accepted(parseFragment(linkWith({}) + tail))).toEqual(LINK),
);

it("makes and opens a link of a million ticks, and none longer", () => {
  accepted(parseFragment(fragmentFor([ticks(1e6)])));
  expect(fragmentFor([ticks(1e6 + 1)])).toBeNull();
  expect(refusal(parseFragment(linkWith({ messages: [ticks(1e6), ticks(1)] })))).toContain(
    "limit of 1,000,000 ticks",
  );
});

it("makes no link that it would refuse", () => {
  expect(fragmentFor([press(randomBytes(13_000).toString("hex"))])).toBeNull();
  expect(fragmentFor([press("a".repeat(2 ** 22))])).toBeNull();
});

it.each([
  ["a newer format", linkWith({ tickfold: 2, anything: 1 }), "format version 2"],
  ["code", linkWith({ script: "alert(1)" }), 'unknown field "script"'],
  ["a huge tick count", linkWith({ messages: [ticks(1e15)] }), "messages[0].count: expected"],
  ["deep nesting", packed("[".repeat(1e6)), "nested more than 64 deep"],
  ["a bomb", packed(`[${"[],".repeat(3e6)}[]]`), "unpacks past the limit of 4 MB"],
  ["too many characters", `#run=${"A".repeat(15_996)}`, "limit of 16,000 characters"],
  ["other JSON", packed("{}"), "not a link"],
  ["nothing", "#run=", "damaged or cut short"],
])("refuses a link with %s", (_, fragment, cause) =>
  expect(refusal(parseFragment(fragment))).toContain(cause),
);

it("refuses a link that is cut anywhere", () => {
  const fragment = linkWith({});
  for (let end = 5; end < fragment.length - 1; end++)
    expect(refusal(parseFragment(fragment.slice(0, end)))).toContain("damaged or cut short");
});

it("reads a mutated link as it stands, or refuses it clearly", () => {
  const texts = fc.oneof(
    mutated(JSON.stringify(LINK)),
    withOddPart(LINK).map((link) => JSON.stringify(link)),
  );
  fc.assert(
    fc.property(fc.oneof(mutated(linkWith({})), texts.map(packed)), (fragment) =>
      expectValueOrClearRefusal(parseFragment(fragment), (link) =>
        expect(link).toEqual(
          JSON.parse(inflateRawSync(Buffer.from(fragment.slice(5), "base64url")).toString()),
        ),
      ),
    ),
    { numRuns: 500 },
  );
});
