/** What keys are called, and what a beginner may take them to be called. */
import { nearestName, quoted } from "../words.js";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const NAMED = [
  ...ARROWS,
  ..."Enter Escape Backspace Delete Tab Shift Control Alt Home End PageUp PageDown".split(" "),
];

/** The keys that games use. */
export const USUAL_KEYS = [
  ...ARROWS,
  " ",
  "Enter",
  ..."wasdbcefghijklmnopqrtuvxyz1234567890".split(""),
];

const GUESSES: Readonly<Record<string, string>> = {
  space: " ",
  spacebar: " ",
  esc: "Escape",
  return: "Enter",
  ctrl: "Control",
  ...Object.fromEntries(ARROWS.map((name) => [name.slice("Arrow".length).toLowerCase(), name])),
};

/** The key that a name is evidently a slip for, if it is one. */
const keyMeantBy = (name: string): string | undefined => {
  if (NAMED.includes(name)) return undefined;
  const plain = name.toLowerCase().replace(/^(key|digit)(?=.$)/, "");
  if (plain.length === 1) return plain === name ? undefined : plain;
  const word = plain.replace(/arrow|[ _-]/g, "");
  return Object.hasOwn(GUESSES, word)
    ? GUESSES[word]
    : name.length > 3
      ? nearestName(
          name,
          NAMED.filter((each) => each.length > 4),
        )
      : undefined;
};

/** Why no key will ever have this name, or null if one may. */
export const keyNameSlip = (name: string): string | null => {
  const meant = keyMeantBy(name);
  return meant === undefined
    ? null
    : `no key is called ${quoted(name)}; did you mean ${quoted(meant)}?`;
};

/** The names that a function's source compares its second parameter with. */
export const keysComparedIn = (handler: unknown): string[] => {
  const source = String(handler).replace(
    /\{[^{}()]*\}|\[[^[\]()]*\]/,
    (pattern, at: number, all: string) => (at < all.indexOf(")") ? "_" : pattern),
  );
  const [, key] = /^[^(]*\([^,()]*,\s*(\w+)/.exec(source) ?? [];
  if (key === undefined) return [];
  const switches = source.match(/\bswitch\b/g) ?? [];
  const isSwitched = switches.length === 1 && new RegExp(`switch\\s*\\(${key}\\)`).test(source);
  const lead = `(?<![\\w.])${key}\\s*[=!]==?${isSwitched ? "|\\bcase" : ""}`;
  const compared = new RegExp(`(?:${lead})\\s*(["'])([^"'\\\\]+)\\1`, "g");
  return Array.from(source.matchAll(compared), ([, , name]) => name);
};
