import { countWhile, itemAt } from "../../model/log.js";
import { grouped } from "../../model/words.js";
import type { Msg } from "../../model/workbench/messages.js";
import { SPEEDS, type Model } from "../../model/workbench/model.js";
import { needsOf, shownTick } from "../../model/workbench/queries.js";
import type { Run } from "../../model/workbench/run.js";
import { h, svg, type Target, type VNode } from "../h.js";
import { button } from "../widgets.js";
import { icon, iconButton, press, select } from "./controls.js";

/** The track has this many places for a mark, however many events there are. */
const SLOTS = 250;

const markPath = ({ marks, history }: Run): string => {
  const length = Math.max(1, history.head.tick);
  let path = "";
  for (let mark = itemAt(marks, 0); mark !== undefined;) {
    const slot = Math.floor((mark.tick / length) * SLOTS);
    path += `M${((mark.tick / length) * 100).toFixed(1)} 0v1`;
    mark = itemAt(
      marks,
      countWhile(marks, ({ tick }) => Math.floor((tick / length) * SLOTS) <= slot),
    );
  }
  return path;
};

const track = (model: Model): VNode => {
  const [tick, last] = [shownTick(model), model.run.history.head.tick];
  const seek = ({ value }: Target): Msg => ({ type: "seek", tick: Number(value) });
  return h("div.track", {}, [
    svg("svg", { viewBox: "0 0 100 1", preserveAspectRatio: "none", "aria-hidden": "true" }, [
      svg("path", { d: markPath(model.run), "vector-effect": "non-scaling-stroke" }),
    ]),
    h("input", {
      attrs: { type: "range", min: 0, max: last, "aria-label": "Tick", disabled: last === 0 },
      props: { value: String(tick) },
      emit: { input: seek },
    }),
  ]);
};

const branchChooser = ({ run, branches }: Model): VNode => {
  const option = ({ id, forkedAt, history }: Run): readonly [string, string] => [
    String(id),
    `${forkedAt === 0 ? "Original" : `Branch from ${grouped(forkedAt)}`} to ${grouped(history.head.tick)}`,
  ];
  const options = [run, ...branches].sort((a, b) => a.id - b.id).map(option);
  return select({ "aria-label": "Branch" }, options, String(run.id), (id) => ({
    type: "branch",
    id: Number(id),
  }));
};

export const timeline = (model: Model): VNode => {
  const { run, mode } = model;
  const [tick, last] = [shownTick(model), run.history.head.tick];
  const isPlaying = mode === "playing";
  const speeds = SPEEDS.map((speed, index): readonly [string, string] => [
    String(index),
    speed === Infinity ? "Max" : `${speed}×`,
  ]);
  return h(
    "div.timeline",
    { attrs: { role: "group", "aria-label": "Timeline", inert: needsOf(model).editing === true } },
    [
      h("div.transport", {}, [
        button([icon("restart"), h("span", {}, "Restart")], press("restart"), { name: "Restart" }),
        iconButton("previousMark", { name: "Previous event", hint: "Previous event ( [ )" }),
        iconButton("back", { name: "Step back", hint: "Step back ( , )" }),
        button(
          [icon(isPlaying ? "pause" : "play"), h("span.toggle", {}, isPlaying ? "Pause" : "Play")],
          press("pause"),
          { name: isPlaying ? "Pause" : "Play", hint: "Pause or play (P)" },
        ),
        iconButton("step", { name: "Step forward", hint: "Step forward ( . )" }),
        iconButton("nextMark", { name: "Next event", hint: "Next event ( ] )" }),
      ]),
      track(model),
      h("span.clock", {}, `tick ${grouped(tick)} / ${grouped(last)}`),
      select({ "aria-label": "Speed" }, speeds, String(model.speed), (index) => ({
        type: "speed",
        index: Number(index),
      })),
      model.branches.length > 0 && branchChooser(model),
    ],
  );
};
