import { distance } from "fastest-levenshtein";

/** 1234567 as "1,234,567". Intl would do this too, but takes longer to load than a whole run. */
export const grouped = (value: number): string =>
  String(value).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));

/** "1 robot", "2 robots". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** "a, b or c". */
export const listed = (items: readonly string[], last: "and" | "or"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** Text from outside must not be able to move a terminal's cursor. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "topSpeed" as "Top speed". */
export const labelFor = (name: string): string =>
  capitalised(name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase());

/** A number for reading: at most this many decimals, and no trailing zeros. */
export const rounded = (value: number, decimals = 1): string =>
  String(Number(value.toFixed(decimals)));

/** A value from outside, short enough for a message and with its control characters escaped. */
export const quoted = (value: unknown): string => {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return JSON.stringify(clipped(value, 40));
  if (typeof value === "number" || typeof value === "boolean" || value === null) return `${value}`;
  if (Array.isArray(value)) return `a list of ${grouped(value.length)}`;
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
};

/** The known name that this one looks like a slip for, if there is one. */
export const nearestName = (name: string, known: readonly string[]): string | undefined => {
  const typed = clipped(name, 40).toLowerCase();
  const slips = known.map((each) => distance(typed, each.toLowerCase()));
  const fewest = Math.min(...slips);
  const nearest = known.find((_, index) => slips[index] === fewest);
  return nearest !== undefined && fewest <= 1 + nearest.length / 3 ? nearest : undefined;
};

/** Refuses a name, and offers the nearest one that exists. */
export const unknownName = (kind: string, name: string, known: readonly string[]): string => {
  const refusal = `unknown ${kind} ${quoted(name)}`;
  if (known.length === 0) return `${refusal}; there are none`;
  const nearest = nearestName(name, known);
  return nearest === undefined
    ? `${refusal}; expected ${listed(known, "or")}`
    : `${refusal}; did you mean "${nearest}"?`;
};

/** A decimal number as people type it, or null. Unlike `Number`, it takes no hex and no blank. */
export const parseNumber = (text: string): number | null =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) + 0 : null;
