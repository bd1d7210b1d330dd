/** The scene editor. It changes a draft of the cast, which becomes a scenario only when applied. */
import * as E from "fp-ts/lib/Either.js";
import { memberOf, type Member } from "../../model/arena/cast.js";
import type { EntityType } from "../../model/arena/entity-types.js";
import { directionOf, headingOf, isFixture } from "../../model/arena/entity.js";
import { gapBetween, gapToWalls } from "../../model/arena/geometry.js";
import { Radius, Speed, type Placement, type Settings } from "../../model/arena/scenario.js";
import {
  HANDLE_RADIUS,
  handlePlace,
  type Draft,
  type Editor,
  type EditorEvent,
  type Grip,
  type Handle,
  type Measure,
} from "../../model/arena/ui.js";
import { decode, number, type Decoder } from "../../model/codec.js";
import { clamp, hypot, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";
import { parseNumber } from "../../model/words.js";

const SMALLEST_RADIUS = 8;
const UNDO_STEPS = 200;

const MEASURES: Readonly<Record<Measure, Decoder<number>>> = {
  x: number(),
  y: number(),
  heading: number(),
  radius: Radius,
  speed: Speed,
};

export const commitDraft = (editor: Editor, draft: Draft, before = editor.draft): Editor => ({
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

/** Each key takes effect at once, so nothing is left pending when another body is selected. */
const typeMeasure = (editor: Editor, measure: Measure, text: string): Editor => {
  const { draft, undo, redo, selected, typing } = editor;
  if (selected === null) return editor;
  const before = typing?.measure === measure ? typing.before : { draft, undo, redo };
  const value = parseNumber(text) ?? (text || undefined);
  const checked = decode(MEASURES[measure], value);
  const error = E.isLeft(checked) ? checked.left.message : null;
  const untyped = { ...editor, ...before, typing: { measure, text, error, before } };
  if (E.isLeft(checked)) return untyped;
  const changed = { ...before.draft[selected], [measure]: checked.right };
  return commitDraft(untyped, before.draft.with(selected, changed));
};

export const applyEdit = (typedIn: Editor, event: EditorEvent): Editor => {
  const editor = { ...typedIn, typing: null };
  const { draft, undo, redo, selected, settings } = editor;
  switch (event.type) {
    case "add": {
      const added = [...draft, freePlace(event.kind, draft, settings)];
      return { ...commitDraft(editor, added), selected: draft.length };
    }
    case "select":
      return { ...editor, selected: event.index };
    case "type":
      return typeMeasure(typedIn, event.measure, event.text);
    case "toggleFrozen": {
      if (selected === null) return editor;
      const changed = { ...draft[selected], frozen: !draft[selected].frozen };
      return commitDraft(editor, draft.with(selected, changed));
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
  ...editor,
  draft,
  undo,
  redo,
  selected: draft.length === editor.draft.length ? editor.selected : null,
  drag: null,
});

const isWithin = (pointer: Point, { x, y }: Point, radius: number): boolean =>
  hypot(pointer.x - x, pointer.y - y) <= radius;

const grab = (editor: Editor, pointer: Point): Editor => {
  const cast = editor.draft.map((placement) => memberOf(placement, editor.settings));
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

export const applyPointer = (editor: Editor, pointer: PointerMessage): Editor => {
  const { draft, drag, selected, settings } = editor;
  if (pointer.phase === "down") return grab({ ...editor, typing: null }, pointer);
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
