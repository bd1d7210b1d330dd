import { h } from "../h.js";
import { closeButton, press } from "./controls.js";
import type { Content, View } from "./nodes.js";

export const modal = (title: string, children: readonly Content[]): View =>
  h(
    "dialog",
    { key: title, attrs: { "aria-label": title }, emit: { cancel: () => press("closeDialog") } },
    [h("h2.title", {}, title), ...children, closeButton("closeDialog")],
  );
