/** Deleting cannot be undone, so it asks first. */
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { h } from "../h.js";
import { button, row } from "../widgets.js";
import type { View } from "./nodes.js";

export interface Deletable {
  readonly key: string;
  /** What tells its buttons from those of the others in its list. */
  readonly name: string;
  readonly question: string;
  readonly onDelete: Msg;
}

/**
 * An item's buttons, and Delete after them. The question comes below and nothing moves, so the
 * second click of a double click lands on Delete again.
 */
export const withDelete = (
  { storage }: Model,
  buttons: readonly View[],
  { key, name, question, onDelete }: Deletable,
): View => {
  const named = (label: string, msg: Msg): View => button(label, msg, { name: `${label} ${name}` });
  return h("div.deletable", {}, [
    row([...buttons, named("Delete", { type: "pendingDelete", key })]),
    storage.pendingDelete === key &&
      h("div.deletable", {}, [
        h("p", { attrs: { role: "alert" } }, question),
        row([
          named("Keep", { type: "pendingDelete", key: null }),
          named("Really delete", onDelete),
        ]),
      ]),
  ]);
};
