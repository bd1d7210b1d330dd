/** Code, short enough to name in a message. */
import type { AnyNode } from "acorn";

const keyText = (part: AnyNode): string => codeText(part.type === "Property" ? part.key : part);

/** Names, fields and patterns are as written. Arguments and all else become "…". */
export const codeText = (node: AnyNode | null): string => {
  if (node === null) return "";
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type === "ThisExpression") return "this";
  if (node.type === "Super") return "super";
  if (node.type === "Literal") return String(node.raw);
  if (node.type === "ChainExpression") return codeText(node.expression);
  if (node.type === "CallExpression") return `${codeText(node.callee)}(…)`;
  if (node.type === "ArrayPattern") return `[${node.elements.map(codeText).join(", ")}]`;
  if (node.type === "ObjectPattern") return `{ ${node.properties.map(keyText).join(", ")} }`;
  if (node.type !== "MemberExpression") return "…";
  const [owner, field] = [codeText(node.object), codeText(node.property)];
  return node.computed ? `${owner}[${field}]` : `${owner}.${field}`;
};
