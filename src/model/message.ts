import * as c from "./codec.js";
import { MAX_TICKS } from "./limits.js";

export const FaultReason = c.choice("crash", "timeout", "memory", "illegal");
export type FaultReason = c.TypeOf<typeof FaultReason>;

const KeyMessage = c.struct({ type: c.choice("key"), key: c.string, down: c.boolean });
export type KeyMessage = c.TypeOf<typeof KeyMessage>;

const ButtonMessage = c.struct({ type: c.choice("button"), button: c.string });
export type ButtonMessage = c.TypeOf<typeof ButtonMessage>;

const PointerMessage = c.struct({
  type: c.choice("pointer"),
  phase: c.choice("down", "move", "up"),
  x: c.number(),
  y: c.number(),
});
export type PointerMessage = c.TypeOf<typeof PointerMessage>;

const ActMessage = c.struct({ type: c.choice("act"), seat: c.integer(0), action: c.json });
export type ActMessage = c.TypeOf<typeof ActMessage>;

export const FAULT_DETAILS = {
  detail: c.string,
  file: c.string,
  line: c.integer(1),
  lastLine: c.integer(1),
};

const FaultMessage = c.struct(
  { type: c.choice("fault"), seat: c.integer(0), reason: FaultReason },
  FAULT_DETAILS,
);
export type FaultMessage = c.TypeOf<typeof FaultMessage>;

/** Every message but the tick. */
export const Input = c.union(KeyMessage, ButtonMessage, PointerMessage, ActMessage, FaultMessage);
export type Input = c.TypeOf<typeof Input>;

/** All that can happen to a World. */
export type Message = { readonly type: "tick" } | Input;

/** A message as files and the history hold it, where one entry stands for a run of ticks. */
export const Entry = c.union(
  c.struct({ type: c.choice("tick") }, { count: c.integer(0, MAX_TICKS) }),
  Input,
);
export type Entry = c.TypeOf<typeof Entry>;

export const TICK: Message = { type: "tick" };

export const ticksIn = (entry: Entry): number => (entry.type === "tick" ? (entry.count ?? 1) : 0);

/** A key going down and straight up again. */
export const tap = (key: string): readonly KeyMessage[] => [
  { type: "key", key, down: true },
  { type: "key", key, down: false },
];
