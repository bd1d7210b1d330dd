import { expect, it } from "vitest";
import { isBrowserShortcut, keyNameOf } from "../../../src/model/workbench/shortcuts.js";

it.each([
  ["US", { key: "P", code: "KeyP", shiftKey: true }, "p"],
  ["US", { key: "ArrowUp", code: "ArrowUp" }, "ArrowUp"],
  ["French", { key: "q", code: "KeyA" }, "q"],
  ["German", { key: "ü", code: "BracketLeft" }, "ü"],
  ["Russian", { key: "з", code: "KeyP" }, "p"],
  ["Russian", { key: "Е", code: "KeyT", shiftKey: true }, "t"],
  ["Russian", { key: "х", code: "BracketLeft" }, "["],
  ["Russian", { key: "Ю", code: "Period", shiftKey: true }, ">"],
  ["Russian", { key: ".", code: "Slash" }, "."],
  ["Greek", { key: "ν", code: "KeyN" }, "n"],
  ["Hindi", { key: "े", code: "KeyS" }, "s"],
  ["Korean", { key: "Process", code: "KeyR" }, "r"],
  ["on-screen", { key: "ж", code: "" }, "ж"],
])("names a key of a %s keyboard: %j", (_, stroke, name) =>
  expect(keyNameOf({ shiftKey: false, ...stroke })).toBe(name),
);

it.each([
  [{ key: "[", altKey: true }, false],
  [{ key: "[", altKey: true, ctrlKey: true }, false],
  [{ key: "p" }, false],
  [{ key: "[", metaKey: true }, true],
  [{ key: "+", ctrlKey: true }, true],
  [{ key: "ArrowLeft", altKey: true }, true],
  [{ key: "d", altKey: true }, true],
  [{ key: " ", altKey: true }, true],
])("knows whether %j is for the browser", (stroke, expected) =>
  expect(isBrowserShortcut({ ctrlKey: false, ...stroke })).toBe(expected),
);
