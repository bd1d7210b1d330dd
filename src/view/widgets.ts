/** The parts from which every panel is built, so that all simulations look like one product. */
import { h, svg, type Attributes, type Child, type MessageOf, type VNode } from "./h.js";

export interface ButtonOptions {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  /** Its name, for a button that shows only a glyph. */
  readonly name?: string;
  readonly hint?: string;
  /** The keys that press it, with spaces between them, as in `"Control+Z Delete"`. */
  readonly keys?: string;
}

export const button = <const Message, Content extends Child<unknown> = never>(
  content: string | readonly Content[],
  message: Message,
  { primary = false, disabled = false, pressed, name, hint, keys }: ButtonOptions = {},
): VNode<Message | MessageOf<Content>> => {
  const title = hint ?? name;
  const attrs: Attributes = {
    type: "button",
    disabled,
    ...(pressed === undefined ? {} : { "aria-pressed": String(pressed) }),
    ...(name === undefined ? {} : { "aria-label": name }),
    ...(keys === undefined ? {} : { "aria-keyshortcuts": keys }),
    ...(title === undefined ? {} : { title }),
  };
  return h("button", { attrs, class: { primary }, emit: { click: () => message } }, content);
};

/** Buttons side by side, wrapping as needed. */
export const row = <Children extends Child<unknown> = never>(
  children: readonly Children[],
): VNode<MessageOf<Children>> => h("div.row", {}, children);

export const section = <Children extends Child<unknown> = never>(
  title: string,
  children: readonly Children[],
): VNode<MessageOf<Children>> => {
  const heading = h("h2", {}, title);
  return h<never, Children | VNode<never>>("section.section", { key: title }, [
    heading,
    ...children,
  ]);
};

export const note = (text: string): VNode<never> => h("p.note", {}, text);

/** A small picture for a line of text. Its shapes lie within `radius` of the origin. */
export const swatch = <Message = never>(
  shapes: readonly VNode<Message>[],
  radius = 12,
): VNode<Message> =>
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

export const table = <Cell extends Child<unknown> = never>(
  head: readonly string[],
  rows: readonly (readonly Cell[])[],
): VNode<MessageOf<Cell>> => {
  const titles = head.map((title) => h("th", { attrs: { scope: "col" } }, title));
  const lines = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, [cell])),
    ),
  );
  const parts = [h("thead", {}, [h("tr", {}, titles)]), h("tbody", {}, lines)];
  return h("table.table", {}, parts);
};
