/** The flight in words: the goal and the legend before it, and the verdict after. */
import { DESCENT_LIMIT, DRIFT_LIMIT, isSlowEnough } from "../../model/lander/instruments.js";
import { scoreOf } from "../../model/lander/seat.js";
import { tiltOf } from "../../model/lander/ship.js";
import { KEYS, TICK_RATE } from "../../model/lander/world.js";
import type { CrashReason, LossReason, World } from "../../model/lander/world.js";
import type { Control, Verdict } from "../../model/presentation.js";
import { counted, rounded } from "../../model/words.js";
import type { VNode } from "../h.js";
import { legend, swatch } from "../widgets.js";
import { speedText } from "./readouts.js";
import { asteroid, pad } from "./scenery.js";
import { probe, shipParts } from "./ship.js";

export const controls: readonly Control[] = [
  { label: "Turn left", keys: [KEYS.left] },
  { label: "Turn right", keys: [KEYS.right] },
  { label: "Burn", keys: [KEYS.burn] },
];

export const goal = ({ improved, gravity }: World): string => {
  const landing = improved
    ? `Set both feet on a pad: upright, falling slower than ${DESCENT_LIMIT} and drifting slower than ${DRIFT_LIMIT}.`
    : `Land on level ground, upright and falling slower than ${DESCENT_LIMIT}.`;
  return gravity === 0 ? `${landing} With no gravity, turn over and burn to go down.` : landing;
};

export const panel = ({ improved }: World): readonly VNode[] => {
  const ship = {
    swatch: swatch(improved ? shipParts() : [probe(), ...shipParts()], improved ? 12 : 15),
    name: "Ship",
    meaning: improved ? "wraps round the sides." : "touches down at the dotted tip.",
  };
  const flat = {
    swatch: swatch([pad({ left: -12, right: 12, y: 0, multiplier: 1 }, null)]),
    name: "Pad",
    meaning: improved ? "multiplies your score; narrow pays more." : "is level enough to land on.",
  };
  const rock = {
    swatch: swatch([asteroid({ id: 1, x: 0, y: 0, vx: 0, vy: 0, radius: 10 })]),
    name: "Asteroid",
    meaning: "destroys the ship.",
  };
  return [legend(improved ? [ship, flat, rock] : [ship, flat])];
};

const whyEnded = ({ ship }: World): Record<CrashReason | LossReason, string> => ({
  slope: "The ship hit ground that is not level.",
  tilted: `The ship touched down ${Math.abs(tiltOf(ship))}° from upright${isSlowEnough(ship) ? "" : ", and too fast"}.`,
  "too fast": `The ship came down at ${speedText(ship.vy)}; it must be slower than ${DESCENT_LIMIT}.`,
  rising: "The ship was rising when it hit.",
  sliding: `The ship was drifting at ${speedText(ship.vx)}; it must be slower than ${DRIFT_LIMIT}.`,
  "off the edge": "The ship did not have both feet on the flat.",
  asteroid: "An asteroid hit the ship.",
  left: "The ship flew out of the left side.",
  right: "The ship flew out of the right side.",
  top: "The ship flew out of the top.",
  bottom: "The ship fell past all the ground.",
});

export const verdict = (world: World): Verdict => {
  const { outcome, ship, burned, faulted } = world;
  const fault = faulted ? " Its controller had failed, so it scores nothing." : "";
  if (outcome !== null && outcome.result !== "landed") {
    const title = outcome.result === "lost" ? "Lost in space" : "Crashed";
    return { title, reason: whyEnded(world)[outcome.reason] + fault, tone: "bad" };
  }
  const worth = outcome && outcome.multiplier > 1 ? ` on a ×${outcome.multiplier} pad` : "";
  const reason = `Touched down${worth} at ${speedText(ship.vy)}, after ${rounded(burned / TICK_RATE)} s of burn.`;
  if (faulted) return { title: "Landed", reason: reason + fault, tone: "neutral" };
  const value = scoreOf(world);
  return { title: "Landed", reason, tone: "good", feat: { value, text: counted(value, "point") } };
};
