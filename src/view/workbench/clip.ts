/** The part of the Share dialog that makes a GIF. */
import * as E from "fp-ts/lib/Either.js";
import { rounded } from "../../model/words.js";
import { clipLimit, stretchOf, type Clip } from "../../model/workbench/clip.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { tickRateOf } from "../../model/workbench/queries.js";
import { isEditing } from "../../model/workbench/run.js";
import { h, type Target } from "../h.js";
import { button, note, row, section } from "../widgets.js";
import { press } from "./controls.js";
import type { Content, View } from "./nodes.js";

const tickField = (clip: Clip, end: "from" | "to", label: string): View =>
  h("label.tick", {}, [
    label,
    h("input", {
      attrs: {
        name: end,
        inputmode: "numeric",
        autocomplete: "off",
        disabled: clip.progress !== null,
      },
      props: { value: clip[end] },
      emit: { input: ({ value }: Target): Msg => ({ type: "clipTyped", end, text: value }) },
    }),
  ]);

export const clipSection = (model: Model, clip: Clip): Content => {
  if (isEditing(model.run) || model.run.history.head.tick === 0) return null;
  const stretch = stretchOf(model, clip);
  const seconds = E.isRight(stretch) && (stretch.right.to - stretch.right.from) / tickRateOf(model);
  return section("A clip", [
    row([
      tickField(clip, "from", "From tick"),
      tickField(clip, "to", "to tick"),
      clip.progress === null
        ? button("Make a GIF", press("makeClip"), { disabled: seconds === false })
        : button("Cancel", press("cancelClip")),
    ]),
    h("div", { attrs: { role: "status" } }, [
      E.isLeft(stretch)
        ? h("p.error", {}, stretch.left.message)
        : note(`It lasts ${rounded(Number(seconds))} s. The limit is ${clipLimit(model)}.`),
    ]),
    clip.progress !== null &&
      h("progress", { attrs: { value: clip.progress, "aria-label": "Making the GIF" } }),
  ]);
};
