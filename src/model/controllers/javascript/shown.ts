/** Code, short enough to name in a message. */
import type { AnyNode } from "acorn";

const shownKey = (part: AnyNode): string => shown(part.type === "Property" ? part.key : part);

/** Names, fields and patterns are as written. Arguments and all else become "…". */
export const shown = (node: AnyNode | null): string => {
  if (node === null) return "";
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type === "ThisExpression") return "this";
  if (node.type === "Super") return "super";
  if (node.type === "Literal") return String(node.raw);
  if (node.type === "ChainExpression") return shown(node.expression);
  if (node.type === "CallExpression") return `${shown(node.callee)}(…)`;
  if (node.type === "ArrayPattern") return `[${node.elements.map(shown).join(", ")}]`;
  if (node.type === "ObjectPattern") return `{ ${node.properties.map(shownKey).join(", ")} }`;
  if (node.type !== "MemberExpression") return "…";
  const [owner, field] = [shown(node.object), shown(node.property)];
  return node.computed ? `${owner}[${field}]` : `${owner}.${field}`;
};
