import { KEYS } from "../../model/cars/moves.js";
import { ending } from "../../model/cars/ranking.js";
import { Action, isDriven, owesAnswer, type Car, type World } from "../../model/cars/world.js";
import { updateFrom } from "../../model/handlers.js";
import { throughJson } from "../../model/json-data.js";
import { isPress, keysAfter } from "../../model/keys.js";
import type { KeyMessage } from "../../model/message.js";
import { playTurn } from "./turn.js";

const KNOWN_KEYS: readonly string[] = Object.values(KEYS);

const onKey = (world: World, message: KeyMessage): World => {
  if (!KNOWN_KEYS.includes(message.key)) return world;
  const tapped = isPress(world.held, message) ? keysAfter(world.tapped, message) : world.tapped;
  return { ...world, held: keysAfter(world.held, message), tapped };
};

const withCar = (world: World, seat: number, change: Partial<Car>): World => ({
  ...world,
  cars: world.cars.with(seat, { ...world.cars[seat], ...change }),
});

export const update = updateFrom<World, Action>({
  isOver: (world) => ending(world) !== null,
  tick: playTurn,
  key: onKey,
  seats: {
    Action,
    owes: ({ cars }, seat) => seat in cars && owesAnswer(cars[seat]),
    canFault: ({ cars }, seat) => seat in cars && isDriven(cars[seat]),
    // The copy through JSON turns an angle of -0 into 0.
    act: (world, seat, action) => withCar(world, seat, { answer: { action: throughJson(action) } }),
    // The car stays on the floor as an obstacle.
    fault: (world, seat, reason) => withCar(world, seat, { answer: null, fault: reason }),
  },
});
