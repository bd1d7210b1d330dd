/**
 * A finished World has no more ticks, so the explosion is SVG's own animation. Its attributes hold
 * the still burst that it ends on, which is all that shows in an export or under reduced motion.
 */
import { cos, radians, sin } from "../../model/maths.js";
import { pointList, short, svg, type VNode } from "../h.js";
import { GLOW, shipParts } from "./ship.js";

/** Degrees. Steps of the golden angle spread things evenly with no pattern that shows. */
const GOLDEN = 137.5;
const SPARKS = 18;

/** The page begins it when it appears. It starts fast and slows to the still. */
const oneOffAnimation = (type: string, from: string, to: string): VNode =>
  svg("animateTransform", {
    attributeName: "transform",
    type,
    values: `${from};${to}`,
    begin: "indefinite",
    dur: "1.4s",
    calcMode: "spline",
    keyTimes: "0;1",
    keySplines: "0.1 0.8 0.3 1",
  });

const animated = (type: string, from: string, to: string, child: VNode): VNode =>
  svg("g", { transform: `${type}(${to})` }, [oneOffAnimation(type, from, to), child]);

/** Thrown from the centre, anywhere but steeply down, and tumbling. */
const flyingPiece = (piece: VNode, index: number): VNode => {
  const bearing = radians(165 + ((index * GOLDEN) % 210));
  const distance = 26 + ((index * 17) % 40);
  const place = `${short(distance * cos(bearing))} ${short(distance * sin(bearing))}`;
  const spin = (index % 2 === 0 ? 1 : -1) * (200 + index * 35);
  return animated("translate", "0 0", place, animated("rotate", "0", `${spin}`, piece));
};

const star = (radius: number, fill: string): VNode => {
  const corners = Array.from({ length: 22 }, (_, index) => {
    const reach = radius * (index % 2 === 0 ? 0.75 + ((index * 3) % 5) / 12 : 0.45);
    const bearing = radians((index * 360) / 22);
    return { x: reach * cos(bearing), y: reach * sin(bearing) };
  });
  return svg("polygon", { points: pointList(corners), fill });
};

const spark = (index: number): VNode =>
  svg("path", { d: "M-1.6 1L0-1.6L1.6 1z", fill: index % 3 === 0 ? GLOW.edge : GLOW.gold });

export const explosion = (): VNode => {
  const fireball = [star(26, GLOW.edge), star(18, GLOW.gold), star(9, GLOW.core)];
  const pieces = [...shipParts(), ...Array.from({ length: SPARKS }, (_, index) => spark(index))];
  return svg(
    "g",
    {},
    [animated("scale", "0.2", "1", svg("g", {}, fireball)), ...pieces.map(flyingPiece)],
    {
      key: "explosion",
    },
  );
};
