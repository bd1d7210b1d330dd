/** Whether a module depends on more than its sources, which are all that its hash covers. */
import { parse, type AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { CompiledModule } from "../../model/modules/source.js";
import { urlInPackage } from "../cli/package-paths.js";

/** Node's modules that only compute. Any other can reach files, programs or the network. */
const ONLY_COMPUTES =
  /^(assert|buffer|crypto|events|path|querystring|stream|string_decoder|url|util|zlib)(\/|$)/;

/** The compiler bundles the user's own files, so each import that it left is of something else. */
const importInWords = (specifier: AnyNode | undefined): string | undefined => {
  if (specifier?.type !== "Literal") return "imports by a computed name";
  const name = String(specifier.value).replace(/^node:/, "");
  if (name.startsWith(urlInPackage("dist/").href) || ONLY_COMPUTES.test(name)) return undefined;
  if (/^fs(\/|$)/.test(name)) return "reads files itself";
  return /^\w+(\/\w+)?$/.test(name) ? `imports node:${name}` : "imports an installed package";
};

const nameOf = (node: AnyNode): string => (node.type === "Identifier" ? node.name : "");

/** The global that a node reads. Where one is read, the compiler renames all variables of its name. */
const globalAt = (node: AnyNode, variables: ReadonlySet<string>): string => {
  if (node.type === "MemberExpression")
    return /^global(This)?$/.test(nameOf(node.object)) ? nameOf(node.property) : "";
  return variables.has(nameOf(node)) ? "" : nameOf(node);
};

const outsideInputAt = (node: AnyNode, variables: ReadonlySet<string>): string | undefined => {
  if ("source" in node && node.source) return importInWords(node.source);
  // The compiler gives `require` this name.
  if (node.type === "CallExpression" && nameOf(node.callee) === "__require")
    return importInWords(node.arguments.at(0));
  const name = globalAt(node, variables);
  return name === "process" || name === "fetch" ? `uses ${name}` : undefined;
};

/** The first such dependency in words that follow the module's name, as in "reads files itself". */
export const outsideInputOf = ({ code }: CompiledModule): string | undefined => {
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  // The first statement is the compiler's banner, which defines `require`.
  const [, ...statements] = tree.body;
  const [nodes, variables]: [AnyNode[], Set<string>] = [[], new Set()];
  for (const statement of statements)
    full(statement, (node, _, kind) =>
      kind === "VariablePattern" ? variables.add(nameOf(node)) : nodes.push(node),
    );
  return nodes.map((node) => outsideInputAt(node, variables)).find(Boolean);
};
