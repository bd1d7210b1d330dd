import type { PlayButton } from "./messages.js";

/** The button that each key presses. A simulation's own keys come first. Help lists each button's first key. */
export const SHORTCUTS = new Map<string, PlayButton>([
  ["p", "pause"],
  [" ", "pause"],
  [",", "back"],
  [".", "step"],
  ["[", "previousMark"],
  ["]", "nextMark"],
  ["Home", "toStart"],
  ["End", "toEnd"],
  ["<", "slower"],
  [">", "faster"],
  ["t", "takeOver"],
  ["+", "zoomIn"],
  ["=", "zoomIn"],
  ["-", "zoomOut"],
  ["0", "zoomFit"],
  ["q", "quit"],
  ["?", "help"],
]);

export const shortcutFor = (key: string): PlayButton | undefined => SHORTCUTS.get(key);

/** The parts of a `KeyboardEvent` that say which key it is. */
export interface Stroke {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

/** A sign may need Option, or AltGr, which arrives as Ctrl and Alt together. */
export const isBrowserShortcut = ({ key, ctrlKey, altKey, metaKey }: Stroke): boolean =>
  metaKey || (altKey ? !/^[\p{P}\p{S}]$/u.test(key) : ctrlKey);

/** What a US keyboard has in these places, without Shift and with it. */
const SIGNS: Readonly<Record<string, string>> = {
  Comma: ",<",
  Period: ".>",
  BracketLeft: "[{",
  BracketRight: "]}",
};

/** A letter of another script, or the name that an input method gives every key. */
const NOT_LATIN = /^(?:(?!\p{sc=Latin})[\p{L}\p{M}]+|Process)$/u;

/** The key as controls and shortcuts name it. One that types no Latin letter goes by its place. */
export const keyNameOf = ({ key, code, shiftKey }: Stroke): string => {
  const byPlace = /^Key(.)$/.exec(code)?.[1] ?? SIGNS[code]?.[Number(shiftKey)];
  const name = NOT_LATIN.test(key) ? (byPlace ?? key) : key;
  return name.length === 1 ? name.toLowerCase() : name;
};

/** The key with its modifiers, as `aria-keyshortcuts` writes them, though in any case. */
export const chordOf = (stroke: Stroke): string =>
  (stroke.ctrlKey ? "Control+" : "") +
  (stroke.metaKey ? "Meta+" : "") +
  (stroke.altKey ? "Alt+" : "") +
  (stroke.shiftKey ? "Shift+" : "") +
  keyNameOf(stroke);
