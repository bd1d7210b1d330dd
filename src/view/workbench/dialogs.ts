import { totalTicks } from "../../model/recording/parse.js";
import { counted } from "../../model/words.js";
import type { Clip } from "../../model/workbench/clip.js";
import type { LinkOffer, Loading } from "../../model/workbench/dialog.js";
import type { Export, PlayButton } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { goalOf } from "../../model/workbench/queries.js";
import { hasOtherRules } from "../../model/workbench/run.js";
import { SHORTCUTS } from "../../model/workbench/shortcuts.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";
import { clipSection } from "./clip.js";
import { keyList, press } from "./controls.js";
import { ladderDialog } from "./ladder.js";
import { modal } from "./modal.js";

const SHORTCUT_HELP: readonly (readonly [label: string, ...PlayButton[]])[] = [
  ["Pause or play", "pause"],
  ["Step back, forward", "back", "step"],
  ["Previous, next event", "previousMark", "nextMark"],
  ["First, last tick", "toStart", "toEnd"],
  ["Slower, faster", "slower", "faster"],
  ["Take over from here", "takeOver"],
  ["Zoom in, out, to fit", "zoomIn", "zoomOut", "zoomFit"],
  ["End the run", "quit"],
  ["This help", "help"],
];

const keyFor = (name: PlayButton): string | [] =>
  [...SHORTCUTS].find(([, each]) => each === name)?.[0] ?? [];

const help = (model: Model, { simulation } = model.run): View =>
  modal("How to play", [
    h("p", {}, goalOf(model)),
    simulation.controls.length > 0 && section(simulation.title, [keyList(simulation.controls)]),
    section("Everywhere", [
      keyList([
        ...SHORTCUT_HELP.map(([label, ...buttons]) => ({ label, keys: buttons.flatMap(keyFor) })),
        { label: "With the arrows, pan", keys: ["Shift"] },
      ]),
    ]),
    note(
      "Drag the timeline to go back, then take over to play on from there. Scroll or pinch to " +
        "zoom. Drop a recording or a scenario on the page to open it.",
    ),
  ]);

const share = (model: Model, link: string | null, clip: Clip): View => {
  const file = (label: string, what: Export, primary = false): View =>
    button(label, { type: "export", what }, { primary });
  const byLink: readonly Content[] =
    link === null
      ? [h("p", {}, "This run is too long for a link. Send its recording instead.")]
      : [
          h("div.link", {}, [
            h("input", { attrs: { readonly: true, "aria-label": "Link" }, props: { value: link } }),
            button("Copy link", press("copyLink"), { primary: true }),
          ]),
          note(
            /^https?:\/\/(127\.0\.0\.1|localhost)[:/]/.test(link)
              ? "This page is served from your own computer, so the link opens only where tickfold play is running. To show a friend, send the recording or a GIF."
              : "Whoever opens it can watch this run, or race it on the same map. It holds no code.",
          ),
        ];
  return modal("Share this run", [
    ...byLink,
    h("p.note", { attrs: { role: "status" } }, model.notice?.text ?? ""),
    !hasOtherRules(model.run) &&
      section("Files", [
        row([
          file("Recording", "recording", link === null),
          file("Recording, gzipped", "gzip"),
          file("Scenario", "scenario"),
        ]),
      ]),
    section("This frame", [
      row([
        button("SVG", { type: "picture", format: "svg" }),
        button("PNG", { type: "picture", format: "png" }),
      ]),
    ]),
    clipSection(model, clip),
  ]);
};

const offer = ({ link, simulation }: LinkOffer): View => {
  const ticks = totalTicks(link.messages);
  return modal("Someone shared a run", [
    h("p", {}, `${simulation.title}, seed ${link.seed}, ${counted(ticks, "tick")}.`),
    row([
      button("Watch the run", press("watchLink"), { primary: ticks > 0 }),
      button("Try the same map", press("tryLink"), { primary: ticks === 0 }),
    ]),
  ]);
};

const progress = ({ run, reached }: Loading): View =>
  modal("Recomputing the run", [
    h("progress", {
      attrs: { max: run.history.head.tick, value: reached.tick, "aria-label": "Ticks" },
    }),
  ]);

export const dialog = (model: Model): View | null => {
  switch (model.dialog?.type) {
    case "help":
      return help(model);
    case "challenges":
      return ladderDialog(model);
    case "share":
      return share(model, model.dialog.link, model.dialog.clip);
    case "link":
      return offer(model.dialog);
    case "loading":
      return progress(model.dialog);
    case undefined:
      return null;
  }
};
