import type { Module, VNode } from "snabbdom";
import type { Msg } from "../../model/workbench/messages.js";
import type { EditorProps } from "../../view/workbench/code.js";
import type { ClosedEditor, Editor } from "./editor.js";
import { errorNotice, notLoaded } from "./notices.js";

interface Slot {
  props: EditorProps;
  editor?: Editor;
  isGone?: boolean;
}

/** Keeps a code editor in each element whose node has `editor`. CodeMirror loads with the first. */
export const editorModule = (dispatch: (msg: Msg) => void): Module => {
  const slots = new WeakMap<Node, Slot>();
  const closed = new Map<string, ClosedEditor>();
  const slotOf = ({ elm, data }: VNode): Slot | undefined => data?.editor && elm && slots.get(elm);
  const fill = async (parent: Element, slot: Slot): Promise<void> => {
    const { openEditor } = await import("./editor.js");
    const { props, isGone } = slot;
    if (!isGone) slot.editor = openEditor(parent, props, dispatch, closed.get(props.sourceKey));
  };
  const reportFailure = (): void => dispatch(errorNotice(notLoaded("The editor")));
  return {
    create: (_, { elm, data }) => {
      if (data?.editor === undefined || !(elm instanceof Element)) return;
      const slot = { props: data.editor };
      slots.set(elm, slot);
      fill(elm, slot).catch(reportFailure);
    },
    update: (_, node) => {
      const slot = slotOf(node);
      if (slot === undefined) return;
      slot.props = node.data?.editor;
      slot.editor?.show(slot.props);
    },
    destroy: (node) => {
      const slot = slotOf(node);
      if (slot === undefined) return;
      slot.isGone = true;
      if (slot.editor) closed.set(slot.props.sourceKey, slot.editor.close());
    },
  };
};
