import { h, type Attributes, type VNode } from "../h.js";

export type Content = VNode | string | false;

/** An element with plain attributes, which are all that `markup` writes. */
export const tag = (name: string, attrs: Attributes, ...children: Content[]): VNode =>
  h(name, { attrs }, children);

export const link = (href: string, ...children: Content[]): VNode =>
  tag("a", { href }, ...children);

/** A user's text, which may hold marks that would turn the rest of the line around. */
export const isolated = (text: string): VNode => tag("bdi", {}, text);

export const note = (...children: Content[]): VNode => tag("p", { class: "note" }, ...children);

/** Plots side by side, as far as there is room. */
export const charts = (...figures: Content[]): VNode => tag("div", { class: "charts" }, ...figures);

/** A column's heading, and the class that it shares with its cells. */
type Column = readonly [heading: Content, kind: string];

/** A new body starts at each of the rows in `starts`. */
export const table = (
  columns: readonly Column[],
  rows: readonly (readonly Content[])[],
  starts: readonly number[] = [],
): VNode => {
  const headings = columns.map(([text, kind]) => tag("th", { scope: "col", class: kind }, text));
  const cells = (row: readonly Content[]): VNode[] =>
    row.map((cell, at) => tag("td", { class: columns[at][1] || false }, cell));
  const bodies = [0, ...starts].map((start, at) => rows.slice(start, starts[at]));
  return tag(
    "table",
    {},
    tag("thead", {}, tag("tr", {}, ...headings)),
    ...bodies.map((body) => tag("tbody", {}, ...body.map((row) => tag("tr", {}, ...cells(row))))),
  );
};

/** A command to copy, under what it is for. It belongs in a `dl`. */
export const command = (label: Content, text: string): VNode[] => [
  tag("dt", {}, label),
  tag("dd", {}, tag("code", {}, text)),
];

/** A table that scrolls sideways when it is too wide, by the keyboard too. */
export const scrolling = (label: string, content: VNode): VNode =>
  tag("div", { class: "scrolling", role: "group", "aria-label": label, tabindex: 0 }, content);
