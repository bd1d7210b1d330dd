/** The workbench's own nodes, which can send only what `update` takes. */
import type { Intent } from "../../model/intent.js";
import type { Msg } from "../../model/workbench/messages.js";
import { mapMessages, type Child, type VNode } from "../h.js";

export type View = VNode<Msg>;
export type Content = Child<Msg>;

/** Puts a simulation's own nodes in the page. Whatever they send arrives as an `intent`. */
export const embed = (node: VNode<Intent<unknown>>): View =>
  mapMessages(node, (intent): Msg => ({ type: "intent", intent }));

/** Draws a part that runs a simulation's code. If that throws, it gives a note in the part's place. */
export type Guard = <Part>(draw: () => Part) => Part | View;
