/** The arena's own page state, which is never recorded: the sensor overlay and the scene editor. */
import type { Point } from "../maths.js";
import type { Member } from "./cast.js";
import type { Draft } from "./draft.js";
import type { EntityType } from "./entity-types.js";
import { directionOf } from "./entity.js";
import type { Settings } from "./scenario.js";

/**
 * What the pointer is dragging: a whole piece, whose `x` and `y` are at this offset from it, or a
 * handle, or the floor, on which it draws a wall from where it came down.
 */
export type Grip =
  | { readonly part: "whole"; readonly offset: Point }
  | { readonly part: Handle | "start" | "end" }
  | { readonly part: "floor"; readonly from: Point };
export type Handle = "turn" | "resize";

/** The numbers of a piece that can be typed. */
export type Measure = "x" | "y" | "toX" | "toY" | "heading" | "radius" | "speed";

/** A field of the selected piece that is being typed in. */
export interface Typing {
  readonly measure: Measure;
  readonly text: string;
  /** Why the text is refused, if it is. */
  readonly error: string | null;
  /** The editor before the first key, so that a whole number is one step to undo. */
  readonly before: Pick<Editor, "draft" | "undo" | "redo">;
}

/** Bodies and walls, with the settings that they were placed under. */
export interface Scene {
  readonly draft: Draft;
  readonly settings: Settings;
}

export interface Editor extends Scene {
  /** The pieces that the run under the editor started with. */
  readonly original: Draft;
  /** Earlier drafts, and undone ones, each with the nearest last. */
  readonly undo: readonly Draft[];
  readonly redo: readonly Draft[];
  readonly selected: number | null;
  /** `before` is the draft when the drag began, so that a whole drag is one step to undo. */
  readonly drag: { readonly grip: Grip; readonly before: Draft } | null;
  readonly typing: Typing | null;
}

/** The last scene that the user built, with the drafts that led to it. */
export interface Built extends Scene, Pick<Editor, "undo"> {
  /** Whether the run on show started from it. */
  readonly isPlayed: boolean;
}

export interface Ui {
  readonly sensors: boolean;
  readonly editor: Editor | null;
  readonly built: Built | null;
}

export type EditorEvent =
  | { readonly type: "add"; readonly kind: EntityType | "wall" }
  | { readonly type: "select"; readonly index: number | null }
  | { readonly type: "type"; readonly measure: Measure; readonly text: string }
  | { readonly type: "toggleFrozen" | "delete" | "clear" | "undo" | "redo" };

export type UiEvent =
  | EditorEvent
  | { readonly type: "restore"; readonly stored: unknown; readonly resumes: boolean }
  | { readonly type: "toggleSensors" | "edit" | "returnToBuilt" | "editBuilt" }
  | { readonly type: "takePositions" | "cancel" | "apply" };

export const HANDLE_RADIUS = 9;

/** The turning handle stands ahead of a body, and the resizing handle on its rim, behind. */
export const handlePlace = ({ x, y, radius, heading }: Member, handle: Handle): Point => {
  const direction = directionOf(heading);
  const distance = handle === "turn" ? radius + 26 : -radius;
  return { x: x + direction.x * distance, y: y + direction.y * distance };
};
