import type { VNode } from "./h.js";

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Text that stays text. XML has no way to write most control characters, so they are replaced. */
const escaped = (text: string): string =>
  text.replace(
    /[&<>"\ufffe\uffff]|[^\P{Cc}\t\n\r]/gu,
    (character) => ESCAPES[character] ?? "\ufffd",
  );

/** A node as XML or HTML, from its tag, `attrs` and children. `rewrite` sees each attribute. */
export const markup = (
  node: VNode<unknown> | string,
  rewrite: (attribute: string) => string = (attribute) => attribute,
): string => {
  if (typeof node === "string") return escaped(node);
  if (node.sel === undefined) return escaped(node.text ?? "");
  const attributes = Object.entries(node.data?.attrs ?? {})
    .filter(([, value]) => value !== false)
    .map(([name, value]) => ` ${name}="${escaped(rewrite(value === true ? "" : String(value)))}"`);
  const inside = node.children?.map((child) => markup(child, rewrite)) ?? [
    escaped(node.text ?? ""),
  ];
  return `<${node.sel}${attributes.join("")}>${inside.join("")}</${node.sel}>`;
};
