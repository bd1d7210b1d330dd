import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { Msg } from "../../model/workbench/messages.js";
import { colour } from "../../view/palette.js";
import type { EditorProps } from "../../view/workbench/code.js";

export interface Editor {
  show(props: EditorProps): void;
  close(): void;
}

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "12.5px", background: colour("ground") },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-gutters, .cm-tooltip, .cm-panels": {
    background: colour("paper"),
    color: colour("muted"),
    borderColor: colour("line"),
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  ".cm-cursor": { borderColor: colour("ink") },
  ".cm-selectionBackground": { background: `${colour("line")} !important` },
  ".cm-lintRange-error": {
    backgroundColor: `color-mix(in srgb, ${colour("red")} 12%, transparent)`,
  },
});

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: colour("purple") },
  { tag: tags.comment, color: colour("muted"), fontStyle: "italic" },
  { tag: tags.string, color: colour("green") },
  { tag: [tags.number, tags.bool, tags.null], color: colour("orange") },
  { tag: tags.typeName, color: colour("teal") },
  { tag: tags.function(tags.variableName), color: colour("blue") },
]);

export const openEditor = (
  parent: Element,
  first: EditorProps,
  dispatch: (msg: Msg) => void,
): Editor => {
  let shown: EditorProps = { source: first.source, error: null };
  const run = (): boolean => {
    dispatch({ type: "press", button: "runCode" });
    return true;
  };
  const view = new EditorView({
    parent,
    doc: first.source,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      lintGutter(),
      EditorView.lineWrapping,
      THEME,
      syntaxHighlighting(HIGHLIGHTS),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }, indentWithTab])),
      EditorView.contentAttributes.of({ "aria-label": "Controller source", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        shown = { ...shown, source: state.doc.toString() };
        dispatch({ type: "source", text: shown.source });
      }),
    ],
  });

  const mark = (error: EditorProps["error"]): void => {
    const { doc } = view.state;
    const found = (error === null ? [] : [error]).map(({ line, lastLine, text }) => {
      const [{ from }, { to }] = [line, lastLine].map((each) =>
        doc.line(Math.min(each, doc.lines)),
      );
      return { from, to, severity: "error", message: text } as const;
    });
    view.dispatch(setDiagnostics(view.state, found));
  };
  const show = (props: EditorProps): void => {
    const before = shown;
    shown = props;
    if (props.source !== before.source)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: props.source } });
    if (JSON.stringify(props.error) !== JSON.stringify(before.error)) mark(props.error);
  };
  show(first);
  return { show, close: () => view.destroy() };
};
