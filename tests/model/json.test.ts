import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { describe, expect, it } from "vitest";
import { throughJson } from "../../src/model/json-data.js";
import { isUnfinishedJson, parseJson } from "../../src/model/json.js";
import { accepted, refusal } from "../results.js";
import { mutated } from "./mutations.js";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

describe("parseJson", () => {
  it("reads whatever JSON.stringify writes", () =>
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: "binary" }), (value) => {
        const text = JSON.stringify(value);
        expect(JSON.stringify(accepted(parseJson(text)))).toBe(text);
      }),
    ));

  it.each([
    ['{\n  "a": 1,\n}', "line 3, column 1: not JSON: a trailing comma before }"],
    ["[1, 2,]", "line 1, column 7: not JSON: a trailing comma before ]"],
    ['{"a": 2,5}', "line 1, column 9: not JSON: a decimal comma; write a point instead"],
    ["// mine\n{}", "line 1, column 1: not JSON: a comment, which JSON does not allow"],
    ["{'a': 1}", `line 1, column 2: not JSON: "'a'" needs plain double quotes`],
    ["{“a”: 1}", `line 1, column 2: not JSON: "“a”" needs plain double quotes`],
    ["{robots: 1}", "line 1, column 2: not JSON: robots needs double quotes"],
    ['{"a": NaN}', "line 1, column 7: not JSON: found NaN; a number must be finite"],
    ["[8, NaN]", "line 1, column 5: not JSON: found NaN; a number must be finite"],
    ["[8, Infinity]", "found Infinity; a number must be finite"],
    ['{"a": -Infinity}', "column 7: not JSON: found -Infinity; a number must be finite"],
    ["[1,\n -inf]", "line 2, column 2: not JSON: found -inf; a number must be finite"],
    ["{inf: 1}", "inf needs double quotes"],
    ["[true, None]", "found None; write true, false or null"],
    ['{"a": 1\r\n"b": 2}', /^line 2, column 1: not JSON: expected a comma/],
    ['{"a": 1', "line 1, column 8: not JSON: expected a closing }, found the end"],
    ['{"a":\u00a01}', /^line 1, column 6: not JSON: an invisible character/],
    ['{\0"\0a\0"\0', "line 1, column 2: not JSON: a zero byte; save the file as UTF-8"],
    ['"C:\\Users\\q"', /not JSON: expected \\\\ for a backslash/],
    ["{} {}", 'line 1, column 4: not JSON: expected nothing more, found "{"'],
    ["", "line 1, column 1: not JSON: expected a value, found the end"],
    ['{"a": {"b": 1,\n "b": 2}}', 'line 2, column 2: the field "b" is given twice'],
    ['{"a": 1, "\\u0061": 2}', 'line 1, column 10: the field "a" is given twice'],
  ])("names the place and the cause in %j", (text, message) =>
    expect(refusal(parseJson(text))).toMatch(message),
  );

  it("lets two objects use one name, and a string hold brackets and colons", () =>
    expect(accepted(parseJson('{"a":{"a":"\\":[["},"b":{"a":"\\\\"}}'))).toEqual({
      a: { a: '":[[' },
      b: { a: "\\" },
    }));

  it("counts lines from where the text starts in its file", () =>
    expect(refusal(parseJson("\n}", 40))).toMatch(/^line 41, column 1/));

  it("takes 64 levels, and refuses 65 or ten million where they pass the limit", () => {
    accepted(parseJson(nested(64)));
    for (const depth of [65, 1e7])
      expect(refusal(parseJson(`\n${nested(depth)}`))).toBe(
        "line 2: nested more than 64 deep, which is the limit",
      );
  });

  it("agrees with the engine on mutated text, or gives a line and a column", () =>
    fc.assert(
      fc.property(mutated('{\n "one": [1.5, -2e3, "x\\n"],\n "two": {"b": null}\n}'), (text) => {
        const parsed = parseJson(text);
        if (E.isRight(parsed)) expect(parsed.right).toEqual(JSON.parse(text));
        else {
          expect(parsed.left.message).toMatch(/^line \d+, column \d+: (not JSON: .|.* twice$)/);
          if (!parsed.left.message.endsWith(" twice")) expect(() => JSON.parse(text)).toThrow();
        }
      }),
      { numRuns: 1000 },
    ));
});

describe("isUnfinishedJson", () => {
  it("holds of every proper start of an object, and not of the whole", () => {
    const text = '{"a":["}\\"]",{"b":{}}],"c":1}';
    for (let end = 1; end <= text.length; end++)
      expect(isUnfinishedJson(text.slice(0, end))).toBe(end < text.length);
  });

  it.each(['{"a":1,}', "garbage", `{"a":${"[".repeat(99)}`])("does not hold of %s", (text) =>
    expect(isUnfinishedJson(text)).toBe(false),
  );
});

it("gives a value back as a file would", () =>
  expect(throughJson({ a: -0, b: undefined })).toStrictEqual({ a: 0 }));
