import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { describe, expect, it } from "vitest";
import { lander, parseLandscape } from "../../../src/lander.js";

const lines = (count) => Array.from({ length: count }, (_, x) => `${x} 400\n`).join("");

describe("a landscape file", () => {
  it.each([
    ["clean", "0 300\n250 410\n"],
    ["saved on Windows", "\ufeff0 300\r\n250 410\r\n"],
    ["with bare carriage returns", "0 300\r250 410\r"],
    ["with tabs and stray spaces", "  0\t300 \n250 \t\u00a0410\t\n"],
    ["with blank lines", "\n0 300\n \n\n250 410\n\n"],
    ["with no final newline", "0 300\n250 410"],
    ["with signs and decimals", "-0 +300.0\n250. 0410\n"],
  ])("%s gives the same points", (_, text) => {
    expect(parseLandscape(text)).toEqual(
      E.right([
        [0, 300],
        [250, 410],
      ]),
    );
  });

  it("keeps any points in their order", () => {
    const coordinate = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 100);
    const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 20 });
    fc.assert(
      fc.property(points, (given) => {
        const text = given.map((point) => point.join(" ")).join("\n");
        expect(parseLandscape(text)).toEqual(E.right(given));
      }),
    );
  });

  it.each([
    [" \n", /^the file is empty/],
    ["\n5 5\n", /^line 2: only 1 point; .* at least 2/],
    [lines(21), /^line 21: .* 20 points; -i allows 1,000/],
    ["0 0\r\n\r\n9 high\r\n", /^line 3: expected a number for y.*found "high"/],
    ["x y\n0 0\n1 1\n", /^line 1: expected a number for x.*found "x"/],
    ["0 0\n7\n", /^line 2: expected two numbers.*found "7"/],
    ["0 0\n1 2 3\n", /^line 2: expected two numbers/],
    ["0,0\n1,1\n", /^line 1: expected two numbers.*with a space between/],
    ["0 0\n1,5 2\n", /^line 2: .*found "1,5"/],
    ["0 0\n0x10 2\n", /^line 2: .*found "0x10"/],
    ["0 0\n1 Infinity\n", /^line 2: .*found "Infinity"/],
    [`0 0\n${"9".repeat(400)} 1\n`, /^line 2: x is too large/],
  ])("is refused with its line and cause (%#)", (text, message) => {
    expect(parseLandscape(text).left.message).toMatch(message);
  });

  it("may have 20 points, or 1,000 under the improved rules", () => {
    expect(parseLandscape(lines(20)).right).toHaveLength(20);
    const { parse } = lander.fields.landscape.file;
    expect(parse(lines(1000)).right).toHaveLength(1000);
    expect(parse(lines(1001)).left.message).toBe("line 1001: more than the limit of 1,000 points");
  });
});
