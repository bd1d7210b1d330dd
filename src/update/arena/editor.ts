/** The scene editor's buttons and fields. They change a draft, which is a scenario only when applied. */
import * as E from "fp-ts/lib/Either.js";
import { memberOf } from "../../model/arena/cast.js";
import { castIn, isWall, settingsFor, type Draft } from "../../model/arena/draft.js";
import type { EntityType } from "../../model/arena/entity-types.js";
import { directionOf } from "../../model/arena/entity.js";
import { gapBetween, gapToWalls } from "../../model/arena/geometry.js";
import { Coordinate, Radius, Speed, type Settings } from "../../model/arena/scenario.js";
import type { Editor, EditorEvent, Measure } from "../../model/arena/ui.js";
import { decode, number, type Decoder } from "../../model/codec.js";
import type { Point } from "../../model/maths.js";
import { parseNumber } from "../../model/words.js";

const NEW_WALL_LENGTH = 100;
const UNDO_STEPS = 200;

const MEASURES: Readonly<Record<Measure, Decoder<number>>> = {
  x: Coordinate,
  y: Coordinate,
  toX: Coordinate,
  toY: Coordinate,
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

/** The first place with this much room round it, on a spiral out from the middle. */
const freePlace = (radius: number, draft: Draft, settings: Settings): Point => {
  const [cast, walled] = [castIn(draft, settings), settingsFor(draft, settings)];
  const onSpiral = (step: number): Point => {
    const { x, y } = directionOf(step * 137.5);
    const distance = 25 * Math.sqrt(step);
    return {
      x: Math.round(settings.width / 2 + x * distance),
      y: Math.round(settings.height / 2 + y * distance),
    };
  };
  const isFree = (place: Point): boolean => {
    const disc = { ...place, radius };
    return gapToWalls(disc, walled) > 0 && cast.every((other) => gapBetween(disc, other) > 10);
  };
  return Array.from({ length: 500 }, (_, step) => onSpiral(step)).find(isFree) ?? onSpiral(0);
};

/** A body goes before the walls, so that its place in the draft is its id. */
const add = (editor: Editor, type: EntityType | "wall"): Editor => {
  const { draft, settings } = editor;
  const radius =
    type === "wall" ? NEW_WALL_LENGTH / 2 : memberOf({ type, x: 0, y: 0 }, settings).radius;
  const { x, y } = freePlace(radius, draft, settings);
  const [selected, piece] =
    type === "wall"
      ? [draft.length, { x: x - radius, y, toX: x + radius, toY: y }]
      : [castIn(draft, settings).length, { type, x, y }];
  return { ...commitDraft(editor, draft.toSpliced(selected, 0, piece)), selected };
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
  const { draft, undo, redo, selected } = editor;
  switch (event.type) {
    case "add":
      return add(editor, event.kind);
    case "select":
      return { ...editor, selected: event.index };
    case "type":
      return typeMeasure(typedIn, event.measure, event.text);
    case "toggleFrozen": {
      if (selected === null) return editor;
      const piece = draft[selected];
      if (isWall(piece)) return editor;
      return commitDraft(editor, draft.with(selected, { ...piece, frozen: !piece.frozen }));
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
