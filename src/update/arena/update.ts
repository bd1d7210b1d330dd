import type { Entity } from "../../model/arena/entity.js";
import {
  MAX_ROBOT_TURN,
  owesAnswer,
  PlayerAction,
  RobotAction,
  seatedBodies,
} from "../../model/arena/roles.js";
import { playerOf, type Order, type World } from "../../model/arena/world.js";
import { union } from "../../model/codec.js";
import { updateFrom } from "../../model/handlers.js";
import { isPress, keysAfter } from "../../model/keys.js";
import { clamp, unsigned } from "../../model/maths.js";
import type { KeyMessage } from "../../model/message.js";
import { applyPress, ARROWS, PRESS_DEGREES } from "./player.js";
import { tick } from "./tick.js";

const onKey = (world: World, message: KeyMessage): World => {
  const player = playerOf(world);
  if (player === undefined || !ARROWS.includes(message.key)) return world;
  const entities = isPress(world.held, message)
    ? world.entities.with(player.id, applyPress(player, message.key, world))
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
  const order = orderFor(world, seatedBodies(world)[seat], action);
  return order === null ? world : { ...world, orders: [...world.orders, order] };
};

const onFault = (world: World, seat: number): World => ({
  ...world,
  abandoned: [...world.abandoned, seatedBodies(world)[seat].id],
});

/** Asks something about the body in a seat. Of a seat that does not exist, the answer is no. */
const ofSeatedBody =
  (holds: (world: World, body: Entity) => boolean) =>
  (world: World, seat: number): boolean => {
    const body = seatedBodies(world)[seat];
    return body !== undefined && holds(world, body);
  };

export const update = updateFrom<World, PlayerAction | RobotAction>({
  isOver: (world) => world.outcome !== null,
  tick,
  key: onKey,
  seats: {
    Action: union(PlayerAction, RobotAction),
    owes: ofSeatedBody(owesAnswer),
    canFault: ofSeatedBody((world, { id }) => !world.abandoned.includes(id)),
    act: onAct,
    fault: onFault,
  },
});
