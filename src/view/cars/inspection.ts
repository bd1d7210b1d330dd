import { carName, mishapText } from "../../model/cars/events.js";
import { isFree, type Car, type World } from "../../model/cars/world.js";
import { degrees, distance, hypot, modulo } from "../../model/maths.js";
import type { Inspection } from "../../model/presentation.js";
import { project } from "./scene.js";

const readingsOf = (world: World, car: Car): Readonly<Record<string, number>> => {
  const free = world.spots.filter(isFree).map((spot) => distance(car, spot));
  return {
    x: car.x,
    y: car.y,
    "heading (°)": modulo(degrees(car.heading), 360),
    direction: car.direction,
    resets: car.resets,
    ...(free.length > 0 ? { "to a free spot": Math.min(...free) } : {}),
  };
};

const causesOf = ({ lastReset, fault, parkedAt }: Car): readonly string[] => [
  ...(lastReset ? [`In turn ${lastReset.turn} it ${mishapText(lastReset.cause)}.`] : []),
  ...(fault ? [`Its driver is out: ${fault}.`] : []),
  ...(parkedAt ? [`It parked in turn ${parkedAt}.`] : []),
];

export const inspection: Inspection<World> = {
  bodies: (world) =>
    world.cars.map((car, seat) => ({
      id: seat,
      name: carName(seat),
      ...project(world, car),
      radius: hypot(world.constants.carLength, world.constants.carWidth) / 2,
    })),
  readings: (world, seat) => (seat in world.cars ? readingsOf(world, world.cars[seat]) : {}),
  causes: (world, seat) => (seat in world.cars ? causesOf(world.cars[seat]) : []),
};
