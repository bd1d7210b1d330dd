import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec, type EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { LanguageName } from "../../model/controllers/languages.js";
import type { Msg } from "../../model/workbench/messages.js";
import { colour } from "../../view/palette.js";
import type { EditorProps } from "../../view/workbench/code.js";

export interface Editor {
  show(props: EditorProps): void;
  close(): ClosedEditor;
}

/** What is needed to open an editor again as it was left, with its undo history and its cursor. */
export interface ClosedEditor {
  readonly state: EditorState;
  readonly scrollTo: StateEffect<unknown>;
}

const THEME = EditorView.theme({
  "&": {
    minHeight: "140px",
    maxHeight: "min(46vh, 420px)",
    fontSize: "12.5px",
    background: colour("ground"),
  },
  ".cm-scroller": { flex: 1, fontFamily: "var(--mono)" },
  ".cm-content, .cm-gutter": { minHeight: "140px" },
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

const GRAMMARS: Readonly<Record<LanguageName, Extension>> = {
  javascript: javascript({ typescript: true }),
  python: [python(), indentUnit.of("    ")],
};

const extensionsFor = (language: LanguageName, dispatch: (msg: Msg) => void): Extension => {
  const run = (): boolean => {
    dispatch({ type: "press", button: "runCode" });
    return true;
  };
  return [
    basicSetup,
    GRAMMARS[language],
    lintGutter(),
    EditorView.lineWrapping,
    THEME,
    syntaxHighlighting(HIGHLIGHTS),
    Prec.high(keymap.of([{ key: "Mod-Enter", run }, indentWithTab])),
    EditorView.contentAttributes.of({ "aria-label": "Controller source", tabindex: "0" }),
    // The page opens a dropped file. CodeMirror would also insert its text.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
  ];
};

export const openEditor = (
  parent: Element,
  first: EditorProps,
  dispatch: (msg: Msg) => void,
  closed?: ClosedEditor,
): Editor => {
  let shown: Partial<EditorProps> = {};
  const view = new EditorView({
    parent,
    ...(closed ?? { doc: first.source, extensions: extensionsFor(first.language, dispatch) }),
    dispatchTransactions: (transactions) => {
      view.update(transactions);
      if (!transactions.some(({ docChanged }) => docChanged)) return;
      const text = view.state.doc.toString();
      shown = { ...shown, source: text };
      dispatch({ type: "source", text });
    },
  });

  /** The model has this text already, so the change is not reported. It is one step to undo. */
  const replaceText = (source: string): void => {
    const { state } = view;
    const insert = state.toText(source);
    if (insert.eq(state.doc)) return;
    const changes = { from: 0, to: state.doc.length, insert };
    view.update([state.update({ changes, annotations: isolateHistory.of("full") })]);
  };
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
    if (props.source !== before.source) replaceText(props.source);
    if (JSON.stringify(props.error) !== JSON.stringify(before.error)) mark(props.error);
  };
  show(first);
  const close = (): ClosedEditor => {
    const left = { state: view.state, scrollTo: view.scrollSnapshot() };
    view.destroy();
    return left;
  };
  return { show, close };
};
