/** The arena in words and figures: its goal, gauges, legend and ending. */
import { ENTITY_TYPES, TYPE_TABLE, type EntityType } from "../../model/arena/entity-types.js";
import type { Ui } from "../../model/arena/ui.js";
import {
  censusOf,
  FULL_BATTERY,
  playerOf,
  TICK_RATE,
  type Outcome,
  type World,
} from "../../model/arena/world.js";
import type { Gauge, Verdict, ViewContext } from "../../model/presentation.js";
import { capitalised, clipped, grouped } from "../../model/words.js";
import { button, legend, note, row, swatch, type LegendItem } from "../widgets.js";
import { figure } from "./bodies.js";
import { editorButtons, editorPanel, send, type UiNode } from "./editor.js";
import { LOW_BATTERY } from "./signals.js";
import { wallFigure } from "./walls.js";

export const goal = (world: World): string => {
  if (playerOf(world) === undefined)
    return "There is no Player: watch the robots steer by their sensors. Zoom in for a closer look.";
  return world.outcome === null && censusOf(world.entities).robots === 0
    ? "There is no Robot to freeze, so this scene cannot be won. Add one with Edit scene."
    : "Run into every Robot to freeze them all at once, before your battery runs out.";
};

const seconds = ({ tick }: World): string => `${(tick / TICK_RATE).toFixed(1)} s`;

export const gauges = (world: World): readonly Gauge[] => {
  const { robots, frozen, superBots } = censusOf(world.entities);
  const battery: Gauge = {
    label: "Battery",
    text: `${Math.ceil(world.battery)}%`,
    level: world.battery / FULL_BATTERY,
    tone: world.battery < LOW_BATTERY ? "bad" : "good",
  };
  return [
    ...(playerOf(world) === undefined ? [] : [battery]),
    { label: "Robots left", text: `${grouped(robots - frozen)} of ${grouped(robots)}` },
    { label: "SuperBots", text: grouped(superBots) },
    { label: "Time", text: seconds(world) },
  ];
};

const FROZEN_ROBOT: LegendItem = {
  swatch: swatch(figure("robot", true), 10),
  name: "Frozen Robot",
  meaning: "calls for help, and thaws if another runs into it.",
};

const WALL: LegendItem = {
  swatch: swatch(wallFigure(), 10),
  name: "Wall",
  meaning: "stops everything but a call for help.",
};

const legendItems = (type: EntityType): LegendItem[] => {
  const { name, legend: meaning } = TYPE_TABLE[type];
  const item = { swatch: swatch(figure(type), 10), name, meaning };
  return type === "robot" ? [item, FROZEN_ROBOT] : [item];
};

export const panel = (world: World, { ui }: ViewContext<World, Ui>): readonly UiNode[] =>
  ui.editor !== null
    ? editorPanel(ui.editor, world)
    : [
        row([
          button("Show sensors", send({ type: "toggleSensors" }), { pressed: ui.sensors }),
          ...editorButtons(ui),
        ]),
        ...(ui.sensors
          ? [note("Each half cone stops at what it reads. In a crowd, zoom in to see them.")]
          : []),
        legend([...ENTITY_TYPES.flatMap(legendItems), ...(world.settings.walls ? [WALL] : [])]),
      ];

/** Why a scene is over at its first tick, with nothing for the Player to do. */
const NOTHING_TO_PLAY: Readonly<Partial<Record<Outcome["reason"], string>>> = {
  "every Robot is frozen": "Every Robot is frozen from the start.",
  "every Robot became a SuperBot": "There is no Robot to freeze, only SuperBots.",
};

/** A quicker win is the scene's doing, and is no feat. */
const QUICKEST_FEAT_TICKS = TICK_RATE / 10;

export const verdict = (world: World, names: Readonly<Record<number, string>>): Verdict => {
  const { outcome, tick } = world;
  const unplayable = tick === 1 && outcome !== null && NOTHING_TO_PLAY[outcome.reason];
  if (unplayable) return { title: "Nothing to play", reason: unplayable, tone: "neutral" };
  const who = names[0] === undefined ? "You" : `“${clipped(names[0], 24)}”`;
  const reason = `${capitalised(outcome?.reason ?? "")}, after ${seconds(world)}.`;
  if (outcome?.result !== "won") return { title: `${who} lost`, reason, tone: "bad" };
  const feat = { value: -tick, text: seconds(world) };
  return {
    title: `${who} won`,
    reason,
    tone: "good",
    ...(tick >= QUICKEST_FEAT_TICKS && { feat }),
  };
};
