/** Builds a simulation's `update`, and keeps the rules that every `update` shares. */
import type { Decoder } from "./codec.js";
import type { ButtonMessage, FaultReason, KeyMessage, Message, PointerMessage } from "./message.js";

/** How a World takes its controllers' answers. The two queries may be asked about any number. */
export interface SeatHandlers<World, Action> {
  readonly Action: Decoder<Action>;
  /** Whether the seat owes an answer. `act` and `fault` must each make this false. */
  owes(world: World, seat: number): boolean;
  /** Whether a fault can put the seat out now. By default it can while the seat owes an answer. */
  canFault?(world: World, seat: number): boolean;
  /** Takes a well-formed action from a seat that owes one. */
  act(world: World, seat: number, action: Action): World;
  /** Puts out a seat whose controller has failed. */
  fault(world: World, seat: number, reason: FaultReason): World;
}

/** What each kind of message does to a World. A kind that is left out does nothing. */
export interface Handlers<World, Action = never> {
  /** A World that is over takes no more messages. */
  isOver?(world: World): boolean;
  tick(world: World): World;
  key?(world: World, message: KeyMessage): World;
  button?(world: World, message: ButtonMessage): World;
  pointer?(world: World, message: PointerMessage): World;
  readonly seats?: SeatHandlers<World, Action>;
}

/** An `update` that passes each message to its handler, and ignores any that does not apply. */
export const updateFrom = <World, Action = never>(
  handlers: Handlers<World, Action>,
): ((world: World, message: Message) => World) => {
  const { isOver, tick, key, button, pointer, seats } = handlers;
  const canFault = seats?.canFault ?? seats?.owes;
  return (world, message) => {
    if (isOver?.(world)) return world;
    switch (message.type) {
      case "tick":
        return tick(world);
      case "key":
        return key ? key(world, message) : world;
      case "button":
        return button ? button(world, message) : world;
      case "pointer":
        return pointer ? pointer(world, message) : world;
      case "act":
        return seats?.owes(world, message.seat) && seats.Action.is(message.action)
          ? seats.act(world, message.seat, message.action)
          : world;
      case "fault":
        return seats && canFault?.(world, message.seat)
          ? seats.fault(world, message.seat, message.reason)
          : world;
      default:
        message satisfies never;
        return world;
    }
  };
};
