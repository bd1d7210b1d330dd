import { accept, clamp, cos, modulo, seedRandom, sin, withDice } from "tickfold";
import type { Message, Result } from "tickfold";
import { HEIGHT, sense, TOP_SPEED, WIDTH, WIRINGS } from "./model.js";
import type { Scenario, Vehicle, World } from "./model.js";

/** Radians a tick, with one wheel at full speed and the other still. */
const AGILITY = 1.5;

export const init = ({ count, brightness, vehicles }: Scenario, seed: number): Result<World> => {
  const [scattered] = withDice(seedRandom(seed), (dice) =>
    Array.from({ length: count }, (_, index) => ({
      x: dice.between(0, WIDTH),
      y: dice.between(0, HEIGHT),
      heading: dice.between(0, 2 * Math.PI),
      wiring: WIRINGS[index % WIRINGS.length],
    })),
  );
  const lamp = { x: WIDTH / 2, y: HEIGHT / 2 };
  return accept({ vehicles: vehicles ?? scattered, lamp, brightness, isLit: true });
};

/** The left and the right wheel's share of the top speed. */
const wheels = (world: World, vehicle: Vehicle): readonly [number, number] => {
  const { left, right } = sense(world, vehicle);
  switch (vehicle.wiring) {
    case "fear":
      return [left, right];
    case "aggression":
      return [right, left];
    case "love":
      return [1 - left, 1 - right];
  }
};

/** A vehicle that leaves by one side comes back by the other. */
const drive = (world: World, vehicle: Vehicle): Vehicle => {
  const [left, right] = wheels(world, vehicle);
  const speed = (TOP_SPEED * (left + right)) / 2;
  const heading = modulo(vehicle.heading + AGILITY * (left - right), 2 * Math.PI);
  const x = modulo(vehicle.x + speed * cos(heading), WIDTH);
  const y = modulo(vehicle.y + speed * sin(heading), HEIGHT);
  return { x, y, heading, wiring: vehicle.wiring };
};

export const update = (world: World, message: Message): World => {
  switch (message.type) {
    case "tick":
      return { ...world, vehicles: world.vehicles.map((vehicle) => drive(world, vehicle)) };
    case "key":
      return message.key === "l" && message.down ? { ...world, isLit: !world.isLit } : world;
    case "pointer": {
      const lamp = { x: clamp(message.x, 0, WIDTH), y: clamp(message.y, 0, HEIGHT) };
      return message.phase === "down" ? { ...world, lamp } : world;
    }
    default:
      return world;
  }
};
