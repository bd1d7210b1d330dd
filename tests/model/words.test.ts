import { expect, it } from "vitest";
import { megabytes } from "../../src/model/limits.js";
import * as w from "../../src/model/words.js";

it("writes numbers for reading", () => {
  expect([999, 1000, -1234567.8912].map(w.grouped)).toEqual(["999", "1,000", "-1,234,567.8912"]);
  expect([w.counted(1, "tick"), w.counted(2000, "entry", "entries")]).toEqual([
    "1 tick",
    "2,000 entries",
  ]);
  expect([w.rounded(2.04), w.rounded(-0.01), w.rounded(1.256, 2)]).toEqual(["2", "0", "1.26"]);
  expect([2 ** 25, 2 ** 30].map(megabytes)).toEqual(["32 MB", "1 GB"]);
});

it("lists, clips and capitalises", () => {
  expect([[], ["a"], ["a", "b", "c"]].map((items) => w.listed(items, "or"))).toEqual([
    "",
    "a",
    "a, b or c",
  ]);
  expect([w.clipped("abc", 3), w.clipped("abcd", 3), w.capitalised("ab")]).toEqual([
    "abc",
    "ab…",
    "Ab",
  ]);
});

it("keeps text from outside away from the terminal's controls", () => {
  expect(w.printable("a\u001b[2J\u009b\r\tb\n")).toBe("a\ufffd[2J\ufffd\ufffd\tb\n");
  expect(w.quoted("a\n\u001b")).toBe('"a\\n\\u001b"');
});

it.each([
  ["robts", 'did you mean "robots"?'],
  ["ROBOTS", 'did you mean "robots"?'],
  ["robot_speed", 'did you mean "robotSpeed"?'],
  ["gravity", "expected width, robots or robotSpeed"],
])("offers the nearest name to %s", (name, offer) =>
  expect(w.unknownName("field", name, ["width", "robots", "robotSpeed"])).toBe(
    `unknown field "${name}"; ${offer}`,
  ),
);

it("says when there is no name to offer", () =>
  expect(w.unknownName("role", "x", [])).toBe('unknown role "x"; there are none'));

it("parses decimal numbers and nothing else", () => {
  expect(["+5", "-0", ".5", "5.", "1E3"].map(w.parseNumber)).toEqual([5, 0, 0.5, 5, 1000]);
  for (const text of ["", " ", "0x10", "1,5", "1_000", "Infinity", `${"1".repeat(1e6)}x`])
    expect(w.parseNumber(text)).toBeNull();
});
