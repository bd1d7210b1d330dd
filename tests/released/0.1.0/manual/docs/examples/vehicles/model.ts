/** The data of Braitenberg's vehicles, and what their sensors read. */
import { codec as c, cos, field, hypot, sin, type Point, type ScenarioOf } from "tickfold";

export const WIDTH = 800;
export const HEIGHT = 600;
export const RADIUS = 14;
export const TOP_SPEED = 4;

const place = { x: c.number(0, WIDTH), y: c.number(0, HEIGHT) };

/** How the two light sensors drive the two wheels. */
export const WIRINGS = ["fear", "aggression", "love"] as const;

/** The heading is in radians, clockwise from +x. */
const Vehicle = c.struct({ ...place, heading: c.number(), wiring: c.choice(...WIRINGS) });
export type Vehicle = c.TypeOf<typeof Vehicle>;

const Brightness = c.number(0, 1000);

export const fields = {
  count: field("Vehicles", c.integer(0, 1000), 9, { tried: [0, 12] }),
  brightness: field("Brightness", Brightness, 200, {
    unit: "units",
    help: "The distance at which the lamp looks half as bright.",
    tried: [0, 400],
  }),
  vehicles: field("Vehicles placed by hand", c.nullable(c.list(Vehicle, 0, 1000)), null, {
    help: "If given, these replace the count.",
  }),
};
export type Scenario = ScenarioOf<typeof fields>;

export const World = c.struct({
  vehicles: c.list(Vehicle, 0, 1000),
  lamp: c.struct(place),
  brightness: Brightness,
  isLit: c.boolean,
});
export type World = c.TypeOf<typeof World>;

/** Each sensor is on a stalk, this far out and this many radians to the side. */
const STALK = { length: 2 * RADIUS, angle: 0.8 };

const lightAt = ({ lamp, brightness, isLit }: World, { x, y }: Point): number =>
  isLit && brightness > 0 ? brightness / (brightness + hypot(lamp.x - x, lamp.y - y)) : 0;

/** The light at each sensor, from 0 to 1. */
export const sense = (world: World, { x, y, heading }: Vehicle) => {
  const towards = (angle: number): number =>
    lightAt(world, { x: x + STALK.length * cos(angle), y: y + STALK.length * sin(angle) });
  return { left: towards(heading - STALK.angle), right: towards(heading + STALK.angle) };
};
