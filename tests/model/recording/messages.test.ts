import fc from "fast-check";
import { expect, it } from "vitest";
import { throughJson } from "../../../src/model/json-data.js";
import { parseMessages } from "../../../src/model/recording/parse.js";
import { textOf } from "../../../src/model/text.js";
import { accepted, refusal } from "../../results.js";
import { expectValueOrClearRefusal, mutated, SAVINGS } from "../mutations.js";
import { linesOf, press, textOfLines, ticks } from "./tally.js";

const EVERY_KIND = [
  { type: "tick" },
  ticks(60),
  press("é"),
  { type: "button", button: "fire" },
  { type: "pointer", phase: "move", x: -1.5, y: 0.1 },
  { type: "act", seat: 0, action: [null, { angle: 1e-7 }] },
  { type: "fault", seat: 2, reason: "crash", detail: "no", file: "a.js", line: 3 },
];
const TEXT = textOfLines(EVERY_KIND);

it.each(Object.entries(SAVINGS))("reads lines or an array the same with %s", (_, saved) => {
  for (const text of [TEXT, `${JSON.stringify(EVERY_KIND, null, 2)}\n`])
    expect(accepted(parseMessages(textOf(saved(text))))).toEqual(EVERY_KIND);
});

it("gives messages as a recording would give them back", () =>
  expect(
    accepted(
      parseMessages(
        '{"type":"pointer","phase":"up","x":-0.0,"y":0}\n{"type":"act","seat":0,"action":[-0,1e999]}',
      ),
    ),
  ).toEqual([
    { type: "pointer", phase: "up", x: 0, y: 0 },
    { type: "act", seat: 0, action: [0, null] },
  ]));

it.each([
  ['\r\n\r\n{"type":"tock"}', 'line 3: type: expected "tick", "key",'],
  [
    '{"type":"tick","count":"5"}',
    'line 1: count: expected a whole number from 0 to 100,000,000, found "5" (remove the quotes)',
  ],
  ['{"type":"tick","cuont":5}', 'line 1: unknown field "cuont"; did you mean "count"?'],
  ['{"type":"tick"}\n{"type":"tick",}', "line 2, column 16: not JSON: a trailing comma"],
  ['[{"type":"tick"},{"type":"key","key":"a"}]', "[1].down: expected true or false, found nothing"],
  [textOfLines(linesOf([])), "this is a recording, not a list of messages"],
])("refuses %j", (text, message) => expect(refusal(parseMessages(text))).toContain(message));

it("takes a hundred million ticks, and not one more", () => {
  accepted(parseMessages(textOfLines([ticks(1e8 - 1), ticks(1)])));
  expect(refusal(parseMessages(textOfLines([ticks(1e8), ticks(1)])))).toContain(
    "limit of 100,000,000 ticks",
  );
});

it("reads a mutated list as it stands, or refuses it clearly", () =>
  fc.assert(
    fc.property(mutated(TEXT), (text) =>
      expectValueOrClearRefusal(parseMessages(text), (entries) =>
        expect(entries).toEqual(throughJson(text.match(/\S.*/g).map((line) => JSON.parse(line)))),
      ),
    ),
    { numRuns: 1000 },
  ));
