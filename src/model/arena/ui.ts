/** The arena's own page state, which is never recorded: the sensor overlay and the scene editor. */
import type { Point } from "../maths.js";
import type { Member } from "./cast.js";
import type { EntityType } from "./entity-types.js";
import { directionOf } from "./entity.js";
import type { Placement } from "./scenario.js";

export type Draft = readonly Placement[];

/** What the pointer is dragging: a body, whose centre is at this offset from it, or a handle. */
export type Grip = { readonly part: "body"; readonly offset: Point } | { readonly part: Handle };
export type Handle = "turn" | "resize";

export interface Editor {
  readonly draft: Draft;
  /** Earlier drafts, and undone ones, each with the nearest last. */
  readonly undo: readonly Draft[];
  readonly redo: readonly Draft[];
  readonly selected: number | null;
  /** `before` is the draft when the drag began, so that a whole drag is one step to undo. */
  readonly drag: { readonly grip: Grip; readonly before: Draft } | null;
}

export interface Ui {
  readonly sensors: boolean;
  readonly editor: Editor | null;
}

export type EditorEvent =
  | { readonly type: "add"; readonly kind: EntityType }
  | { readonly type: "select"; readonly index: number | null }
  | { readonly type: "change"; readonly changes: Partial<Placement> }
  | { readonly type: "delete" | "clear" | "undo" | "redo" };

export type UiEvent =
  | EditorEvent
  | { readonly type: "toggleSensors" }
  | { readonly type: "edit" }
  | { readonly type: "cancel" | "apply" | "saveScene" };

export const HANDLE_RADIUS = 9;

/** The turning handle stands ahead of a body, and the resizing handle on its rim, behind. */
export const handlePlace = ({ x, y, radius, heading }: Member, handle: Handle): Point => {
  const direction = directionOf(heading);
  const distance = handle === "turn" ? radius + 26 : -radius;
  return { x: x + direction.x * distance, y: y + direction.y * distance };
};
