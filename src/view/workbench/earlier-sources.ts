/** The Code panel's lists of the sources that Starter and Open have replaced, and of those written elsewhere. */
import { counted } from "../../model/words.js";
import { originOf, otherSources } from "../../model/workbench/other-sources.js";
import { sourceKey } from "../../model/workbench/panel-source.js";
import type { Model } from "../../model/workbench/model.js";
import {
  earlierVersions,
  fileNameKey,
  type EarlierVersion,
} from "../../model/workbench/sources.js";
import { h } from "../h.js";
import { button, row } from "../widgets.js";
import { withDelete } from "./deleting.js";
import type { Content, View } from "./nodes.js";

const preview = (text: string, name: string): View =>
  h("pre.output", { attrs: { tabindex: 0, role: "group", "aria-label": name } }, text);

/** A list that stays shut until it is wanted, and is not there while it is empty. */
const drawer = (key: string, summary: string, items: readonly View[]): Content =>
  items.length > 0 &&
  h("details.earlier", { key }, [h("summary", {}, summary), h("ul", {}, items)]);

const item = (model: Model, { key }: EarlierVersion, place: number): View => {
  const { [key]: text, [fileNameKey(key)]: fileName } = model.code.sources;
  const name = `earlier version ${place + 1}`;
  const length = counted(text.trimEnd().split("\n").length, "line");
  const bringBack = button(
    "Bring back",
    { type: "earlierSource", action: "bringBack", key },
    { name: `Bring back ${name}`, hint: "What is in the editor now is kept." },
  );
  return h("li", { key }, [
    h("b", {}, fileName ? `${fileName}, ${length}` : length),
    preview(text, name),
    withDelete(model, [bringBack], {
      key,
      name,
      question: "Delete this version for good?",
      onDelete: { type: "earlierSource", action: "delete", key },
    }),
  ]);
};

export const earlierSources = (model: Model): Content => {
  const { code, run } = model;
  const versions = earlierVersions(code.sources, sourceKey(code, run.simulation));
  const items = versions.map((version, place) => item(model, version, place));
  return drawer("earlier", counted(items.length, "earlier version"), items);
};

export const sourcesFromElsewhere = (model: Model): Content => {
  const items = otherSources(model).map((key) => {
    const name = originOf(key);
    const copy = button(
      "Use a copy",
      { type: "earlierSource", action: "copy", key },
      { name: `Use a copy of ${name}`, hint: "What is in the editor now is kept." },
    );
    return h("li", { key }, [
      h("b", {}, name),
      preview(model.code.sources[key], name),
      row([copy]),
    ]);
  });
  return drawer(
    "elsewhere",
    `${counted(items.length, "program")} from your other assignments`,
    items,
  );
};
