import { FLAME_TIP, FOOT } from "../../model/lander/ship.js";
import { TICK_RATE } from "../../model/lander/world.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";

/** Things that glow are the same on a light sky and a dark one, which no colour of the palette is. */
export const GLOW = { edge: "#f2542d", gold: "#ffb02e", core: "#fff2bd" };

const part = (d: string, fill = "none"): VNode =>
  svg("path", {
    d,
    fill,
    stroke: colour("ink"),
    "stroke-width": 0.8,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  });

/** The ship about its centre, back to front. It fills the hull, and a crash scatters these. */
export const shipParts = (): readonly VNode[] => [
  part("M-1.6 4h3.2l1.6 3.6h-6.4z", colour("muted")),
  part("M-6 1L-8.6 9.6M-4 4.4L-8 7.4M-10 9.6h3"),
  part("M6 1L8.6 9.6M4 4.4L8 7.4M10 9.6h-3"),
  part("M-6.8-1H0v5.4h-6.8z", GLOW.gold),
  part("M6.8-1H0v5.4h6.8z", GLOW.gold),
  part("M-3.4-9.6h6.8l2.2 2.8v3.4L4-1h-8l-1.6-2.4v-3.4z", colour("paper")),
  part("M-2.2-5.4a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0", colour("teal")),
];

/** Lengths past the nozzle that the flame takes in turn, one a tick. */
const FLICKER = [13, 16, 12, 17, 14];

export const flame = (clock: number): VNode => {
  const length = FLICKER[Math.round(clock * TICK_RATE) % FLICKER.length];
  const tongue = (half: number, reach: number, fill: string): VNode =>
    svg("path", {
      d: `M${-half} 7.6q-1.5 4 ${half} ${reach}q${half + 1.5} ${4 - reach} ${half} ${-reach}z`,
      fill,
    });
  return svg("g", {}, [tongue(3, length, GLOW.edge), tongue(1.2, length - 5, GLOW.core)]);
};

/** The classic rules feel for the ground at the flame's tip even when it is out, so show where. */
export const probe = (): VNode =>
  svg("path", {
    d: `M${-FOOT} ${FOOT}L0 ${FLAME_TIP}L${FOOT} ${FOOT}`,
    fill: "none",
    stroke: colour("muted"),
    "stroke-width": 0.6,
    "stroke-dasharray": "1 1.4",
  });

const BAR = { x: 19, y: -10, width: 2.5, height: 20 };

/** A tank beside the ship, where the pilot is looking. `level` is from 0 to 1. */
export const fuelBar = (level: number, isLow: boolean): VNode =>
  svg("g", {}, [
    svg("rect", { ...BAR, fill: "none", stroke: colour("muted"), "stroke-width": 0.5 }),
    svg("rect", {
      ...BAR,
      y: BAR.y + BAR.height * (1 - level),
      height: BAR.height * level,
      fill: colour(isLow ? "red" : "green"),
    }),
  ]);

export const flag = (): VNode =>
  svg("g", {}, [part(`M15 ${FOOT}v-19`), part("M15-9l10 3.5-10 3.5z", colour("green"))]);
