import type { ViewContext } from "../model/presentation.js";
import type { Simulation } from "../model/simulation.js";
import { svg, type VNode } from "./h.js";
import { markup } from "./markup.js";
import { colour, coloursIn, FONT, type Theme } from "./palette.js";

/** The longer side of an exported picture, in pixels. */
const SIZE = 1280;

type Context = ViewContext<unknown, unknown>;

export interface PictureOptions {
  readonly theme: Theme;
  /** The longer side, in pixels. */
  readonly size?: number;
  /** What to draw over the scene. */
  readonly overlay?: (scene: VNode<unknown>, camera: Context["camera"]) => VNode<unknown> | null;
}

/** Swaps the variables in an attribute for their values, since few image viewers know them. */
const resolveColours = (theme: Theme): ((attribute: string) => string) => {
  const values = new Map(coloursIn(theme));
  return (attribute) =>
    attribute.replace(/var\(--(\w+)\)/g, (whole, name: string) => values.get(name) ?? whole);
};

export const pictureWith = (
  simulation: Simulation,
  world: unknown,
  context: Partial<Omit<Context, "camera">>,
  { theme, size = SIZE, overlay }: PictureOptions,
): string => {
  const visible = simulation.bounds(world);
  const { x, y, width, height } = visible;
  const scale = size / Math.max(width, height);
  const scene = simulation.view(world, {
    ui: simulation.ui?.init ?? null,
    selection: null,
    names: {},
    past: [world],
    ahead: world,
    ...context,
    camera: { visible, scale },
  });
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${x} ${y} ${width} ${height}`,
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    "font-family": FONT,
  };
  const root = svg("svg", attributes, [
    svg("title", {}, simulation.title),
    svg("rect", { x, y, width, height, fill: colour("desk") }),
    scene,
    overlay?.(scene, { visible, scale }) ?? null,
  ]);
  return `${markup(root, resolveColours(theme))}\n`;
};

/** The whole scene as an SVG file that stands alone. */
export const picture = (
  simulation: Simulation,
  world: unknown,
  context: Partial<Omit<ViewContext<unknown, unknown>, "camera">> = {},
  theme: Theme = "light",
): string => pictureWith(simulation, world, context, { theme });
