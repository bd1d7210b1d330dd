import { grouped } from "../../model/words.js";
import { markAfter } from "../../model/workbench/marks.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { branchName, isEditing, type Run } from "../../model/workbench/run.js";
import { isMoving } from "../../model/workbench/pauses.js";
import { shownTick, SPEEDS } from "../../model/workbench/timeline.js";
import { h, svg, type Target } from "../h.js";
import type { View } from "./nodes.js";
import type { OnDemandViews } from "./on-demand.js";
import { button } from "../widgets.js";
import { icon, iconButton, press, select } from "./controls.js";

/** The track has this many places for a mark, however many events there are. */
const SLOTS = 250;

const markPath = (run: Run): string => {
  const length = Math.max(1, run.history.head.tick);
  let path = "";
  for (let tick = markAfter(run, -1); tick !== null;) {
    path += `M${((tick / length) * 100).toFixed(1)} 0v1`;
    const nextSlot = Math.floor((tick / length) * SLOTS) + 1;
    tick = markAfter(run, Math.max(tick, Math.ceil((nextSlot * length) / SLOTS) - 1));
  }
  return path;
};

const track = (model: Model, views: OnDemandViews | null): View => {
  const [tick, last] = [shownTick(model.timeline), model.run.history.head.tick];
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
    views?.differenceMark(model) ?? null,
  ]);
};

const branchChooser = ({ run, branches }: Model): View => {
  const options = [run, ...branches]
    .sort((a, b) => a.id - b.id)
    .map((each) => [String(each.id), branchName(each)] as const);
  return select({ "aria-label": "Branch" }, options, String(run.id), (id) => ({
    type: "branch",
    id: Number(id),
  }));
};

export const timeline = (model: Model, views: OnDemandViews | null): View => {
  const { run } = model;
  const [tick, last] = [shownTick(model.timeline), run.history.head.tick];
  const isPlaying = isMoving(model);
  const speeds = SPEEDS.map((speed, index): readonly [string, string] => [
    String(index),
    speed === Infinity ? "Max" : `${speed}×`,
  ]);
  return h(
    "div.timeline",
    { attrs: { role: "group", "aria-label": "Timeline", inert: isEditing(model.run) } },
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
      track(model, views),
      h("span.clock", {}, `tick ${grouped(tick)} / ${grouped(last)}`),
      select({ "aria-label": "Speed" }, speeds, String(model.timeline.speed), (index) => ({
        type: "speed",
        index: Number(index),
      })),
      model.branches.length > 0 && branchChooser(model),
      views?.ghostChooser(model) ?? null,
    ],
  );
};
