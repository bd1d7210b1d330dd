import { sizeOf } from "../../model/labyrinth/board.js";
import type { Preview } from "../../model/labyrinth/draft.js";
import {
  insertionPlace,
  isSameSlide,
  movesRow,
  reversed,
  slideName,
  slidesOf,
  undoes,
  type Slide,
} from "../../model/labyrinth/slides.js";
import type { World } from "../../model/labyrinth/world.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { draftIntent, type DraftNode } from "./audience.js";
import { centreOf, translateTo, TILE } from "./geometry.js";

const ANGLES = { RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270 } as const;

const ARROW = "M-9-15 13 0-9 15Z";
const CROSS = "M-9-9 9 9M9-9-9 9";

/** An outline round the line that has just slid. */
export const lineOutline = (world: World, slide: Slide): VNode => {
  const size = sizeOf(world.board);
  const [a, b] = [slide, reversed(slide)].map((each) => centreOf(insertionPlace(size, each)));
  return svg("rect", {
    x: Math.min(a.x, b.x) - TILE / 2,
    y: Math.min(a.y, b.y) - TILE / 2,
    width: TILE * (movesRow(slide) ? size.columns : 1),
    height: TILE * (movesRow(slide) ? 1 : size.rows),
    rx: 10,
    fill: "none",
    stroke: colour("orange"),
    "stroke-width": 3,
  });
};

/** An arrow where each slide pushes in. The last is lit, and the one that would undo it is crossed. */
export const arrows = (world: World, shown: Preview, isLive: boolean): DraftNode[] => {
  const size = sizeOf(world.board);
  return slidesOf(size).map((slide) => {
    const isBarred = undoes(slide, world.last);
    const isLit = isSameSlide(slide, shown.last);
    const canPick = isLive && !isBarred;
    const tint = colour(isLit ? "orange" : canPick ? "blue" : "stone");
    const place = translateTo(centreOf(insertionPlace(size, slide)));
    return svg(
      "g",
      {
        transform: `${place} rotate(${ANGLES[slide[1]]}) translate(-81 0)`,
        cursor: canPick ? "pointer" : "default",
      },
      [
        svg("title", {}, isBarred ? "No undoing the last slide" : `Slide ${slideName(slide)}`),
        svg("rect", { x: -31, y: -50, width: 62, height: 100, fill: "transparent" }),
        isLit && svg("circle", { r: 25, fill: "none", stroke: tint, "stroke-width": 3 }),
        svg("path", {
          d: isBarred ? CROSS : ARROW,
          fill: tint,
          stroke: tint,
          "stroke-width": 5,
          "stroke-linejoin": "round",
          "stroke-linecap": "round",
        }),
      ],
      canPick ? { emit: { click: () => draftIntent({ type: "slide", slide }) } } : {},
    );
  });
};
