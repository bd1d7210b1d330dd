/** Feedback on the scene: distress calls, and what is happening to the Player. */
import type { Entity } from "../../model/arena/entity.js";
import { FULL_BATTERY, TICK_RATE, type World } from "../../model/arena/world.js";
import { short, svg, type Attributes, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour, type Colour } from "../palette.js";

export const LOW_BATTERY = 25;
const CALL_TICKS = 110;

const ring = (self: Entity, radius: number, hue: Colour, more: Attributes = {}): VNode =>
  svg("circle", {
    cx: short(self.x),
    cy: short(self.y),
    r: short(radius),
    fill: "none",
    stroke: colour(hue),
    "stroke-width": 2,
    ...more,
  });

/** How far a frozen Robot's call carries, and a ripple that runs out to there. */
export const distressRings = ({ tick, settings }: World, self: Entity): VNode => {
  const phase = ((tick + 17 * self.id) % CALL_TICKS) / CALL_TICKS;
  const reach = self.radius + phase * Math.max(0, settings.distressRange - self.radius);
  return svg(
    "g",
    {},
    [
      ring(self, settings.distressRange, "teal", {
        "stroke-width": 1,
        "stroke-opacity": 0.35,
        "stroke-dasharray": "3 7",
      }),
      ring(self, reach, "teal", { class: "motion", "stroke-opacity": short(0.5 * (1 - phase)) }),
    ],
    { key: self.id },
  );
};

type News = readonly [text: string, hue: Colour];

const caption = (self: Entity, [text, hue]: News, scale: number): VNode => {
  const size = short(legibleSize(16, scale));
  const isAtTop = self.y - self.radius < size + 20;
  return svg(
    "text",
    {
      x: short(self.x),
      y: short(isAtTop ? self.y + self.radius + 12 + size : self.y - self.radius - 16),
      fill: colour(hue),
      "font-size": size,
      "font-weight": 700,
      stroke: colour("ground"),
      "stroke-width": size / 4,
      "paint-order": "stroke",
      "text-anchor": "middle",
    },
    text,
  );
};

const newsOf = ({ tick, player, battery, settings }: World): News | null => {
  const justCharged = tick > 30 && battery > FULL_BATTERY - 3;
  if (player.frozenFor > 0)
    return [`frozen ${(player.frozenFor / TICK_RATE).toFixed(1)} s`, "teal"];
  if (player.feeFreeFor > 0 && settings.bumpFee > 0) return ["bump!", "red"];
  if (battery < LOW_BATTERY) return ["recharge!", "red"];
  if (tick === 0) return ["you", "blue"];
  return justCharged && tick * settings.idleDrain > 3 ? ["charged", "green"] : null;
};

/** The battery as a ring round the Player, so that nobody has to look away to read it. */
export const playerSignals = (world: World, self: Entity, scale: number): VNode => {
  const { battery, player } = world;
  const news = newsOf(world);
  const hue = battery < LOW_BATTERY || player.feeFreeFor > 0 ? "red" : "green";
  const isImmune = player.frozenFor === 0 && player.immuneFor > 0;
  return svg("g", {}, [
    ring(self, self.radius + 5, hue, {
      "stroke-width": 3,
      pathLength: FULL_BATTERY,
      "stroke-dasharray": `${short(battery)} ${FULL_BATTERY}`,
      transform: `rotate(-90 ${short(self.x)} ${short(self.y)})`,
    }),
    isImmune && ring(self, self.radius + 11, "blue", { "stroke-dasharray": "4 4" }),
    news && caption(self, news, scale),
  ]);
};
