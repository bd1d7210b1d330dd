// The package's main entry reads `window` as it loads, so the pure layers take `h` from its own file.
import { h as vnode } from "snabbdom/build/h.js";
import type { VNode, VNodeData } from "snabbdom";

export type { VNode };

/** What a view's handler learns of the element that fired. */
export interface Target {
  readonly value: string;
  readonly checked: boolean;
}

/**
 * A view holds no callbacks with effects. Under `emit` it maps an event's name to a pure function
 * that says which message the event means, and the page puts that message into its one stream.
 */
export type Emitters<Message = unknown> = Readonly<Record<string, (target: Target) => Message>>;

export type Child = VNode | string | null | false;
export type Attributes = Readonly<Record<string, string | number | boolean>>;

/** An HTML element. A child that is null or false is left out. */
export const h = (
  selector: string,
  data: VNodeData & { readonly emit?: Emitters } = {},
  children: readonly Child[] | string = [],
): VNode =>
  vnode(
    selector,
    data,
    typeof children === "string"
      ? children
      : children.filter((child) => child !== false && child !== null),
  );

const SVG = "http://www.w3.org/2000/svg";

/** An SVG element. It is built directly, since a scene has thousands a frame. */
export const svg = (
  tag: string,
  attrs: Attributes = {},
  children: readonly (VNode | null | false)[] | string = [],
  more: { readonly key?: string | number; readonly emit?: Emitters } = {},
): VNode => ({
  sel: tag,
  data: { ns: SVG, attrs, emit: more.emit },
  children: typeof children === "string" ? undefined : children.filter((child) => !!child),
  text: typeof children === "string" ? children : undefined,
  elm: undefined,
  key: more.key,
});

/** A coordinate for an attribute: a hundredth of a unit is finer than a pixel at any zoom. */
export const short = (value: number): number => Math.round(value * 100) / 100;

/** Points for a polygon or a polyline. */
export const pointList = (points: readonly { x: number; y: number }[]): string =>
  points.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
