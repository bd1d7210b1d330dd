import { expect, it } from "vitest";
import { svg } from "../../src/view/h.js";
import { markup } from "../../src/view/markup.js";

it("writes tags, attributes and children, and leaves out what is false", () =>
  expect(
    markup(svg("g", { x: 0, on: true, off: false }, [svg("text", {}, "é🙂"), null, svg("g")])),
  ).toBe('<g x="0" on=""><text>é🙂</text><g></g></g>'));

it("keeps text as text, in an attribute too", () => {
  const [hostile, safe] = ['"><b>&amp;', "&quot;&gt;&lt;b&gt;&amp;amp;"];
  expect(markup(svg("text", { id: hostile }, hostile))).toBe(`<text id="${safe}">${safe}</text>`);
  expect(markup(svg("g", { id: "a" }), () => hostile)).toBe(`<g id="${safe}"></g>`);
});

it("replaces the characters that XML cannot hold", () =>
  expect(markup("\0\u001b\ufffe\uffff\t\n")).toBe("\ufffd\ufffd\ufffd\ufffd\t\n"));
