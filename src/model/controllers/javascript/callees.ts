/**
 * Which call found no function. QuickJS gives the position of the last name that it read before the
 * call, which in `f(g(x))` is that of `x` whichever call fails.
 */
import { parse, type AnyNode } from "acorn";
import type { Frame } from "./blame.js";
import { commonJsFunction, esModuleText, isEsModule, type Modules } from "./modules.js";
import { isFunction, linesOf, nodesOf, type NodeInTree } from "./outline.js";
import { codeText } from "./code-text.js";

export interface Callee {
  readonly name: string;
  readonly line: number;
}

/** QuickJS counts columns from 1, in bytes of UTF-8. On the first line it may be one short of a name. */
const offsetOf = (text: string, { line, column }: Frame): number => {
  const lines = text.split("\n", line);
  const bytes = new TextEncoder().encode(lines.pop()).subarray(0, column - 1);
  const at = [...lines, new TextDecoder().decode(bytes)].join("\n").length;
  return line === 1 && /^\W[\w$]/.test(text.slice(at, at + 2)) ? at + 1 : at;
};

const calleeOf = (node: AnyNode): AnyNode | undefined => {
  if (node.type === "TaggedTemplateExpression") return node.tag;
  return "callee" in node ? node.callee : undefined;
};

/** Where QuickJS is sure to note a position as it reads this node: at a name, or a method's. */
const notedAt = (node: AnyNode, parent?: AnyNode): number | undefined => {
  const callee = calleeOf(node);
  if (callee?.type === "MemberExpression" && !callee.computed) return callee.property.start;
  const isShorthand = parent?.type === "Property" && parent.shorthand;
  return node.type === "Identifier" && !isShorthand ? node.start : undefined;
};

/** The name that a node gives to a function or a class, unless it is a `let` or a `var`. */
const functionNamedBy = (node: AnyNode, parent?: AnyNode): AnyNode | null | undefined => {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id;
  const isConstant = parent?.type === "VariableDeclaration" && parent.kind === "const";
  return node.type === "VariableDeclarator" && isConstant && node.init && isFunction(node.init)
    ? node.id
    : undefined;
};

/** The names that a tree binds or assigns only once, and to a function. */
const functionsAmong = (nodes: readonly NodeInTree[]): string[] => {
  const ids = new Set(
    nodes.flatMap(([node, around]) => functionNamedBy(node, around.at(-1)) ?? []),
  );
  const isUse = (node: AnyNode, parent?: AnyNode): boolean =>
    ids.has(node) || (parent !== undefined && "callee" in parent);
  const doubtful = new Set(
    nodes.flatMap(([node, around]) =>
      node.type === "Identifier" && !isUse(node, around.at(-1)) ? [node.name] : [],
    ),
  );
  return [...ids].map(codeText).filter((name) => !doubtful.has(name));
};

/** The callees that may have failed at a frame's position, from the innermost out. */
export const calleesAt = (modules: Modules, frame: Frame): Callee[] => {
  const isModule = isEsModule(modules, frame.file);
  const text = isModule
    ? esModuleText(modules, frame.file, "marked")
    : commonJsFunction(modules, frame.file);
  const sourceType = isModule ? "module" : "script";
  const nodes = nodesOf(parse(text, { ecmaVersion: "latest", sourceType, locations: true }));

  const at = offsetOf(text, frame);
  const isAround = ({ start, end }: AnyNode): boolean => start <= at && at < end;
  const nextNoted = (among: typeof nodes): number =>
    among
      .map(([node, around]) => notedAt(node, around.at(-1)) ?? at)
      .reduce((first, noted) => (noted > at ? Math.min(first, noted) : first), Infinity);
  // After a function that is called where it is written, QuickJS still gives a position inside it.
  const nextAnywhere = nextNoted(nodes);
  const isStalePosition = (callee?: AnyNode): boolean =>
    callee !== undefined &&
    isFunction(callee) &&
    isAround(callee.body) &&
    callee.end <= nextAnywhere;
  if (nodes.some(([node]) => isStalePosition(calleeOf(node)))) return [];

  const [running] = nodes.find(([node]) => isFunction(node) && isAround(node.body)) ?? [];
  const own = nodes.filter(([, around]) => around.findLast(isFunction) === running);
  const next = nextNoted(own);
  const functions = functionsAmong(nodes);
  return own
    .flatMap(([node]) => (isAround(node) && node.end <= next ? (calleeOf(node) ?? []) : []))
    .filter((callee) => !isFunction(callee))
    .map((callee) => ({ name: codeText(callee), line: linesOf(callee).lastLine }))
    .filter(({ name }) => !functions.includes(name));
};
