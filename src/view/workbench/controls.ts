/** Small parts that several of the workbench's views share. */
import type { Control } from "../../model/presentation.js";
import type { Button, Msg } from "../../model/workbench/messages.js";
import { h, svg, type Target } from "../h.js";
import type { View } from "./nodes.js";
import { button, type ButtonOptions } from "../widgets.js";

export const press = (name: Button): Msg => ({ type: "press", button: name });

const ICONS = {
  restart: "M5 10a7.5 7.5 0 1 1 .6 6M4 4.5V10h5.5",
  previousMark: "M12 7l-5 5 5 5M18 7l-5 5 5 5",
  back: "M16 7l-6 5 6 5zM7 7v10",
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  step: "M8 7l6 5-6 5zM17 7v10",
  nextMark: "M6 7l5 5-5 5M12 7l5 5-5 5",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  zoomFit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  close: "M7 7l10 10M17 7L7 17",
};

export const iconOf = (path: string): View =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, [
    svg("path", { d: path }),
  ]);

export const icon = (name: keyof typeof ICONS): View => iconOf(ICONS[name]);

export const iconButton = (
  name: keyof typeof ICONS & Button,
  options: ButtonOptions & { readonly name: string },
): View => button([icon(name)], press(name), options);

export const closeButton = (name: Button): View =>
  h("span.close", {}, [button([icon("close")], press(name), { name: "Close" })]);

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  " ": "Space",
};

export const keyCap = (key: string): string =>
  KEY_CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key);

export const keyList = (controls: readonly Control[]): View =>
  h(
    "ul.keys",
    {},
    controls.map(({ label, keys }) =>
      h("li", {}, [
        h(
          "span",
          {},
          keys.map((key) => h("kbd", {}, keyCap(key))),
        ),
        label,
      ]),
    ),
  );

export const select = (
  attrs: Readonly<Record<string, string>>,
  options: readonly (readonly [value: string, label: string])[],
  current: string,
  toMessage: (value: string) => Msg,
): View =>
  h(
    "select",
    { attrs, emit: { change: ({ value }: Target) => toMessage(value) } },
    options.map(([value, label]) =>
      h("option", { key: value, attrs: { value }, props: { selected: value === current } }, label),
    ),
  );
