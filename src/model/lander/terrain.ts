import { clamp } from "../maths.js";
import type { Dice } from "../random.js";
import { WIDTH, type Corner, type Landscape } from "./landscape.js";

/** The default ground: a wide pad under the start, and two harder ones to try next. */
// oxfmt-ignore
export const DEFAULT_GROUND: Landscape = [
  [0, 330], [35, 285], [70, 340], [120, 340], [150, 300], [180, 262], [205, 318], [235, 352],
  [265, 420], [375, 420], [405, 372], [430, 384], [470, 290], [500, 330], [520, 392], [552, 392],
  [580, 318], [610, 296], [640, 330],
];

export const isDefaultGround = (landscape: Landscape): boolean =>
  landscape.length === DEFAULT_GROUND.length &&
  DEFAULT_GROUND.every(([x, y], index) => landscape[index][0] === x && landscape[index][1] === y);

/** The widths give one pad for each score multiplier. */
const PAD_WIDTHS = [80, 50, 32];
/** Each pad has a strip of the window to itself, and keeps clear of the strip's ends. */
const STRIP = { first: 50, width: 180, margin: 22 };
const [HIGHEST_PAD, LOWEST_PAD] = [320, 440];
/** Hills stay low enough to fly over, and gentle enough not to be needles. */
const HILL = { tallest: 130, steepest: 0.8 };

/** Three points of a hill between two others. No two neighbours are level. */
const hillBetween = (dice: Dice, [fromX, fromY]: Corner, [toX, toY]: Corner): Corner[] => {
  const rise = clamp((toX - fromX) * HILL.steepest, 0, HILL.tallest);
  return [1, 2, 3].map((quarter) => {
    const share = (quarter + dice.between(-0.3, 0.3)) / 4;
    const lift = rise * (quarter === 2 ? dice.between(0.6, 1) : dice.between(0.15, 0.7));
    // Each point gets another fraction, and pads get none, so no two neighbours can be level.
    const y = Math.round(fromY + (toY - fromY) * share - lift) + quarter / 4;
    return [Math.round(fromX + (toX - fromX) * share), y];
  });
};

/** Twenty points: three pads among hills. Its ends are equally high, so it wraps without a step. */
export const randomTerrain = (dice: Dice): Landscape => {
  const edge = dice.integer(HIGHEST_PAD, LOWEST_PAD);
  const points: Corner[] = [[0, edge]];
  const climbTo = (next: Corner): void =>
    void points.push(...hillBetween(dice, points[points.length - 1], next), next);
  for (const [strip, width] of dice.shuffle(PAD_WIDTHS).entries()) {
    const start = STRIP.first + strip * STRIP.width;
    const left = start + dice.integer(STRIP.margin, STRIP.width - STRIP.margin - width);
    const y = dice.integer(HIGHEST_PAD, LOWEST_PAD);
    climbTo([left, y]);
    points.push([left + width, y]);
  }
  climbTo([WIDTH, edge]);
  return points;
};
