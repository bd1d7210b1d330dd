import type { Button } from "./messages.js";

export interface Shortcut {
  readonly label: string;
  /** The button that each key presses. A simulation's own keys come first. */
  readonly keys: readonly (readonly [key: string, Button])[];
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

const BUTTONS = new Map<string, Button>([
  ...SHORTCUTS.flatMap(({ keys }) => keys),
  ["=", "zoomIn"],
  [" ", "pause"],
]);

export const shortcutFor = (key: string): Button | undefined => BUTTONS.get(key);
