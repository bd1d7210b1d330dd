import { KEYS } from "../../model/cars/moves.js";
import { ending } from "../../model/cars/ranking.js";
import { Action, isDriven, owesAnswer, type Car, type World } from "../../model/cars/world.js";
import { throughJson } from "../../model/json.js";
import { isPress, keysAfter } from "../../model/keys.js";
import type { ActMessage, FaultMessage, KeyMessage, Message } from "../../model/message.js";
import { playTurn } from "./turn.js";

const KNOWN_KEYS: readonly string[] = Object.values(KEYS);

const onKey = (world: World, message: KeyMessage): World => {
  if (!KNOWN_KEYS.includes(message.key)) return world;
  const tapped = isPress(world.held, message) ? keysAfter(world.tapped, message) : world.tapped;
  return { ...world, held: keysAfter(world.held, message), tapped };
};

/** A driver answers once a turn. The copy through JSON turns an angle of -0 into 0. */
const onAct = (world: World, { seat, action }: ActMessage): World => {
  const car: Car | undefined = world.cars[seat];
  if (car === undefined || !owesAnswer(car) || !Action.is(action)) return world;
  const answer = { action: throughJson(action) };
  return { ...world, cars: world.cars.with(seat, { ...car, answer }) };
};

/** A driver that faults is out, and its car stays on the floor as an obstacle. */
const onFault = (world: World, { seat, reason }: FaultMessage): World => {
  const car: Car | undefined = world.cars[seat];
  if (car === undefined || !isDriven(car)) return world;
  return { ...world, cars: world.cars.with(seat, { ...car, answer: null, fault: reason }) };
};

export const update = (world: World, message: Message): World => {
  if (ending(world) !== null) return world;
  switch (message.type) {
    case "tick":
      return playTurn(world);
    case "key":
      return onKey(world, message);
    case "act":
      return onAct(world, message);
    case "fault":
      return onFault(world, message);
    default:
      return world;
  }
};
