/** Puts the view into the DOM, and turns what happens there back into messages. */
import { attributesModule, classModule, init, propsModule, styleModule } from "snabbdom";
import type { Module, VNode } from "snabbdom";
import type { Msg } from "../../model/workbench/messages.js";
import type { Emitters } from "../../view/h.js";
import type { View } from "../../view/workbench/nodes.js";
import { isPressed } from "./inputs.js";

/** A release that is made while another mouse button is down comes as a move. */
const nameOf = (event: Event): string =>
  event instanceof PointerEvent &&
  event.type === "pointermove" &&
  event.button === 0 &&
  !isPressed(event)
    ? "pointerup"
    : event.type;

/** Listens for the events that a node's `emit` names. The node's latest handler gets them. */
const emitModule = (dispatch: (msg: Msg) => void): Module => {
  const latest = new WeakMap<EventTarget, Emitters<Msg>>();
  const listener = (event: Event): void => {
    const element = event.currentTarget;
    const emitter = element && latest.get(element)?.[nameOf(event)];
    if (!emitter || !(element instanceof Element)) return;
    if (event.type === "submit") event.preventDefault();
    // A button that is held must hear its release, wherever the finger has slid to.
    if (event instanceof PointerEvent && event.type === "pointerdown")
      element.setPointerCapture(event.pointerId);
    const value = "value" in element ? String(element.value) : "";
    dispatch(emitter({ value, checked: "checked" in element && element.checked === true }));
  };
  const listen = (old: VNode, { elm, data }: VNode): void => {
    if (elm === undefined || (data?.emit ?? old.data?.emit) === undefined) return;
    latest.set(elm, data?.emit ?? {});
    for (const name in data?.emit)
      if (!old.data?.emit?.[name]) elm.addEventListener(name, listener);
    if (data?.emit?.pointerup) elm.addEventListener("pointermove", listener);
  };
  return { create: listen, update: listen };
};

/** A user who is typing keeps the focus. */
const canTakeFocusFrom = (focus: Element | null): boolean =>
  focus === null || !focus.matches("input, select, textarea, [contenteditable]");

/** Opens a new dialog, starts a new animation, or gives a new card the focus. */
const activate = (element: Node | undefined): void => {
  if (element instanceof HTMLDialogElement) element.showModal();
  else if (element instanceof SVGAnimationElement) {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.beginElement();
  } else if (element instanceof HTMLElement && canTakeFocusFrom(document.activeElement))
    element.querySelector("button")?.focus({ preventScroll: true });
};

const activationModule = (): Module => {
  const created: VNode[] = [];
  return {
    // A patch that threw has left its nodes here.
    pre: () => void created.splice(0),
    create: (_, node) => {
      const attrs = node.data?.attrs;
      if (node.sel === "dialog" || attrs?.begin === "indefinite" || attrs?.["data-takes-focus"])
        created.push(node);
    },
    // Closing a dialog before it goes hands the focus back to whatever opened it.
    destroy: ({ elm }) => (elm instanceof HTMLDialogElement ? elm.close() : undefined),
    post: () => created.splice(0).forEach(({ elm }) => activate(elm)),
  };
};

/** A control that is removed or disabled leaves the focus with its panel, and not at the page's top. */
const focusKeeper = (): Module => {
  let panel: HTMLElement | null | undefined;
  return {
    pre: () => (panel = document.activeElement?.closest(".panel")),
    post: () => {
      if (document.activeElement?.matches("body, :disabled")) panel?.focus({ preventScroll: true });
    },
  };
};

type ModuleMaker = (dispatch: (msg: Msg) => void) => Module;

/** Gives a function that shows each view in turn, inside `parent`. One more module can join later. */
export const renderer = (
  parent: Element,
  dispatch: (msg: Msg) => void,
): ((view: View, late?: ModuleMaker) => void) => {
  const modules = [
    attributesModule,
    classModule,
    propsModule,
    styleModule,
    emitModule(dispatch),
    activationModule(),
    focusKeeper(),
  ];
  const early = init(modules);
  let whole: typeof early | undefined;
  let shown: VNode | Element = parent.appendChild(document.createElement("div"));
  return (view, late) => {
    if (late) whole ??= init([...modules, late(dispatch)]);
    shown = (whole ?? early)(shown, view);
  };
};
