/** JSON as a tree that opens a page at a time, so its cost does not grow with the World. */
import { firstDifference, hasParts } from "../../model/difference.js";
import { clipped, grouped, rounded } from "../../model/words.js";
import type { Msg } from "../../model/workbench/messages.js";
import { h } from "../h.js";
import type { View } from "./nodes.js";
import { button } from "../widgets.js";

const PAGE = 50;

const briefly = (value: unknown): string =>
  typeof value === "number" ? rounded(value, 3) : clipped(exactly(value), 60);

/** Writes a value so that a copy of it is the same value. */
export const exactly = (value: unknown): string => JSON.stringify(value) ?? "";

const summary = (value: Readonly<Record<string, unknown>>): string => {
  if (Array.isArray(value)) return `[${grouped(value.length)}]`;
  return typeof value.type === "string" ? `{${clipped(value.type, 20)}}` : "{…}";
};

const pager = (path: string, page: number, count: number): View => {
  const turn = (label: string, name: string, to: number): View => {
    const disabled = to < 0 || to * PAGE >= count || to === page;
    return button(label, { type: "unfold", path, page: to }, { name, disabled });
  };
  const last = Math.ceil(count / PAGE) - 1;
  return h("li.pager", { key: "pager" }, [
    turn("«", "Ten pages back", Math.max(0, page - 10)),
    turn("‹", "Previous page", page - 1),
    `${grouped(page * PAGE)}–${grouped(Math.min(count, (page + 1) * PAGE) - 1)}`,
    turn("›", "Next page", page + 1),
    turn("»", "Ten pages on", Math.min(last, page + 10)),
  ]);
};

/** The parts of `value`. Those that differ from `before` are lit. */
export const tree = (
  value: unknown,
  before: unknown,
  path: string,
  unfolded: Readonly<Record<string, number>>,
  leaf = briefly,
): View => {
  if (!hasParts(value)) return h("p", {}, leaf(value));
  const count = Array.isArray(value) ? value.length : Object.keys(value).length;
  const page = Math.min(unfolded[path] ?? 0, Math.max(0, Math.ceil(count / PAGE) - 1));
  const from = page * PAGE;
  const keys = Array.isArray(value)
    ? Array.from({ length: Math.min(PAGE, count - from) }, (_, index) => String(from + index))
    : Object.keys(value).slice(from, from + PAGE);

  const item = (key: string): View => {
    const [part, earlier] = [value[key], hasParts(before) ? before[key] : undefined];
    const lit = { changed: firstDifference(part, earlier) !== null };
    const name = h("span.name", {}, key);
    if (!hasParts(part)) return h("li", { key }, [name, h("span", { class: lit }, leaf(part))]);
    const inner = `${path}/${key}`;
    const isOpen = Object.hasOwn(unfolded, inner);
    const toggle = (): Msg => ({ type: "unfold", path: inner, page: isOpen ? null : 0 });
    return h("li", { key }, [
      h(
        "button.twig",
        { attrs: { type: "button", "aria-expanded": String(isOpen) }, emit: { click: toggle } },
        [name, h("span", { class: lit }, summary(part))],
      ),
      isOpen && tree(part, earlier, inner, unfolded, leaf),
    ]);
  };
  return h("ul.tree", {}, [count > PAGE && pager(path, page, count), ...keys.map(item)]);
};
