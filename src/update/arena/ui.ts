import * as O from "fp-ts/lib/Option.js";
import { flawOf, memberOf, placementsOf } from "../../model/arena/cast.js";
import type { Ui, UiEvent } from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import { firstDifference } from "../../model/difference.js";
import type { Intent, UiProgram } from "../../model/presentation.js";
import {
  carryOver,
  closeEditor,
  editBuilt,
  editRun,
  isChanged,
  readStored,
  store,
} from "./built.js";
import { applyEdit, applyPointer, commitDraft } from "./editor.js";

type Step = readonly [Ui, ...Intent<UiEvent>[]];

/** A scene that was built under other settings, such as a larger floor, first gets those back. */
const returnToBuilt = (state: Ui, first: World): Step => {
  const { built } = state;
  if (built === null || firstDifference(built.settings, first.settings) === null)
    return [editBuilt(state, first)];
  const { draft, settings } = built;
  const cast = draft.map((placement) => memberOf(placement, settings));
  const entities = O.isNone(flawOf(cast, settings)) ? draft : [];
  return [
    state,
    { type: "amend", fields: { ...settings, entities } },
    { type: "ui", event: { type: "editBuilt" } },
  ];
};

const restore = (state: Ui, stored: unknown, resumes: boolean, first: World): Step => {
  const read = readStored(stored);
  if (read === null) return [state];
  const restored = carryOver({ ...state, built: read.built }, first);
  return resumes && read.isOpen ? returnToBuilt(restored, first) : [restored];
};

export const ui: UiProgram<World, Ui, UiEvent> = {
  init: { sensors: false, editor: null, built: null },
  needs: ({ editor }) => ({ editing: editor !== null }),
  carryOver,
  draft: {
    fields: ({ editor }) =>
      editor !== null && isChanged(editor) ? { entities: editor.draft } : {},
    store,
    restore: (stored, resumes) => ({ type: "restore", stored, resumes }),
  },
  update: (state, event, world, first) => {
    const { editor } = state;
    switch (event.type) {
      case "toggleSensors":
        return [{ ...state, sensors: !state.sensors }];
      case "restore":
        return restore(state, event.stored, event.resumes, first);
      case "edit":
        return [editRun(closeEditor(state), first)];
      case "returnToBuilt":
        return returnToBuilt(closeEditor(state), first);
      case "editBuilt":
        return [editBuilt(closeEditor(state), first)];
      case "cancel":
        return [closeEditor(state)];
      case "apply":
        return editor === null
          ? [state]
          : [state, { type: "amend", fields: { entities: editor.draft } }];
      case "takePositions": {
        const taken =
          editor && commitDraft({ ...editor, typing: null, selected: null }, placementsOf(world));
        return [{ ...state, editor: taken }];
      }
      case "pointer":
        return [{ ...state, editor: editor && applyPointer(editor, event) }];
      default:
        return [{ ...state, editor: editor && applyEdit(editor, event) }];
    }
  },
};
