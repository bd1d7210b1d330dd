/** The one palette, as light and dark. Every hue has 4.5:1 contrast or more on paper and ground. */
const PALETTE = {
  ink: ["#1b2130", "#e8ebf2"],
  muted: ["#586074", "#a0a9bc"],
  line: ["#d5d9e2", "#323a4d"],
  /** Behind the scene. */
  desk: ["#e9ebf0", "#0d1017"],
  /** Panels and cards. */
  paper: ["#ffffff", "#171c28"],
  /** A scene's floor. */
  ground: ["#f8f9fb", "#141925"],
  stone: ["#aab1c0", "#4c566d"],
  blue: ["#1f5fd6", "#72a5ff"],
  teal: ["#087587", "#4fd1e3"],
  green: ["#157a45", "#55d08c"],
  yellow: ["#8a6500", "#f2cb50"],
  orange: ["#b8500a", "#ffa05a"],
  red: ["#c62b45", "#ff7a8c"],
  purple: ["#7a3fd1", "#bd9bff"],
} as const;

export type Colour = keyof typeof PALETTE;
export type Theme = "light" | "dark";

export const isColour = (name: string): name is Colour => Object.hasOwn(PALETTE, name);

/** A colour for a `fill` or a `stroke`, which follows the theme. */
export const colour = (name: Colour): string => `var(--${name})`;

export const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

/** Each colour's name, with its value in this theme. */
export const coloursIn = (theme: Theme): readonly (readonly [string, string])[] =>
  Object.entries(PALETTE).map(([name, pair]) => [name, pair[theme === "light" ? 0 : 1]]);

const declarations = (theme: Theme): string =>
  coloursIn(theme)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";");

/** The palette as CSS variables. */
export const paletteCss = (): string =>
  `:root{color-scheme:light dark;--font:${FONT};${declarations("light")}}` +
  `@media (prefers-color-scheme:dark){:root{${declarations("dark")}}}`;
