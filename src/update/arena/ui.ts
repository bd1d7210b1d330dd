import type { Ui, UiEvent } from "../../model/arena/ui.js";
import type { World } from "../../model/arena/world.js";
import type { UiProgram } from "../../model/presentation.js";
import { scenarioText } from "../../model/scenario-file.js";
import { applyEdit, applyPointer, openEditor } from "./editor.js";

export const ui: UiProgram<World, Ui, UiEvent> = {
  init: { sensors: false, editor: null },
  needs: ({ editor }) => ({ editing: editor !== null }),
  update: (state, event, world) => {
    if (event.type === "toggleSensors") return [{ ...state, sensors: !state.sensors }];
    if (event.type === "edit") return [{ ...state, editor: openEditor(world) }];
    const { editor } = state;
    if (editor === null) return [state];
    switch (event.type) {
      case "cancel":
        return [{ ...state, editor: null }];
      case "apply":
        return [
          { ...state, editor: null },
          { type: "amend", fields: { entities: editor.draft } },
        ];
      case "saveScene": {
        const text = scenarioText({ ...world.settings, entities: editor.draft });
        return [state, { type: "save", name: "arena-scene.json", text }];
      }
      case "pointer":
        return [{ ...state, editor: applyPointer(editor, event, world.settings) }];
      default:
        return [{ ...state, editor: applyEdit(editor, event, world.settings) }];
    }
  },
};
