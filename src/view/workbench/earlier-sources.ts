/** The Code panel's list of the sources that Starter and Open have replaced. */
import { counted } from "../../model/words.js";
import { sourceKey } from "../../model/workbench/panel-source.js";
import type { Model } from "../../model/workbench/model.js";
import {
  earlierVersions,
  fileNameKey,
  type EarlierVersion,
} from "../../model/workbench/sources.js";
import { h } from "../h.js";
import { button } from "../widgets.js";
import { withDelete } from "./deleting.js";
import type { Content, View } from "./nodes.js";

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
    h("pre.output", { attrs: { tabindex: 0, role: "group", "aria-label": name } }, text),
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
  return (
    versions.length > 0 &&
    h("details.earlier", { key: "earlier" }, [
      h("summary", {}, counted(versions.length, "earlier version")),
      h(
        "ul",
        {},
        versions.map((version, place) => item(model, version, place)),
      ),
    ])
  );
};
