/** The arena in words and figures: its goal, gauges, legend and ending. */
import { ENTITY_TYPES, TYPE_TABLE, type EntityType } from "../../model/arena/entity-types.js";
import type { Ui } from "../../model/arena/ui.js";
import {
  censusOf,
  FULL_BATTERY,
  playerOf,
  TICK_RATE,
  type World,
} from "../../model/arena/world.js";
import type { Gauge, Verdict, ViewContext } from "../../model/presentation.js";
import { capitalised, clipped, grouped } from "../../model/words.js";
import { button, legend, note, row, swatch, type LegendItem } from "../widgets.js";
import { figure } from "./bodies.js";
import { editorButtons, editorPanel, send, type UiNode } from "./editor.js";
import { LOW_BATTERY } from "./signals.js";

export const goal = (world: World): string =>
  playerOf(world) === undefined
    ? "There is no Player: watch the robots steer by their sensors. Zoom in for a closer look."
    : "Run into every Robot to freeze them all at once, before your battery runs out.";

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
        legend(ENTITY_TYPES.flatMap(legendItems)),
      ];

export const verdict = (world: World, names: Readonly<Record<number, string>>): Verdict => {
  const who = names[0] === undefined ? "You" : `“${clipped(names[0], 24)}”`;
  const reason = `${capitalised(world.outcome?.reason ?? "")}, after ${seconds(world)}.`;
  return world.outcome?.result === "won"
    ? {
        title: `${who} won`,
        reason,
        tone: "good",
        feat: { value: -world.tick, text: seconds(world) },
      }
    : { title: `${who} lost`, reason, tone: "bad" };
};
