/** Makes one scene fit to lie over another, without knowing what either shows. */
import type { Box } from "../model/maths.js";
import { svg, type Attributes, type VNode } from "./h.js";

type Node = VNode<unknown>;

const OPACITY = 0.42;
/** A shape that covers more of the scene than this is background, and keeps only its outline. */
const MOST_COVER = 0.15;

const GROUPS = new Set(["g", "svg", "a"]);
const SHAPES = new Set(["rect", "circle", "ellipse", "polygon", "path", "image"]);
/** These draw nothing. They have a meaning only beside the shapes of their group. */
const isRider = ({ sel = "" }: Node): boolean => /^(animate|set$|title$|desc$)/.test(sel);

const attrsOf = (node: Node): Attributes => node.data?.attrs ?? {};
const childrenOf = (node: Node): Node[] =>
  node.children?.filter((child) => typeof child !== "string") ?? [];

/** Words in the place of other words could not be read, so a text is known by its place alone. */
const signatureOf = (node: Node, within: string): string => {
  const { x, y, transform } = attrsOf(node);
  if (node.sel === "text") return `${within}text ${x} ${y} ${transform}`;
  const inside = GROUPS.has(node.sel ?? "")
    ? []
    : childrenOf(node).map((child) => signatureOf(child, ""));
  return `${within}${node.sel}${JSON.stringify(attrsOf(node))}${inside.join("")}`;
};

const gatherSignatures = (node: Node, within: string, found: Set<string>): Set<string> => {
  const signature = signatureOf(node, within);
  if (!GROUPS.has(node.sel ?? "")) return found.add(signature);
  for (const child of childrenOf(node)) gatherSignatures(child, signature, found);
  return found;
};

const spanOf = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), -Infinity) -
  values.reduce((a, b) => Math.min(a, b), Infinity);

/** The area of the box round a shape, or NaN if its attributes do not tell. */
const areaOf = (node: Node): number => {
  const { width, height, r, rx = r, ry = r, points } = attrsOf(node);
  if (node.sel === "circle" || node.sel === "ellipse") return 4 * Number(rx) * Number(ry);
  if (node.sel !== "polygon") return Number(width) * Number(height);
  const numbers = String(points)
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const along = (axis: number): number => spanOf(numbers.filter((_, at) => at % 2 === axis));
  return along(0) * along(1);
};

/** A copy that sends no message and shares nothing with the DOM. */
const inert = (node: Node, attrs: Attributes, children = node.children): VNode<never> => ({
  ...svg(node.sel ?? "", attrs),
  sel: node.sel,
  data: node.data && {
    ns: node.data.ns,
    style: node.data.style,
    attrs: { ...attrs, "pointer-events": "none" },
  },
  text: node.text,
  key: node.key,
  children: children?.map((child) =>
    typeof child === "string" ? child : inert(child, attrsOf(child)),
  ),
});

const OUTLINE = { fill: "none", "stroke-width": 1.5, "vector-effect": "non-scaling-stroke" };

/**
 * What `scene` has and `under` has not, drawn faintly. So the floor and all else that the two share
 * is left out, and a background that differs is only an outline.
 */
export const faintlyOver = (under: Node, scene: Node, bounds: Box): VNode<never> => {
  const shared = gatherSignatures(under, "", new Set());
  let shapesSeen = 0;
  const prune = (node: Node, within: string): VNode<never>[] => {
    const [signature, attrs] = [signatureOf(node, within), attrsOf(node)];
    if (GROUPS.has(node.sel ?? "")) {
      const kept = childrenOf(node).flatMap((child) =>
        isRider(child) ? [] : prune(child, signature),
      );
      const motions = childrenOf(node)
        .filter(isRider)
        .map((child) => inert(child, attrsOf(child)));
      return kept.length === 0
        ? []
        : [{ ...inert(node, attrs, []), children: [...kept, ...motions] }];
    }
    const isShape = SHAPES.has(node.sel ?? "");
    const isFirstShape = isShape && shapesSeen++ === 0;
    if (shared.has(signature)) return [];
    const cover = isShape ? areaOf(node) / (bounds.width * bounds.height) : 0;
    // A first shape of unknown size is taken for the floor.
    const isBackground = Number.isNaN(cover) ? isFirstShape : cover > MOST_COVER;
    if (!isBackground || attrs.fill === "none") return [inert(node, attrs)];
    const stroke = attrs.stroke ?? attrs.fill ?? "currentColor";
    return node.sel === "image" ? [] : [inert(node, { ...attrs, ...OUTLINE, stroke })];
  };
  return svg("g", { opacity: OPACITY }, prune(scene, ""));
};
