/** What linking a file and placing its faults need to know of its syntax. */
import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { codeText } from "./code-text.js";
import type { Lines } from "./syntax-errors.js";

export interface Dependency extends Lines {
  readonly specifier: string;
  /** What is imported from it by name. */
  readonly names: readonly string[];
  /** Whether CommonJS code passes its exports on as its own. */
  readonly isPassedOn?: boolean;
}

export interface Loop {
  /** Its offset in the file, which no other loop there has. */
  readonly start: number;
  readonly line: number;
  /** The function that it is in, or the whole file. */
  readonly owner: Lines;
}

/** A place that takes a value apart, by a pattern, a spread or `of`. */
export interface Unpacking {
  readonly site: Lines;
  readonly statement: Lines;
  /** What is taken apart, in words. */
  readonly value: string;
  /** Whether it takes items, and not fields. */
  readonly isIteration: boolean;
}

export interface Outline {
  readonly dependencies: readonly Dependency[];
  /** The names that CommonJS code gives its exports. */
  readonly exported: readonly string[];
  readonly functions: readonly Lines[];
  readonly loops: readonly Loop[];
  readonly unpackings: readonly Unpacking[];
  /** Each assignment to a name that the file declares as a constant or imports. */
  readonly constantWrites: readonly (Lines & { readonly name: string })[];
  /** The `throw` statements whose value may be no Error, and so have no stack. */
  readonly bareThrows: readonly (Lines & { readonly value: unknown })[];
  /** What is declared as `act`, or else exported by default. */
  readonly act?: Lines;
}

/** A node, and those around it from the outermost to its parent. */
export type NodeInTree = readonly [node: AnyNode, around: readonly AnyNode[]];

/** Every node of a tree, each after the nodes inside it. */
export const nodesOf = (tree: Program): NodeInTree[] => {
  const nodes: NodeInTree[] = [];
  fullAncestor(tree, (node, _, ancestors) => nodes.push([node, ancestors.slice(0, -1)]));
  return nodes;
};

export const isLoop = ({ type }: Node): boolean => /^(For\w*|\w*While)Statement$/.test(type);
export const isStatement = ({ type }: Node): boolean => /(Statement|Declaration)$/.test(type);
export const isFunction = (node: AnyNode): node is Extract<AnyNode, FunctionNode> =>
  /Function/.test(node.type);

export const linesOf = ({ loc }: Node): Lines => ({
  line: loc?.start.line ?? 1,
  lastLine: loc?.end.line ?? 1,
});

/** `a`, `"a"` and `a.b.c` as text. */
const nameOf = (node: AnyNode | null | undefined): string => {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "Literal") return String(node.value);
  const isFixed =
    node?.type === "MemberExpression" && node.computed === (node.property.type === "Literal");
  return isFixed ? `${nameOf(node.object)}.${nameOf(node.property)}` : "";
};

const isExports = (node: AnyNode): boolean => /^(module\.)?exports$/.test(nameOf(node));

const exportedBy = (node: AnyNode): string[] => {
  const keysOf = (object: AnyNode): string[] =>
    object.type === "ObjectExpression"
      ? object.properties.flatMap((each) => (each.type === "Property" ? [nameOf(each.key)] : []))
      : [];
  if (node.type === "AssignmentExpression")
    return isExports(node.left)
      ? keysOf(node.right)
      : (/^(?:module\.)?exports\.([^.]+)$/.exec(nameOf(node.left))?.slice(1) ?? []);
  if (node.type !== "CallExpression" || node.arguments.length < 2) return [];
  const [target, second] = node.arguments;
  if (!isExports(target)) return [];
  return nameOf(node.callee) === "Object.defineProperty" ? [nameOf(second)] : keysOf(second);
};

const passesOn = (node: AnyNode): boolean =>
  node.type === "AssignmentExpression"
    ? isExports(node.left)
    : node.type === "CallExpression" && node.arguments.some(isExports);

const dependencyOf = (node: AnyNode, around: readonly AnyNode[]): Dependency | undefined => {
  if (node.type === "CallExpression")
    return nameOf(node.callee) === "require" && node.arguments[0]?.type === "Literal"
      ? {
          ...linesOf(node),
          specifier: nameOf(node.arguments[0]),
          names: [],
          isPassedOn: around.some(passesOn),
        }
      : undefined;
  if (!("source" in node) || node.source?.type !== "Literal") return undefined;
  const names = ("specifiers" in node ? node.specifiers : []).map((each) => {
    if (each.type === "ImportSpecifier") return nameOf(each.imported);
    return each.type === "ExportSpecifier" ? nameOf(each.local) : "default";
  });
  return { ...linesOf(node), specifier: nameOf(node.source), names };
};

const declaresAct = (node: AnyNode): boolean => {
  if (node.type === "AssignmentExpression") return nameOf(node.left).endsWith(".act");
  if ("key" in node) return nameOf(node.key) === "act" && !("shorthand" in node && node.shorthand);
  return "id" in node && nameOf(node.id) === "act";
};

const unpackedBy = (node: AnyNode): AnyNode | undefined => {
  if (node.type === "ForOfStatement") return node.right;
  const isDelegation = node.type === "YieldExpression" && node.delegate;
  return isDelegation || /^(Object|Array)Pattern$|^Spread/.test(node.type) ? node : undefined;
};

/** A parameter's or an inner pattern's value has no name, so the pattern stands for it. */
const valueAt = (site: AnyNode, parent?: AnyNode): string => {
  if ("argument" in site) return codeText(site.argument ?? null);
  if (!site.type.endsWith("Pattern")) return codeText(site);
  if (parent?.type === "VariableDeclarator" && parent.init) return codeText(parent.init);
  return parent?.type === "AssignmentExpression"
    ? codeText(parent.right)
    : `the value for ${codeText(site)}`;
};

const isConstant = (parent: AnyNode): boolean =>
  parent.type === "ImportDeclaration" || ("kind" in parent && parent.kind === "const");

/** The name that a node declares as a constant. */
const constantIn = (node: AnyNode, around: readonly AnyNode[]): string | false => {
  const holder = around.findLast((each) => isStatement(each) || isFunction(each));
  const isBinding = node.type === "Identifier" || "local" in node;
  return (
    isBinding &&
    holder !== undefined &&
    isConstant(holder) &&
    nameOf("local" in node ? node.local : node)
  );
};

const assignedBy = (node: AnyNode): string => {
  if (node.type === "UpdateExpression") return nameOf(node.argument);
  return node.type === "AssignmentExpression" ? nameOf(node.left) : "";
};

const isNewError = (node: AnyNode): boolean =>
  node.type === "NewExpression" && nameOf(node.callee).endsWith("Error");

export const outlineOf = (tree: Program): Outline => {
  const nodes = nodesOf(tree);
  const found = <A>(
    pick: (node: AnyNode, around: readonly AnyNode[]) => A | false | undefined,
  ): A[] => nodes.flatMap(([node, around]) => pick(node, around) || []);
  const actsBy = (isAct: (node: AnyNode) => boolean): Lines[] =>
    found((node) => isAct(node) && linesOf(node));
  const acts = actsBy(declaresAct);
  const constants = new Set(found(constantIn));
  return {
    dependencies: found(dependencyOf),
    exported: nodes.flatMap(([node]) => exportedBy(node)),
    functions: found((node) => isFunction(node) && linesOf(node)),
    loops: found(
      (node, around) =>
        isLoop(node) && {
          start: node.start,
          line: linesOf(node).line,
          owner: around.some(isFunction)
            ? linesOf(around.findLast(isFunction) ?? tree)
            : { ...linesOf(tree), line: 1 },
        },
    ),
    unpackings: found((node, around) => {
      const site = unpackedBy(node);
      const holder = [...around, node].findLast(
        (each) => isStatement(each) || each.type === "MethodDefinition",
      );
      return (
        site && {
          site: linesOf(site),
          statement: linesOf(holder ?? node),
          value: valueAt(site, around.at(-1)),
          isIteration: site.type !== "ObjectPattern" && around.at(-1)?.type !== "ObjectExpression",
        }
      );
    }),
    constantWrites: found(
      (node) => constants.has(assignedBy(node)) && { ...linesOf(node), name: assignedBy(node) },
    ),
    bareThrows: found(
      (node) =>
        node.type === "ThrowStatement" &&
        !isNewError(node.argument) && {
          ...linesOf(node),
          value: node.argument.type === "Literal" ? node.argument.value : undefined,
        },
    ),
    act:
      acts.length > 0
        ? spanOf(acts)
        : actsBy(({ type }) => type === "ExportDefaultDeclaration").at(0),
  };
};

/** The least range that holds all of these. */
export const spanOf = (ranges: readonly Lines[]): Lines =>
  ranges.reduce((all, { line, lastLine }) => ({
    line: Math.min(all.line, line),
    lastLine: Math.max(all.lastLine, lastLine),
  }));
