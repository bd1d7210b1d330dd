/** What the pointer does in the scene editor. */
import { memberOf } from "../../model/arena/cast.js";
import { isWall, type Piece } from "../../model/arena/draft.js";
import { headingOf, isFixture } from "../../model/arena/entity.js";
import { endsOf, lineBetween } from "../../model/arena/geometry.js";
import type { Placement, Settings, Wall } from "../../model/arena/scenario.js";
import {
  HANDLE_RADIUS,
  handlePlace,
  type Editor,
  type Grip,
  type Handle,
} from "../../model/arena/ui.js";
import { distanceToSegment } from "../../model/kernel/index.js";
import { clamp, distance, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";
import { commitDraft } from "./editor.js";

const SMALLEST_RADIUS = 8;
/** A wall has no thickness, so a pointer this near takes hold of it, and an end this near joins it. */
const WALL_REACH = 16;

const handleAt = (
  pointer: Point,
  piece: Piece,
  settings: Settings,
): Handle | "start" | "end" | undefined => {
  if (isWall(piece)) {
    const [start, end] = endsOf(piece).map((each) => distance(pointer, each));
    if (Math.min(start, end) > WALL_REACH) return undefined;
    return start < end ? "start" : "end";
  }
  const member = memberOf(piece, settings);
  const handles: readonly Handle[] = isFixture(member) ? ["resize"] : ["turn", "resize"];
  return handles.find((each) => distance(pointer, handlePlace(member, each)) <= HANDLE_RADIUS);
};

const grab = (editor: Editor, pointer: Point): Editor => {
  const { draft, selected, settings } = editor;
  const startDrag = (index: number | null, grip: Grip): Editor => ({
    ...editor,
    selected: index,
    drag: { grip, before: draft },
  });
  // A drag from the end of a wall that is not selected draws another, so that walls can make corners.
  const isAtEnd = (piece: Piece, index: number): boolean =>
    index !== selected && isWall(piece) && !!handleAt(pointer, piece, settings);
  const part = selected !== null && handleAt(pointer, draft[selected], settings);
  if (part) return startDrag(selected, { part });
  const index = draft.findIndex((piece) =>
    isWall(piece)
      ? distanceToSegment(pointer, piece) <= WALL_REACH
      : distance(pointer, piece) <= memberOf(piece, settings).radius,
  );
  if (index < 0 || isAtEnd(draft[index], index))
    return startDrag(null, { part: "floor", from: pointer });
  const offset = { x: draft[index].x - pointer.x, y: draft[index].y - pointer.y };
  return startDrag(index, { part: "whole", offset });
};

const dragBody = (body: Placement, grip: Grip, to: Point, size: Settings): Placement => {
  const { x, y, radius } = memberOf(body, size);
  if (grip.part === "turn")
    return { ...body, heading: Math.round(headingOf({ hx: to.x - x, hy: to.y - y })) % 360 };
  if (grip.part !== "whole")
    return { ...body, radius: Math.max(SMALLEST_RADIUS, Math.round(distance(to, body))) };
  return {
    ...body,
    x: clamp(Math.round(to.x + grip.offset.x), radius, size.width - radius),
    y: clamp(Math.round(to.y + grip.offset.y), radius, size.height - radius),
  };
};

/** Where a wall's end goes: onto another's end if one is near, and never out of the arena. */
const endAt = (to: Point, { draft, selected, settings }: Editor): Point =>
  draft
    .flatMap((piece, index) => (index !== selected && isWall(piece) ? endsOf(piece) : []))
    .find((end) => distance(to, end) <= WALL_REACH) ?? {
    x: clamp(Math.round(to.x), 0, settings.width),
    y: clamp(Math.round(to.y), 0, settings.height),
  };

const dragWall = (wall: Wall, grip: Grip, to: Point, editor: Editor): Wall => {
  const [start, end] = endsOf(wall);
  if (grip.part === "start") return lineBetween(endAt(to, editor), end);
  if (grip.part !== "whole") return lineBetween(start, endAt(to, editor));
  const { width, height } = editor.settings;
  const slide = (at: number, run: number, size: number): number =>
    clamp(Math.round(at), Math.max(0, -run), size - Math.max(0, run));
  const x = slide(to.x + grip.offset.x, end.x - start.x, width);
  const y = slide(to.y + grip.offset.y, end.y - start.y, height);
  return { x, y, toX: x + end.x - start.x, toY: y + end.y - start.y };
};

export const applyPointer = (editor: Editor, pointer: PointerMessage): Editor => {
  const { draft, drag, selected, settings } = editor;
  if (pointer.phase === "down") return grab({ ...editor, typing: null }, pointer);
  if (drag === null) return editor;
  const { grip, before } = drag;
  if (pointer.phase === "up")
    return {
      ...(draft === before ? editor : commitDraft(editor, draft, before)),
      drag: null,
      selected: grip.part === "floor" ? null : selected,
    };
  if (selected !== null) {
    const piece = draft[selected];
    const moved = isWall(piece)
      ? dragWall(piece, grip, pointer, editor)
      : dragBody(piece, grip, pointer, settings);
    return { ...editor, draft: draft.with(selected, moved) };
  }
  // A click that slips a little draws nothing.
  if (grip.part !== "floor" || distance(grip.from, pointer) <= WALL_REACH) return editor;
  const wall = lineBetween(endAt(grip.from, editor), endAt(pointer, editor));
  return { ...editor, draft: [...draft, wall], selected: draft.length };
};
