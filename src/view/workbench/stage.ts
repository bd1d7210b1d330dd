/** The scene, and all that lies round and over it. */
import type { Gauge, ViewContext } from "../../model/presentation.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { controlsOf, goalOf } from "../../model/workbench/queries.js";
import { isEditing } from "../../model/workbench/run.js";
import { h, short, svg } from "../h.js";
import { embed, type Guard, type View } from "./nodes.js";
import { colour } from "../palette.js";
import { iconButton, keyCap } from "./controls.js";
import { card } from "./ending.js";
import type { OnDemandViews } from "./on-demand.js";
import { prompt } from "./prompt.js";
import { taskGauges } from "./task.js";

type Context = ViewContext<unknown, unknown>;

const gauge = ({ label, text, level, tone }: Gauge): View =>
  h("div.gauge", { key: label, class: { good: tone === "good", bad: tone === "bad" } }, [
    h("span", {}, label),
    level !== undefined &&
      h("span.bar", {}, [h("span", { style: { transform: `scaleX(${short(level)})` } })]),
    h("b", {}, text),
  ]);

const selectionRing = (
  { run, timeline: { cursor }, inspector: { selection } }: Model,
  scale: number,
): View | null => {
  const bodies = selection === null ? [] : run.simulation.inspection?.bodies(cursor.world);
  const body = bodies?.find(({ id }) => id === selection);
  return body === undefined
    ? null
    : svg("circle", {
        cx: short(body.x),
        cy: short(body.y),
        r: body.radius + 8 / scale,
        fill: "none",
        stroke: colour("blue"),
        "stroke-width": 2 / scale,
        "stroke-dasharray": 5 / scale,
        "pointer-events": "none",
      });
};

const scene = (model: Model, context: Context, views: OnDemandViews | null): View => {
  const { simulation } = model.run;
  const { visible, scale } = context.camera;
  const viewBox = `${visible.x} ${visible.y} ${visible.width} ${visible.height}`;
  const label = `The ${simulation.title} scene`;
  const own = simulation.view(model.timeline.cursor.world, context);
  return svg("svg", { viewBox, role: "img", "aria-label": label }, [
    svg("g", {}, [embed(own)], { key: simulation.id }),
    views?.ghostOver(model, own, context.camera) ?? null,
    svg("g", {}, views?.drawings(model, scale)),
    selectionRing(model, scale),
  ]);
};

/** Only an arrow means something on a screen, so any other lone key's button says what it does. */
const isPlain = (keys: readonly string[]): boolean =>
  keys.length === 1 && !keys[0].startsWith("Arrow");

/** The simulation's keys as buttons, for screens with no keyboard. */
const pad = (model: Model): View => {
  const key = (label: string, name: string, face: string): View => {
    const send = (down: boolean) => (): Msg => ({ type: "keyboard", key: name, down });
    const up = send(false);
    return h(
      "button",
      {
        attrs: { type: "button", tabindex: -1, "aria-label": `${label}: ${keyCap(name)}` },
        emit: { pointerdown: send(true), pointerup: up, pointercancel: up },
      },
      face,
    );
  };
  return h(
    "div.pad",
    {},
    controlsOf(model).map(({ label, keys }) =>
      h("div", { class: { plain: isPlain(keys) } }, [
        h(
          "div",
          {},
          keys.map((name) => key(label, name, isPlain(keys) ? label : keyCap(name))),
        ),
        !isPlain(keys) && h("span", {}, label),
      ]),
    ),
  );
};

/** A task's figures take the place of the simulation's own, which count for nothing in it. */
const gauges = (model: Model): View => {
  const { run, timeline } = model;
  const shown = taskGauges(model) ?? run.simulation.gauges?.(timeline.cursor.world);
  return h(
    "div.gauges",
    { class: { task: run.task !== null } },
    isEditing(run) ? [] : shown?.map(gauge),
  );
};

/** On a phone, Status is out of sight, so the goal is beside the scene. */
const goal = (model: Model): View => h("p.brief", {}, isEditing(model.run) ? "" : goalOf(model));

export const stage = (
  model: Model,
  context: () => Context,
  views: OnDemandViews | null,
  guard: Guard,
): View => {
  const { zoom } = model.camera.framing;
  return h("div.play", {}, [
    model.storage.diskProblem !== null &&
      h("p.problem.error", { key: "problem", attrs: { role: "alert" } }, model.storage.diskProblem),
    guard(() => goal(model)),
    h("div.dashboard", {}, [
      guard(() => gauges(model)),
      h("div.zoom", {}, [
        iconButton("zoomOut", { name: "Zoom out", disabled: zoom === 1 }),
        iconButton("zoomFit", { name: "Zoom to fit", disabled: zoom === 1 }),
        iconButton("zoomIn", { name: "Zoom in" }),
      ]),
    ]),
    h("div.frame", {}, [
      h("div.stage", { attrs: { tabindex: -1 }, class: { zoomed: zoom > 1 } }, [
        guard(() => scene(model, context(), views)),
      ]),
    ]),
    guard(() => card(model)),
    !isEditing(model.run) && pad(model),
    guard(() => prompt(model)),
  ]);
};
