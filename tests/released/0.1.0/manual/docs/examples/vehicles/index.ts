/** Braitenberg's vehicles: two light sensors wired to two wheels, and nothing in between. */
import { defineSimulation } from "tickfold";
import { fields, HEIGHT, RADIUS, sense, TOP_SPEED, WIDTH, World, type Scenario } from "./model.js";
import { init, update } from "./update.js";
import { panel, view } from "./view.js";

/** The short way between two coordinates, on an axis that wraps. */
const apart = (a: number, b: number, size: number): number =>
  Math.min(Math.abs(a - b), size - Math.abs(a - b));

export const vehicles = defineSimulation<World, Scenario>({
  id: "vehicles",
  rules: 1,
  tickRate: 60,
  fields,
  presets: { few: {}, crowd: { count: 200 } },
  World,
  init,
  update,
  outcome: () => null,
  events: () => [],
  invariants: {
    "no vehicle is faster than the top speed": (world, previous) =>
      world.vehicles.every(({ x, y }, id) => {
        const before = previous.vehicles[id];
        const [dx, dy] = [apart(x, before.x, WIDTH), apart(y, before.y, HEIGHT)];
        return dx * dx + dy * dy <= TOP_SPEED * TOP_SPEED + 1e-6;
      }),
  },
  restate: (world) => ({ vehicles: world.vehicles }),

  title: "Vehicles",
  goal: () => "Click to move the lamp. See who flees it, who rams it and who lingers by it.",
  controls: [{ label: "Lamp on or off", keys: ["l"] }],
  takesPointer: true,
  bounds: () => ({ x: 0, y: 0, width: WIDTH, height: HEIGHT }),
  view,
  panel,
  gauges: ({ isLit }) => [{ label: "Lamp", text: isLit ? "on" : "off" }],
  inspection: {
    bodies: (world) =>
      world.vehicles.map(({ x, y }, id) => ({ id, name: `Vehicle ${id}`, x, y, radius: RADIUS })),
    readings: (world, id) => (id in world.vehicles ? sense(world, world.vehicles[id]) : {}),
  },
});
