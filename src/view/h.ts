// The package's main entry reads `window` as it loads, so the pure layers take `h` from its own file.
import { h as vnode } from "snabbdom/build/h.js";
import type { VNode as UntypedNode, VNodeData } from "snabbdom";
import type { Intent } from "../model/intent.js";
import type { Emitters, Target, VNode } from "../model/node.js";

export type { Emitters, Target, VNode };

export type Child<Message = Intent> = VNode<Message> | string | null | false;
export type Attributes = Readonly<Record<string, string | number | boolean>>;

/** The messages that these children can send. */
export type MessageOf<Children> = Children extends VNode<infer Message> ? Message : never;

/** An HTML element. A child that is null or false is left out. */
export const h = <const Message = never, Children extends Child<unknown> = never>(
  selector: string,
  data: VNodeData & { readonly emit?: Emitters<Message> } = {},
  children: readonly Children[] | string = [],
): VNode<Message | MessageOf<Children>> => {
  const all: readonly Child<unknown>[] | string = children;
  return vnode(
    selector,
    data,
    typeof all === "string"
      ? all
      : all.filter((child) => child !== false && child !== null && child !== undefined),
  );
};

const SVG = "http://www.w3.org/2000/svg";

/** An SVG element. It is built directly, since a scene has thousands a frame. */
export const svg = <const Message = never, Children extends VNode<unknown> | null | false = never>(
  tag: string,
  attrs: Attributes = {},
  children: readonly Children[] | string = [],
  more: { readonly key?: string | number; readonly emit?: Emitters<Message> } = {},
): VNode<Message | MessageOf<Children>> => {
  const all: readonly (VNode<unknown> | null | false)[] | string = children;
  const node: UntypedNode = {
    sel: tag,
    data: { ns: SVG, attrs, emit: more.emit },
    children: typeof all === "string" ? undefined : all.filter((child) => !!child),
    text: typeof all === "string" ? all : undefined,
    elm: undefined,
    key: more.key,
  };
  return node;
};

const isSilent = (node: VNode<unknown>): node is VNode<never> =>
  node.data?.emit === undefined &&
  (node.children?.every((child) => typeof child === "string" || isSilent(child)) ?? true);

/** The same tree, with each message wrapped. The parts that send none are shared, not copied. */
export const mapMessages = <From, To>(
  node: VNode<From>,
  wrap: (message: From) => To,
): VNode<To> => {
  if (isSilent(node)) return node;
  const { emit, ...data } = node.data ?? {};
  const wrapped = Object.entries(emit ?? {}).map(
    ([name, emitter]) => [name, (target: Target) => wrap(emitter(target))] as const,
  );
  return {
    ...node,
    data: node.data && { ...data, emit: emit && Object.fromEntries(wrapped) },
    children: node.children?.map((child) =>
      typeof child === "string" ? child : mapMessages(child, wrap),
    ),
  };
};

/** A coordinate for an attribute: a hundredth of a unit is finer than a pixel at any zoom. */
export const short = (value: number): number => Math.round(value * 100) / 100;

/** Points for a polygon or a polyline. */
export const pointList = (points: readonly { x: number; y: number }[]): string =>
  points.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
