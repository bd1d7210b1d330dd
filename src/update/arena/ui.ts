import * as O from "fp-ts/lib/Option.js";
import { placementsOf } from "../../model/arena/cast.js";
import { fieldsOf, flawIn, isWall, settingsFor, type Draft } from "../../model/arena/draft.js";
import type { Ui, UiEvent } from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import { firstDifference } from "../../model/difference.js";
import type { Values } from "../../model/fields.js";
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
import { applyPointer } from "./dragging.js";
import { applyEdit, commitDraft } from "./editor.js";

type Step = readonly [Ui, ...Intent<UiEvent>[]];

/** A scene that was built under other settings, such as a larger floor, first gets those back. */
const returnToBuilt = (state: Ui, first: World): Step => {
  const { built } = state;
  if (
    built === null ||
    firstDifference(settingsFor([], built.settings), settingsFor([], first.settings)) === null
  )
    return [editBuilt(state, first)];
  const { draft, settings } = built;
  const fields = fieldsOf(O.isNone(flawIn(draft, settings)) ? draft : []);
  return [
    state,
    { type: "amend", fields: { proximityNoise: 0, ...settings, ...fields } },
    { type: "ui", event: { type: "editBuilt" } },
  ];
};

const restore = (state: Ui, stored: unknown, resumes: boolean, first: World): Step => {
  const read = readStored(stored);
  if (read === null) return [state];
  const restored = carryOver({ ...state, built: read.built }, first);
  return resumes && read.isOpen ? returnToBuilt(restored, first) : [restored];
};

/** As a completed scenario would hold them, which leaves out a maze and walls that it has not. */
const editedFields = (draft: Draft): Values => {
  const { entities, walls } = fieldsOf(draft);
  return { entities, walls: walls.length > 0 ? walls : undefined, maze: undefined };
};

export const ui: UiProgram<World, Ui, UiEvent> = {
  init: { sensors: false, editor: null, built: null },
  needs: ({ editor }) => ({ editing: editor !== null }),
  carryOver,
  draft: {
    fields: ({ editor }) =>
      editor !== null && isChanged(editor) ? editedFields(editor.draft) : {},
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
          : [state, { type: "amend", fields: fieldsOf(editor.draft) }];
      case "takePositions": {
        const taken =
          editor &&
          commitDraft({ ...editor, typing: null, selected: null }, [
            ...placementsOf(world),
            ...editor.draft.filter(isWall),
          ]);
        return [{ ...state, editor: taken }];
      }
      case "pointer":
        return [{ ...state, editor: editor && applyPointer(editor, event) }];
      default:
        return [{ ...state, editor: editor && applyEdit(editor, event) }];
    }
  },
};
