/** The scene editor. It changes a draft of the cast, which becomes a scenario only when applied. */
import { memberOf, placementOf, type Member } from "../../model/arena/cast.js";
import type { EntityType } from "../../model/arena/entity-types.js";
import { directionOf, headingOf, isFixture } from "../../model/arena/entity.js";
import { gapBetween, gapToWalls } from "../../model/arena/geometry.js";
import { Placement, type Settings } from "../../model/arena/scenario.js";
import {
  HANDLE_RADIUS,
  handlePlace,
  type Draft,
  type Editor,
  type EditorEvent,
  type Grip,
  type Handle,
} from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import { clamp, hypot, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";

const SMALLEST_RADIUS = 8;
const UNDO_STEPS = 200;

export const openEditor = ({ entities }: World): Editor => ({
  draft: entities.map(placementOf),
  undo: [],
  redo: [],
  selected: null,
  drag: null,
});

const commitDraft = (editor: Editor, draft: Draft, before = editor.draft): Editor => ({
  ...editor,
  draft,
  undo: [...editor.undo, before].slice(-UNDO_STEPS),
  redo: [],
});

/** A new body goes to the first free place on a spiral out from the middle. */
const freePlace = (type: EntityType, draft: Draft, settings: Settings): Placement => {
  const cast = draft.map((placement) => memberOf(placement, settings));
  const onSpiral = (step: number): Placement => {
    const { x, y } = directionOf(step * 137.5);
    const distance = 25 * Math.sqrt(step);
    return {
      type,
      x: Math.round(settings.width / 2 + x * distance),
      y: Math.round(settings.height / 2 + y * distance),
    };
  };
  const isFree = (placement: Placement): boolean => {
    const member = memberOf(placement, settings);
    return (
      gapToWalls(member, settings) > 0 && cast.every((other) => gapBetween(member, other) > 10)
    );
  };
  return Array.from({ length: 500 }, (_, step) => onSpiral(step)).find(isFree) ?? onSpiral(0);
};

export const applyEdit = (editor: Editor, event: EditorEvent, settings: Settings): Editor => {
  const { draft, undo, redo, selected } = editor;
  switch (event.type) {
    case "add": {
      const added = [...draft, freePlace(event.kind, draft, settings)];
      return { ...commitDraft(editor, added), selected: draft.length };
    }
    case "select":
      return { ...editor, selected: event.index };
    case "change": {
      if (selected === null) return editor;
      const changed = { ...draft[selected], ...event.changes };
      return Placement.is(changed) ? commitDraft(editor, draft.with(selected, changed)) : editor;
    }
    case "delete":
      return selected === null
        ? editor
        : { ...commitDraft(editor, draft.toSpliced(selected, 1)), selected: null };
    case "clear":
      return { ...commitDraft(editor, []), selected: null };
    case "undo":
      return undo.length === 0
        ? editor
        : restoreDraft(editor, undo[undo.length - 1], undo.slice(0, -1), [...redo, draft]);
    case "redo":
      return redo.length === 0
        ? editor
        : restoreDraft(editor, redo[redo.length - 1], [...undo, draft], redo.slice(0, -1));
  }
};

const restoreDraft = (
  editor: Editor,
  draft: Draft,
  undo: Editor["undo"],
  redo: Editor["redo"],
): Editor => ({
  draft,
  undo,
  redo,
  selected: draft.length === editor.draft.length ? editor.selected : null,
  drag: null,
});

const isWithin = (pointer: Point, { x, y }: Point, radius: number): boolean =>
  hypot(pointer.x - x, pointer.y - y) <= radius;

const grab = (editor: Editor, pointer: Point, settings: Settings): Editor => {
  const cast = editor.draft.map((placement) => memberOf(placement, settings));
  const startDrag = (selected: number, grip: Grip): Editor => ({
    ...editor,
    selected,
    drag: { grip, before: editor.draft },
  });
  if (editor.selected !== null) {
    const member = cast[editor.selected];
    const handles: readonly Handle[] = isFixture(member) ? ["resize"] : ["turn", "resize"];
    const part = handles.find((each) =>
      isWithin(pointer, handlePlace(member, each), HANDLE_RADIUS),
    );
    if (part !== undefined) return startDrag(editor.selected, { part });
  }
  const index = cast.findLastIndex((member) => isWithin(pointer, member, member.radius));
  if (index < 0) return { ...editor, selected: null };
  const offset = { x: cast[index].x - pointer.x, y: cast[index].y - pointer.y };
  return startDrag(index, { part: "body", offset });
};

const changesFromDrag = (
  member: Member,
  grip: Grip,
  to: Point,
  size: Settings,
): Partial<Placement> => {
  const [hx, hy, { radius }] = [to.x - member.x, to.y - member.y, member];
  switch (grip.part) {
    case "turn":
      return { heading: Math.round(headingOf({ hx, hy })) % 360 };
    case "resize":
      return { radius: Math.max(SMALLEST_RADIUS, Math.round(hypot(hx, hy))) };
    case "body":
      return {
        x: clamp(Math.round(to.x + grip.offset.x), radius, size.width - radius),
        y: clamp(Math.round(to.y + grip.offset.y), radius, size.height - radius),
      };
  }
};

export const applyPointer = (
  editor: Editor,
  pointer: PointerMessage,
  settings: Settings,
): Editor => {
  const { draft, drag, selected } = editor;
  if (pointer.phase === "down") return grab(editor, pointer, settings);
  if (drag === null || selected === null) return editor;
  if (pointer.phase === "up")
    return {
      ...(draft === drag.before ? editor : commitDraft(editor, draft, drag.before)),
      drag: null,
    };
  const changes = changesFromDrag(
    memberOf(draft[selected], settings),
    drag.grip,
    pointer,
    settings,
  );
  return { ...editor, draft: draft.with(selected, { ...draft[selected], ...changes }) };
};
