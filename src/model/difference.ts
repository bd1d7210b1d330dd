import { clipped, quoted } from "./words.js";

interface Difference {
  readonly path: string;
  readonly found: unknown;
  readonly expected: unknown;
}

/** An object or a list, seen as its parts by key. */
export const hasParts = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;

const partOf = (whole: Readonly<Record<string, unknown>>, key: string): unknown =>
  Object.hasOwn(whole, key) ? whole[key] : undefined;

const search = (found: unknown, expected: unknown): Difference | null => {
  if (Object.is(found, expected)) return null;
  if (!hasParts(found) || !hasParts(expected) || Array.isArray(found) !== Array.isArray(expected))
    return { path: "", found, expected };
  const missing = Object.keys(expected).filter((key) => !Object.hasOwn(found, key));
  for (const key of [...Object.keys(found), ...missing]) {
    const inner = search(partOf(found, key), partOf(expected, key));
    if (inner !== null)
      return { ...inner, path: (Array.isArray(found) ? `[${key}]` : `.${key}`) + inner.path };
  }
  return null;
};

const shown = (value: unknown): string => (Object.is(value, -0) ? "-0" : quoted(value));

/** The first field in which two pieces of JSON data differ, in words, or null if they are equal. */
export const firstDifference = (found: unknown, expected: unknown): string | null => {
  const difference = search(found, expected);
  if (difference === null) return null;
  const field = clipped(difference.path.replace(/^\./, ""), 200) || "it";
  return `${field} is ${shown(difference.found)}, but should be ${shown(difference.expected)}`;
};
