/** The strip under the board: the spare, the news, and Pass or Next. */
import type { Preview } from "../../model/labyrinth/draft.js";
import type { World } from "../../model/labyrinth/world.js";
import { clamp, type Box } from "../../model/maths.js";
import { clipped } from "../../model/words.js";
import { short, svg, type Attributes, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";
import { draftIntent, isPersonPlaying, isPersonsTurn, NEXT } from "./audience.js";
import type { Context, DraftNode } from "./audience.js";
import { translateTo, TRAY_HEIGHT, trayOf } from "./geometry.js";
import { byline, headline } from "./news.js";
import { plate, tile } from "./tiles.js";

/** A curved arrow that goes counter-clockwise. */
const TURN_GLYPH = "M-11-6A12.5 12.5 0 1 1-11 6M-12-15v10h10";

const PADDING = 14;
const WORDS_START = 176;
/** The largest type of which two lines fit. */
const MAX_FONT_SIZE = 62;
/** In ems: a letter's usual width, and the width that the spare, the news and the button need. */
const LETTER = 0.52;
const WIDTH = 27;

const spare = ({ spare: { tilekey, ...gems } }: Preview, isLive: boolean): DraftNode =>
  svg(
    "g",
    { transform: "translate(80 4) scale(1.15)", cursor: isLive ? "pointer" : "default" },
    [
      ...tile(tilekey, [gems["1-image"], gems["2-image"]]),
      isLive &&
        svg("g", { transform: "translate(44 -38)", fill: "none", "stroke-width": 4 }, [
          svg("circle", { r: 23, fill: colour("blue") }),
          svg("path", {
            d: TURN_GLYPH,
            transform: "scale(0.8)",
            stroke: colour("paper"),
            "stroke-linecap": "round",
          }),
        ]),
    ],
    isLive ? { emit: { click: () => draftIntent({ type: "turn" }) } } : {},
  );

/** Pass for a person whose turn it is, and Next for an onlooker. */
const trayButtonFor = (world: World, { names }: Context) => {
  if (isPersonsTurn(world, names)) return { label: "Pass", intent: draftIntent({ type: "pass" }) };
  const isOnlooker = !isPersonPlaying(world, names) && !("ending" in world.phase);
  return isOnlooker ? { label: "Next", intent: NEXT } : null;
};

const trayButton = (
  { label, intent }: NonNullable<ReturnType<typeof trayButtonFor>>,
  { x, y, width, height }: Box,
  size: number,
): DraftNode => {
  const face = { x, y, width, height, rx: 18, fill: colour("paper"), "stroke-width": 3 };
  const words = { x: x + width / 2, y: short(0.35 * size), "font-size": size, "font-weight": 700 };
  return svg(
    "g",
    { cursor: "pointer" },
    [
      svg("title", {}, label),
      svg("rect", { ...face, stroke: colour("blue") }),
      svg("text", { ...words, "text-anchor": "middle", fill: colour("blue") }, label),
    ],
    { emit: { click: () => intent } },
  );
};

/** On a small screen its words grow, and it spreads into the room beside the board to hold them. */
export const tray = (world: World, shown: Preview, context: Context): DraftNode => {
  const { names, camera } = context;
  const box = trayOf(world);
  const unit = box.height / TRAY_HEIGHT;
  const room = Math.max(box.width, camera.visible.width - 2 * PADDING) / unit;
  const size = short(Math.min(legibleSize(26, camera.scale * unit), MAX_FONT_SIZE));
  const width = short(clamp(WIDTH * size, box.width / unit, room));
  const [buttonWidth, height] = [4 * size, Math.min(TRAY_HEIGHT - 2 * PADDING, 3 * size)];
  const buttonBox = {
    x: width - buttonWidth - PADDING,
    y: -height / 2,
    width: buttonWidth,
    height,
  };
  const offered = trayButtonFor(world, context);
  const letters = ((offered ? buttonBox.x : width) - WORDS_START) / (LETTER * size);
  const line = (text: string, y: number, more: Attributes): VNode =>
    svg(
      "text",
      { x: WORDS_START, y: short(y * size), "font-size": size, ...more },
      clipped(text, Math.floor(letters)),
    );
  const start = { x: box.x + (box.width - width * unit) / 2, y: box.y + box.height / 2 };
  return svg("g", { transform: `${translateTo(start)} scale(${unit})` }, [
    plate({ x: 0, y: -TRAY_HEIGHT / 2, width, height: TRAY_HEIGHT }),
    spare(shown, isPersonsTurn(world, names)),
    line(headline(world, names), -0.25, { "font-weight": 700, fill: colour("ink") }),
    line(byline(world, names, shown), 0.95, { fill: colour("muted") }),
    offered && trayButton(offered, buttonBox, size),
  ]);
};
