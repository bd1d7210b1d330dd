/** A turn by keys, which a touch screen shows as a pad. Each asks for what some click would. */
import type { DraftEvent } from "../../model/labyrinth/draft.js";
import type { Direction } from "../../model/labyrinth/slides.js";
import type { World } from "../../model/labyrinth/world.js";
import type { Control, Intent } from "../../model/presentation.js";
import { draftIntent, isPersonPlaying, isPersonsTurn, NEXT, type Context } from "./audience.js";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: "LEFT",
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowRight: "RIGHT",
};

const EVENTS: Readonly<Record<string, DraftEvent>> = {
  " ": { type: "confirm" },
  r: { type: "turn" },
  x: { type: "pass" },
};

export const controls: readonly Control[] = [
  { label: "Slide, then walk", keys: Object.keys(ARROWS) },
  { label: "Confirm", keys: [" "] },
  { label: "Turn spare", keys: ["r"] },
  { label: "Pass", keys: ["x"] },
];

const onlookersIntent = (key: string): Intent | null => {
  if (key === "ArrowRight") return NEXT;
  return key === " " ? { type: "press", button: "pause" } : null;
};

export const keyIntent = (
  world: World,
  { names }: Context,
  key: string,
): Intent<DraftEvent> | null => {
  if (!isPersonPlaying(world, names)) return onlookersIntent(key);
  if (!isPersonsTurn(world, names)) return null;
  return draftIntent(key in ARROWS ? { type: "arrow", direction: ARROWS[key] } : EVENTS[key]);
};
