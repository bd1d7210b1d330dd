/** A view's tree, typed by the messages that it can send. */
import type { VNode as UntypedNode, VNodeData } from "snabbdom";
import type { Intent } from "./intent.js";

/** What a view's handler learns of the element that fired. */
export interface Target {
  readonly value: string;
  readonly checked: boolean;
}

/**
 * A view holds no callbacks with effects. Under `emit` it maps an event's name to a pure function
 * that says which message the event means, and the page puts that message into its one stream.
 */
export type Emitters<Message> = Readonly<Record<string, (target: Target) => Message>>;

interface NodeData<Message> extends VNodeData {
  readonly emit?: Emitters<Message>;
}

/** A view that sends its simulation's own `ui` events gives a `VNode<Intent<Event>>`. */
export interface VNode<Message = Intent> extends UntypedNode {
  data: NodeData<Message> | undefined;
  children: (VNode<Message> | string)[] | undefined;
}
