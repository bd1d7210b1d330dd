/**
 * QuickJS notes its position only at calls and a few other operations, so by itself it blames
 * whichever of those came last. These marks tell it more. They change no line and no meaning.
 */
import type { AnyNode } from "acorn";
import { isLoop, isStatement, nodesOf } from "./outline.js";
import type { Parsed } from "./parse.js";

/** The global that holds, for each running loop, its place in the order that loops were entered. */
export const LOOPS = "__tickfoldLoops";

/** A statement that compiles to nothing but its position. */
const POSITION = "0;";

export const loopKey = (fileNumber: number, start: number): string => `f${fileNumber}_${start}`;

const holdsList = ({ type }: AnyNode): boolean =>
  /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(type);

const isBodyOf = (parent: AnyNode, node: AnyNode): boolean =>
  parent.type === "IfStatement" || (isLoop(parent) && "body" in parent && parent.body === node);

const unlabelled = (node: AnyNode): AnyNode =>
  node.type === "LabeledStatement" ? unlabelled(node.body) : node;

export const markedCode = ({ code, tree }: Parsed, fileNumber: number): string => {
  const [before, after] = [new Map<number, string>(), new Map<number, string>()];
  // Inner statements come first, so an outer one's marks go around theirs.
  for (const [node, around] of nodesOf(tree)) {
    const parent = around.at(-1);
    if (parent === undefined || !isStatement(node) || node.type === "BlockStatement") continue;
    if ("directive" in node || !(holdsList(parent) || isBodyOf(parent, node))) continue;
    const loop = unlabelled(node);
    const slot = `${LOOPS}.${loopKey(fileNumber, loop.start)}`;
    let [opening, closing] = isLoop(loop)
      ? [`${slot}=++${LOOPS}.entered;`, `;${slot}=0;`]
      : [POSITION, ""];
    if (!holdsList(parent)) [opening, closing] = [`{${opening}`, `${closing}}`];
    before.set(node.start, opening + (before.get(node.start) ?? ""));
    after.set(node.end, (after.get(node.end) ?? "") + closing);
  }
  const offsets = [...new Set([0, ...before.keys(), ...after.keys()])].sort((a, b) => a - b);
  return offsets
    .map(
      (at, index) =>
        (after.get(at) ?? "") + (before.get(at) ?? "") + code.slice(at, offsets[index + 1]),
    )
    .join("");
};
