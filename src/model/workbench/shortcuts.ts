import type { PlayButton } from "./messages.js";

export interface Shortcut {
  readonly label: string;
  /** The button that each key presses. A simulation's own keys come first. */
  readonly keys: readonly (readonly [key: string, PlayButton])[];
}

export const SHORTCUTS: readonly Shortcut[] = [
  { label: "Pause or play", keys: [["p", "pause"]] },
  {
    label: "Step back, forward",
    keys: [
      [",", "back"],
      [".", "step"],
    ],
  },
  {
    label: "Previous, next event",
    keys: [
      ["[", "previousMark"],
      ["]", "nextMark"],
    ],
  },
  {
    label: "First, last tick",
    keys: [
      ["Home", "toStart"],
      ["End", "toEnd"],
    ],
  },
  {
    label: "Slower, faster",
    keys: [
      ["<", "slower"],
      [">", "faster"],
    ],
  },
  { label: "Take over from here", keys: [["t", "takeOver"]] },
  {
    label: "Zoom in, out, to fit",
    keys: [
      ["+", "zoomIn"],
      ["-", "zoomOut"],
      ["0", "zoomFit"],
    ],
  },
  { label: "End the run", keys: [["q", "quit"]] },
  { label: "This help", keys: [["?", "help"]] },
];

const BUTTONS = new Map<string, PlayButton>([
  ...SHORTCUTS.flatMap(({ keys }) => keys),
  ["=", "zoomIn"],
  [" ", "pause"],
]);

export const shortcutFor = (key: string): PlayButton | undefined => BUTTONS.get(key);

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
