/** The parts from which every panel is built, so that all simulations look like one product. */
import { h, svg, type Attributes, type Child, type VNode } from "./h.js";

export interface ButtonOptions {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  /** Its name, for a button that shows only a glyph. */
  readonly name?: string;
  readonly hint?: string;
}

export const button = (
  content: string | readonly Child[],
  message: unknown,
  { primary = false, disabled = false, pressed, name, hint }: ButtonOptions = {},
): VNode => {
  const title = hint ?? name;
  const attrs: Attributes = {
    type: "button",
    disabled,
    ...(pressed === undefined ? {} : { "aria-pressed": String(pressed) }),
    ...(name === undefined ? {} : { "aria-label": name }),
    ...(title === undefined ? {} : { title }),
  };
  return h("button", { attrs, class: { primary }, emit: { click: () => message } }, content);
};

/** Buttons side by side, wrapping as needed. */
export const row = (children: readonly Child[]): VNode => h("div.row", {}, children);

export const section = (title: string, children: readonly Child[]): VNode =>
  h("section.section", { key: title }, [h("h2", {}, title), ...children]);

export const note = (text: string): VNode => h("p.note", {}, text);

/** A small picture for a line of text. Its shapes lie within `radius` of the origin. */
export const swatch = (shapes: readonly VNode[], radius = 12): VNode =>
  svg(
    "svg",
    {
      class: "swatch",
      viewBox: `${-radius} ${-radius} ${2 * radius} ${2 * radius}`,
      "aria-hidden": "true",
    },
    shapes,
  );

export interface LegendItem {
  readonly swatch: VNode;
  readonly name: string;
  readonly meaning: string;
}

export const legend = (items: readonly LegendItem[]): VNode =>
  section("Legend", [
    h(
      "ul.legend",
      {},
      items.map((item) =>
        h("li", {}, [item.swatch, h("span", {}, [h("b", {}, item.name), ` ${item.meaning}`])]),
      ),
    ),
  ]);

export const table = (head: readonly string[], rows: readonly (readonly Child[])[]): VNode =>
  h("table.table", {}, [
    h("thead", {}, [
      h(
        "tr",
        {},
        head.map((title) => h("th", { attrs: { scope: "col" } }, title)),
      ),
    ]),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, [cell])),
        ),
      ),
    ),
  ]);
