/** Opening and closing the scene editor, so that the scene that the user built is never lost. */
import { draftOf, isDraftOf, type Draft } from "../../model/arena/draft.js";
import { Placement, SETTING_FIELDS, Wall, type Settings } from "../../model/arena/scenario.js";
import type { Built, Editor, Ui } from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import * as c from "../../model/codec.js";
import { scenarioCodec } from "../../model/fields.js";

export const isChanged = ({ draft, original }: Editor): boolean => draft !== original;

const editorOn = (first: World, built: Built | null): Editor => {
  const original = built?.isPlayed ? built.draft : draftOf(first);
  return {
    settings: first.settings,
    original,
    draft: original,
    undo: built?.undo ?? [],
    redo: [],
    selected: null,
    drag: null,
    typing: null,
  };
};

/** Edits the scene that the run started with. If the user built another, it is one Undo away. */
export const editRun = (ui: Ui, first: World): Ui => {
  const { built } = ui;
  const editor = editorOn(first, built);
  const undo = built === null || built.isPlayed ? editor.undo : [...editor.undo, built.draft];
  return { ...ui, editor: { ...editor, undo } };
};

export const editBuilt = (ui: Ui, first: World): Ui =>
  ui.built === null
    ? ui
    : { ...ui, editor: { ...editorOn(first, ui.built), draft: ui.built.draft } };

/** Whichever way the editor is closed, a scene that was changed in it is kept. */
export const closeEditor = (ui: Ui): Ui => {
  const { editor } = ui;
  if (editor === null) return ui;
  const { draft, settings, undo } = editor;
  const built = isChanged(editor) ? { draft, settings, undo, isPlayed: false } : ui.built;
  return { ...ui, editor: null, built };
};

/** Another run is on show, which the editor would hide. */
export const carryOver = (before: Ui, first: World): Ui => {
  const ui = closeEditor(before);
  const { built } = ui;
  // A replay comes here with every tick. Only Worlds of one run share their settings.
  if (built === null || (built.isPlayed && built.settings === first.settings)) return ui;
  if (isDraftOf(first, built.draft))
    return { ...ui, built: { ...built, isPlayed: true, settings: first.settings } };
  return built.isPlayed ? { ...ui, built: { ...built, isPlayed: false } } : ui;
};

const Pieces = c.list(c.union(Placement, Wall));

const Stored = c.struct({
  draft: Pieces,
  settings: scenarioCodec<Settings>(SETTING_FIELDS),
  undo: c.list(Pieces),
  /** Whether it was in the editor. */
  isOpen: c.boolean,
});

/** The browser's storage is small, so the steps to undo hold about this many pieces in all. */
const MOST_STORED_PIECES = 5000;

const latestSteps = (undo: readonly Draft[]): readonly Draft[] => {
  let pieces = 0;
  return undo.slice(
    undo.findLastIndex(({ length }) => (pieces += length) > MOST_STORED_PIECES) + 1,
  );
};

export const store = (ui: Ui): c.TypeOf<typeof Stored> | null => {
  const { built } = closeEditor(ui);
  if (built === null) return null;
  const { draft, settings, undo } = built;
  return { draft, settings, undo: latestSteps(undo), isOpen: ui.editor?.draft === draft };
};

/** The stored scene, unless it is of another shape. */
export const readStored = (stored: unknown): { built: Built; isOpen: boolean } | null => {
  if (!Stored.is(stored)) return null;
  const { isOpen, ...scene } = stored;
  return { built: { ...scene, isPlayed: false }, isOpen };
};
