/** Files as people save them, and as accidents leave them. */
import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect } from "vitest";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** Each takes clean text that ends in a newline, and gives bytes that must mean the same. */
export const SAVINGS = {
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 from PowerShell": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "blank lines and stray spaces": (text) => Buffer.from(`\n${text.replaceAll("\n", " \n\t\n")}`),
  "no final newline": (text) => Buffer.from(text.trimEnd()),
};

const SCRAPS = [
  "",
  ...'{}[]",:\\-.e0 9\n\0é'.split(""),
  "null",
  "1e999",
  "-0",
  '"__proto__"',
  "\u001b[2J",
];

/** The text with up to three short stretches replaced. */
export const mutated = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(4), fc.constantFrom(...SCRAPS)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((now, [at, gone, put]) => now.slice(0, at) + put + now.slice(at + gone), text),
    );

const pathsIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((at) => [key, ...at])])
    : [];

const withPart = (value, [key, ...deeper], part) =>
  key === undefined
    ? part
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: withPart(value[key], deeper, part),
      });

const ODDITIES = [0, -1, 0.5, 7, 1e9, -1e15, 1e308, 5e-324, "", "<b>", null, true, [], {}];

/** JSON data with one part, at any depth, swapped for an odd value. */
export const withOddPart = (value) => {
  // Every field is as likely as any other, however long the lists around it.
  const kinds = new Map();
  for (const path of pathsIn(value)) {
    const kind = path.join(".").replace(/\d+/g, "");
    kinds.set(kind, [...(kinds.get(kind) ?? []), path]);
  }
  const paths = fc.constantFrom(...kinds.values()).chain((alike) => fc.constantFrom(...alike));
  return fc
    .noBias(fc.tuple(paths, fc.constantFrom(...ODDITIES)))
    .map(([path, part]) => withPart(value, path, part));
};

/** A refusal is one short line of ours, and no engine's complaint. A value must pass `check`. */
export const expectValueOrClearRefusal = (result, check) => {
  if (E.isRight(result)) return void check(result.right);
  expect(result.left.message).toMatch(/^.{8,400}$/);
  expect(result.left.message).not.toMatch(/undefined|\[object|Cannot read|is not a function/);
};
