import type { Overlays, UiEvent } from "../../model/cars/ui.js";
import type { World } from "../../model/cars/world.js";
import type { Intent } from "../../model/presentation.js";
import type { VNode } from "../h.js";
import { button, legend, row, section, swatch, table, type LegendItem } from "../widgets.js";
import type { Context } from "./scene.js";
import { carShape, crashShape, paintOf, spotShape } from "./shapes.js";
import { standings } from "./standings.js";

const SAMPLE = { carLength: 40, carWidth: 20, squareSize: 10 };

const item = (
  name: string,
  meaning: string,
  shapes: readonly VNode[],
  radius = 22,
): LegendItem => ({
  swatch: swatch(shapes, radius),
  name,
  meaning,
});

const legendItems = (): readonly LegendItem[] => [
  item(
    "Car",
    "is where its dot is, and faces along its line.",
    carShape(SAMPLE, paintOf(0), "driving"),
  ),
  item(
    "Spot",
    "takes a car that is parallel, with its dot on the square.",
    spotShape(SAMPLE, true),
    30,
  ),
  item("Parked", "and safe, but still in the way.", carShape(SAMPLE, paintOf(0), "parked")),
  item("Reset", "for a dot that met another car or left the area.", crashShape(10)),
  item("Out", "because its controller failed.", carShape(SAMPLE, paintOf(0), "out")),
];

const RANDOM: Intent<UiEvent> = { type: "ui", event: { type: "random" } };

const toggle = (
  name: string,
  overlay: keyof Overlays,
  shown: Overlays,
  hint: string,
): VNode<Intent<UiEvent>> => {
  const intent: Intent<UiEvent> = { type: "ui", event: { type: "toggle", overlay } };
  return button(name, intent, { pressed: shown[overlay], hint });
};

/** The buttons keep the course's names. The table is the board again, for phones and for readers. */
export const panel = (world: World, { ui, names }: Context): readonly VNode<Intent<UiEvent>>[] => [
  section("Cars", [
    row([
      button("Random", RANDOM, {
        hint: "Shuffle the cars in the garage",
        disabled: world.cars.length === 1,
      }),
      toggle("Trail", "trail", ui, "Draw each car's path so far"),
      toggle("Next", "next", ui, "Outline each car's next move"),
    ]),
  ]),
  legend(legendItems()),
  section("Ranking", [
    table(
      ["Rank", "Car", "Driver", "Result"],
      standings(world, names).map(({ place, seat, name, status }) => [
        place,
        `${seat}`,
        name,
        status,
      ]),
    ),
  ]),
];
