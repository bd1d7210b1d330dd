/** Each thing in the arena. The course names the colours, so they do not follow the theme. */
import { goofballOutline, isContracted, robotOutline } from "../../model/goofballs/outline.js";
import type { Outline } from "../../model/goofballs/outline.js";
import { DEBRIS_TICKS, HEIGHT, WIDTH } from "../../model/goofballs/world.js";
import type { Goofball, LiveGoofball, Robot } from "../../model/goofballs/world.js";
import { clamp, cos, sin, type Point } from "../../model/maths.js";
import { pointList, short, svg, type Attributes, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";

export const FLOOR = "white";

const shape = ({ x, y, half, round }: Outline, paint: Attributes): VNode =>
  round
    ? svg("circle", { cx: x, cy: y, r: half, ...paint })
    : svg("rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half, ...paint });

const normalColour = ({ stealthy }: Goofball): string => (stealthy ? "gray" : "blue");

const outlineColour = (goofball: LiveGoofball): string => {
  if (goofball.grab !== null) return "green";
  return isContracted(goofball) ? "red" : normalColour(goofball);
};

const LABEL_MAX_SIZE = 12;

/** As large as fits. Even in a wide font a digit is under 0.64 em, and the other marks 0.36. */
const labelSize = (text: string, { stealthy }: Goofball): number => {
  const digits = text.replace(/\D/g, "").length;
  const room = stealthy ? 32 : 35;
  return Math.min(LABEL_MAX_SIZE, room / (0.64 * digits + 0.36 * (text.length - digits)));
};

/** Where even the largest label that fits inside would be a smudge, labels go outside. */
const MIN_SCALE_FOR_INSIDE = 0.6;

/** Above or below the goofball, whichever has more room, and clear of the side walls. */
const labelOutside = (text: string, goofball: LiveGoofball, scale: number) => {
  const size = legibleSize(LABEL_MAX_SIZE, scale);
  const [across, down] = [0.25 * size * text.length, goofballOutline(goofball).half + 0.6 * size];
  const y = goofball.y + (goofball.y < HEIGHT / 2 ? down : -down);
  return { x: clamp(goofball.x, across, WIDTH - across), y, size };
};

const velocityLabel = (goofball: LiveGoofball, scale: number): VNode => {
  const text = `(${goofball.vx}, ${goofball.vy})`;
  const { x, y, size } =
    scale < MIN_SCALE_FOR_INSIDE
      ? labelOutside(text, goofball, scale)
      : { x: goofball.x, y: goofball.y, size: labelSize(text, goofball) };
  const attributes = {
    x: short(x),
    y: short(y),
    fill: normalColour(goofball),
    "font-size": short(size),
    "font-weight": 500,
    "text-anchor": "middle",
    "dominant-baseline": "central",
  };
  return svg("text", attributes, text);
};

/** Its velocity shows only while it has its normal colour. */
export const goofballFigure = (goofball: LiveGoofball, scale = 1): VNode => {
  const stroke = outlineColour(goofball);
  const isSelected = goofball.grab !== null;
  const paint = {
    fill: "none",
    stroke,
    // Selected and contracted goofballs differ in weight too, for eyes that confuse red and green.
    "stroke-width": isSelected ? 3 : 1.5,
    "pointer-events": "all",
    cursor: isSelected ? "grabbing" : "grab",
  };
  const label = stroke === normalColour(goofball) && velocityLabel(goofball, scale);
  return svg("g", {}, [label, shape(goofballOutline(goofball), paint)], { key: goofball.id });
};

export const grabFigure = ({ x, y }: Point): VNode =>
  svg("circle", { cx: x, cy: y, r: 4, fill: "orange", cursor: "grabbing" });

export const robotFigure = (robot: Robot): VNode =>
  shape(robotOutline(robot), { fill: robot.smart ? "orange" : "black" });

/** A pointer just outside the wall, with its tip at the launcher's position. */
export const launcherFigure = ({ x, y }: Point): VNode =>
  svg("polygon", {
    points: pointList([
      { x, y },
      { x: x + 15, y: y - 9 },
      { x: x + 15, y: y + 9 },
    ]),
    fill: colour("purple"),
  });

/** With its stroke, a burst stays within 30 pixels. */
const BURST_RADIUS = 28;
const SHARDS = 12;

/** Where each shard ends up, long and short in turn. */
const SHARD_TIPS = Array.from({ length: SHARDS }, (_, index): Point => {
  const angle = (2 * Math.PI * index) / SHARDS;
  const length = BURST_RADIUS * (index % 2 === 0 ? 1 : 0.72);
  return { x: length * cos(angle), y: length * sin(angle) };
});

/** Shards that fly out fast, slow down and fade, round a flash that shrinks. */
export const debrisFigure = ({ x, y }: Point, age: number): VNode => {
  const left = 1 - age / DEBRIS_TICKS;
  const head = 1 - 0.45 * left * left * left;
  const tail = head - 0.1 - 0.3 * left;
  const along = (tip: Point, share: number): Point => ({
    x: x + share * tip.x,
    y: y + share * tip.y,
  });
  const shards = SHARD_TIPS.map((tip) => `M${pointList([along(tip, tail), along(tip, head)])}`);
  return svg("g", { opacity: short(Math.min(1, 0.15 + 1.5 * left)) }, [
    svg("circle", { cx: x, cy: y, r: short(18 * left * left), fill: "gold" }),
    svg("path", {
      d: shards.join(""),
      stroke: "orangered",
      "stroke-width": 2.5,
      "stroke-linecap": "round",
    }),
  ]);
};
