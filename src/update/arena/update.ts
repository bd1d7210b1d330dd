import type { Entity } from "../../model/arena/entity.js";
import {
  MAX_ROBOT_TURN,
  owesAnswer,
  PlayerAction,
  RobotAction,
  seatedBodies,
} from "../../model/arena/roles.js";
import { playerOf, type Order, type World } from "../../model/arena/world.js";
import { isPress, keysAfter } from "../../model/keys.js";
import { clamp, unsigned } from "../../model/maths.js";
import type { KeyMessage, Message } from "../../model/message.js";
import { afterPress, ARROWS, PRESS_DEGREES } from "./player.js";
import { tick } from "./tick.js";

const onKey = (world: World, message: KeyMessage): World => {
  const player = playerOf(world);
  if (player === undefined || !ARROWS.includes(message.key)) return world;
  const entities = isPress(world.held, message)
    ? world.entities.with(player.id, afterPress(player, message.key, world))
    : world.entities;
  return { ...world, entities, held: keysAfter(world.held, message) };
};

const orderFor = ({ settings }: World, body: Entity, action: unknown): Order | null => {
  const order = (turn: number, speed: number, topSpeed: number): Order => ({
    id: body.id,
    turn: unsigned(turn),
    speed: unsigned(clamp(speed, 0, topSpeed)),
  });
  if (body.type === "player")
    return PlayerAction.is(action)
      ? order(action.turn * PRESS_DEGREES, body.speed + action.throttle, settings.playerSpeed)
      : null;
  return RobotAction.is(action)
    ? order(clamp(action.turn, -MAX_ROBOT_TURN, MAX_ROBOT_TURN), action.speed, settings.robotSpeed)
    : null;
};

const onAct = (world: World, seat: number, action: unknown): World => {
  const body = seatedBodies(world)[seat];
  const order = body && owesAnswer(world, body) ? orderFor(world, body, action) : null;
  return order === null ? world : { ...world, orders: [...world.orders, order] };
};

const onFault = (world: World, seat: number): World => {
  const body = seatedBodies(world)[seat];
  return body === undefined || world.abandoned.includes(body.id)
    ? world
    : { ...world, abandoned: [...world.abandoned, body.id] };
};

export const update = (world: World, message: Message): World => {
  if (world.outcome !== null) return world;
  switch (message.type) {
    case "tick":
      return tick(world);
    case "key":
      return onKey(world, message);
    case "act":
      return onAct(world, message.seat, message.action);
    case "fault":
      return onFault(world, message.seat);
    default:
      return world;
  }
};
