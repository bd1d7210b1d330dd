/** What a user writes to make a sketch. */
import type { Values } from "../fields.js";
import type { Point } from "../maths.js";
import type { VNode } from "../node.js";
import type { Dice } from "../random.js";
import type { Held } from "./world.js";

/** The last argument of each of a sketch's functions. */
export interface Tools<Settings = Values> {
  readonly settings: Settings;
  /** The keys that are down, as in `held.ArrowLeft`. */
  readonly held: Held;
  /** Randomness that comes out the same in a replay. */
  readonly dice: Dice;
  /** The ticks so far. */
  readonly tick: number;
}

/** A press of the mouse or a finger, a drag, or a release. */
export interface Pointer extends Point {
  readonly phase: "down" | "move" | "up";
}

/** A shape, or a list of them, drawn in order. False and null draw nothing. */
export type Picture = VNode<never> | readonly Picture[] | false | null;

export interface SketchParts<State = unknown, Settings = Values> {
  /** The first state. It holds only what JSON can. */
  readonly init: State | ((tools: Tools<NoInfer<Settings>>) => State);
  draw(state: NoInfer<State>, tools: Tools<NoInfer<Settings>>): Picture;
  onTick?(state: NoInfer<State>, tools: Tools<NoInfer<Settings>>): NoInfer<State>;
  /** Called as a key goes down. `key` is as in `KeyboardEvent.key`, with letters in lower case. */
  onKey?(state: NoInfer<State>, key: string, tools: Tools<NoInfer<Settings>>): NoInfer<State>;
  onPointer?(
    state: NoInfer<State>,
    pointer: Pointer,
    tools: Tools<NoInfer<Settings>>,
  ): NoInfer<State>;
  /** Whether the run is over. In place of true, it may give the words for the ending. */
  stopWhen?(state: NoInfer<State>, tools: Tools<NoInfer<Settings>>): boolean | string;
  /** What must hold of every state, each keyed by a sentence. `tickfold check` tries to break them. */
  readonly always?: Readonly<
    Record<string, (state: NoInfer<State>, tools: Tools<NoInfer<Settings>>) => boolean>
  >;
  /** Defaults, which become the scenario's fields and the Settings form. */
  readonly settings?: Settings;
  /** 640 by 480 unless it is given. */
  readonly size?:
    | readonly [width: number, height: number]
    | { readonly width: number; readonly height: number };
  /** The keys that the page lists and `check` presses. Without it, they are found by trying each. */
  readonly keys?: readonly string[];
  /** What to do, in a sentence. */
  readonly goal?: string;
  readonly id?: string;
  readonly title?: string;
  /** Ticks a second: 60 unless it is given. */
  readonly tickRate?: number;
}
