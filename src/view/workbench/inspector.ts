import { ticksIn } from "../../model/message.js";
import { entriesBetween, START } from "../../model/recording/history.js";
import { itemAt } from "../../model/log.js";
import { namesOf } from "../../model/seats.js";
import { clipped, counted, grouped, rounded } from "../../model/words.js";
import type { Readings } from "../../model/workbench/inspector.js";
import type { Model } from "../../model/workbench/model.js";
import { entryInWords } from "../entry.js";
import { h, svg } from "../h.js";
import type { Content, View } from "./nodes.js";
import { colour } from "../palette.js";
import { button, note, section } from "../widgets.js";
import { select } from "./controls.js";
import { tree } from "./tree.js";

const MOST_LISTED = 300;
const MOST_CAUSES = 12;
const LOGGED_INPUTS = 25;

const sparkline = (name: string, samples: readonly Readings[]): View => {
  const values = samples.map((sample) => sample[name]).filter((value) => typeof value === "number");
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (value: number): number =>
    high === low ? 12 : 22 - (20 * (value - low)) / (high - low);
  const label = `${name} over ${counted(values.length, "tick")}: from ${rounded(low)} to ${rounded(high)}`;
  const viewBox = `0 0 ${Math.max(1, values.length - 1)} 24`;
  return svg("svg", { viewBox, preserveAspectRatio: "none", role: "img", "aria-label": label }, [
    svg("title", {}, label),
    svg("polyline", {
      points: values.map((value, index) => `${index},${height(value).toFixed(1)}`).join(" "),
      fill: "none",
      stroke: colour("blue"),
      "stroke-width": 1.5,
      "vector-effect": "non-scaling-stroke",
    }),
  ]);
};

const readingRows = (samples: readonly Readings[]): View =>
  h(
    "ul.readings",
    {},
    Object.entries(samples.at(-1) ?? {}).map(([name, value]) =>
      h("li", { key: name }, [
        h("span", {}, name),
        h("b", {}, typeof value === "number" ? rounded(value) : value),
        typeof value === "number" && sparkline(name, samples),
      ]),
    ),
  );

const selectedBody = ({
  run,
  timeline: { cursor },
  inspector: { selection, plot },
}: Model): Content => {
  const { inspection } = run.simulation;
  if (inspection === undefined) return null;
  const options = inspection
    .bodies(cursor.world)
    .filter(({ id }, index) => index < MOST_LISTED || id === selection)
    .map(({ id, name }) => [String(id), name] as const);
  const causes = selection === null ? [] : (inspection.causes?.(cursor.world, selection) ?? []);
  const names = namesOf(run.header.controllers);
  const behaviour =
    selection === null ? [] : (inspection.behaviour?.(cursor.world, selection, names) ?? []);
  const more =
    causes.length > MOST_CAUSES ? [`and ${grouped(causes.length - MOST_CAUSES)} more`] : [];
  return section("Body", [
    select({ "aria-label": "Body" }, [["", "None"], ...options], `${selection ?? ""}`, (id) => ({
      type: "select",
      id: id === "" ? null : Number(id),
    })),
    plot === null
      ? note("Click a body in the scene to see its readings.")
      : readingRows(plot.samples),
    behaviour.length > 0 && h("p.behaviour", {}, behaviour.join(" ")),
    plot !== null &&
      h(
        "ul.causes",
        {},
        [...causes.slice(0, MOST_CAUSES), ...more].map((cause) => h("li", {}, cause)),
      ),
  ]);
};

/** The latest messages up to the cursor, newest first, with each run of ticks folded into a line. */
const messageLog = ({ run: { history }, timeline: { cursor } }: Model): View => {
  const inputs = cursor.inputs - LOGGED_INPUTS;
  const from = inputs <= 0 ? START : { inputs, tick: itemAt(history.inputs, inputs)?.tick ?? 0 };
  let { tick } = from;
  const lines = entriesBetween(history, from, cursor).map((entry) => {
    const jump = button(grouped(tick), { type: "seek", tick }, { name: `Go to tick ${tick}` });
    tick += ticksIn(entry);
    return h("li", { class: { ticks: entry.type === "tick" } }, [
      jump,
      clipped(entryInWords(entry), 120),
    ]);
  });
  return lines.length === 0 ? note("None yet.") : h("ol.log", {}, lines.reverse());
};

export const inspector = (model: Model): readonly Content[] => {
  const { cursor } = model.timeline;
  const { past, unfolded } = model.inspector;
  const before = past?.samples.at(-2) ?? cursor.world;
  return [
    selectedBody(model),
    section("World", [tree(cursor.world, before, "world", unfolded)]),
    section("Messages", [messageLog(model)]),
  ];
};
