/** The half of a simulation that only the page uses: what it shows, and what its buttons mean. */
import type { Values } from "./fields.js";
import type { Intent } from "./intent.js";
import type { Box, Point } from "./maths.js";
import type { PointerMessage } from "./message.js";
import type { VNode } from "./node.js";

export type { Intent };

/** Keys that mean one thing, for the list of keys and the touch buttons. */
export interface Control {
  readonly label: string;
  /** As in `KeyboardEvent.key`, letters in lower case. */
  readonly keys: readonly string[];
}

/** A figure over the scene. With a `level` from 0 to 1 it is a bar too. */
export interface Gauge {
  readonly label: string;
  readonly text: string;
  readonly level?: number;
  readonly tone?: "good" | "bad";
}

/** How a run ended, in words. */
export interface Verdict {
  readonly title: string;
  readonly reason: string;
  readonly tone: "good" | "bad" | "neutral";
  /** What counts for a personal best, if anything does. A higher `value` is better. */
  readonly feat?: { readonly value: number; readonly text: string };
}

/** Something in the scene that can be selected. Its place is in scene coordinates. */
export interface Body extends Point {
  readonly id: number;
  readonly name: string;
  readonly radius: number;
}

export interface Inspection<World> {
  bodies(world: World): readonly Body[];
  /** The body's readings, of which the numbers are plotted. Empty once the body is gone. */
  readings(world: World, id: number): Readonly<Record<string, number | string>>;
  /** What the body does about those readings and why, in sentences. `names` is by seat. */
  behaviour?(world: World, id: number, names: Readonly<Record<number, string>>): readonly string[];
  /** The events behind those readings, in words. */
  causes?(world: World, id: number): readonly string[];
}

export interface ViewContext<World, Ui = null> {
  readonly ui: Ui;
  /** The part of the scene that is in sight, and the pixels to a unit. */
  readonly camera: { readonly visible: Box; readonly scale: number };
  readonly selection: number | null;
  /** The name of each seat's controller, by seat. A seat without one is a person's or a rule's. */
  readonly names: Readonly<Record<number, string>>;
  /** The Worlds of the ticks up to this one, oldest first, as far back as `ui.needs` asks. */
  readonly past: readonly World[];
  /** This World with the answers for the next tick in it, if `ui.needs` asks. Otherwise this one. */
  readonly ahead: World;
}

/** For a `ui` in which the user builds something, which must be neither lost nor left out. */
export interface Drafting<Ui, Event> {
  /** The scenario's fields that are being edited. Save, Share and a restart use them. */
  fields(ui: Ui): Values;
  /** The work as JSON data, for the browser to keep. Null if there is none. */
  store(ui: Ui): unknown;
  /** The event that brings back what was stored. It `resumes` where the user was, after a reload. */
  restore(stored: unknown, resumes: boolean): Event;
}

/** State of a simulation's own that is never recorded: overlays, trails, a half-built move. */
export interface UiProgram<World, Ui, Event> {
  readonly init: Ui;
  /** `world` is the one on show, and `first` is the one that its run started with. */
  update(
    ui: Ui,
    event: Event | PointerMessage,
    world: World,
    first: World,
  ): readonly [Ui, ...(readonly Intent<Event>[])];
  /**
   * What is left after a jump to another run, or to another place in this one. By default all is,
   * except in a game of turns, where a half-made move must not reach another board.
   */
  carryOver?(ui: Ui, first: World): Ui;
  readonly draft?: Drafting<Ui, Event>;
  needs?(ui: Ui): {
    readonly past?: number;
    readonly ahead?: boolean;
    /** The scene is being edited: the clock stops, and the pointer comes to `update`. */
    readonly editing?: boolean;
  };
}

export interface Presentation<World, Ui, Event> {
  readonly title: string;
  /** What to do, in a sentence or two. */
  goal(world: World): string;
  readonly controls: readonly Control[];
  /** Whether the World takes pointer messages. If not, the pointer pans and selects. */
  readonly takesPointer?: boolean;
  /** What the camera frames, in scene coordinates: y runs down. */
  bounds(world: World): Box;
  /** Where a World point lies in the scene, if the two differ. Controllers' drawings use it. */
  project?(world: World, point: Point): Point;
  /** The scene, as an SVG group. Styled by attributes alone, so that it can be exported. */
  view(world: World, context: ViewContext<World, Ui>): VNode<Intent<NoInfer<Event>>>;
  gauges?(world: World): readonly Gauge[];
  /** The simulation's part of the Status panel: its legend, its own buttons, a ranking. */
  panel?(world: World, context: ViewContext<World, Ui>): readonly VNode<Intent<NoInfer<Event>>>[];
  /** Called only once there is an outcome. */
  verdict?(world: World, names: Readonly<Record<number, string>>): Verdict;
  readonly inspection?: Inspection<World>;
  readonly ui?: UiProgram<World, Ui, Event>;
}
