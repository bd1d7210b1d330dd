/** The settings form, made from a simulation's table of fields. */
import * as E from "fp-ts/lib/Either.js";
import { rowsOf, type Field } from "../../model/fields.js";
import { Seed } from "../../model/random.js";
import { capitalised, counted } from "../../model/words.js";
import { shownScenario } from "../../model/workbench/drafts.js";
import { parseJson } from "../../model/json.js";
import { draftOf, valueOf } from "../../model/workbench/form-text.js";
import { SEED_FIELD } from "../../model/workbench/form.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { h, type Target } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";
import { press, select } from "./controls.js";

/** A list longer than this is better edited as a file. */
const MOST_TYPED = 300;

const control = (model: Model, name: string, { codec }: Field<unknown>, value: unknown): View => {
  const { drafts, errors } = model.form;
  const draft = (text: string): Msg => ({ type: "draft", field: name, text });
  if (!(name in drafts) && Array.isArray(value) && value.length > MOST_TYPED)
    return button(`Clear ${counted(value.length, "item")}`, draft(""));

  const text = drafts[name] ?? draftOf(codec, value);
  const attrs = {
    id: `field-${name}`,
    name,
    ...(name in errors ? { "aria-invalid": "true", "aria-describedby": `error-${name}` } : {}),
  };
  const typed = {
    props: { value: text },
    emit: { input: (target: Target) => draft(target.value) },
  };
  const { shape } = codec;
  switch (shape.kind) {
    case "boolean":
      return h("input", {
        attrs: { ...attrs, type: "checkbox" },
        props: { checked: text === "true" },
        emit: { change: ({ checked }) => draft(String(checked)) },
      });
    case "choice": {
      const options = shape.values.map((each) => [JSON.stringify(each), String(each)] as const);
      return select(attrs, options, text, draft);
    }
    case "number":
    case "integer":
    case "string":
      return h("input", { attrs: { ...attrs, type: "text", autocomplete: "off" }, ...typed });
    default:
      return h("textarea", { attrs: { ...attrs, rows: 3, spellcheck: "false" }, ...typed });
  }
};

const fileButtons = (
  model: Model,
  name: string,
  definition: Field<unknown>,
  value: unknown,
): View => {
  const usual = draftOf(definition.codec, definition.default);
  const disabled = (model.form.drafts[name] ?? draftOf(definition.codec, value)) === usual;
  return row([
    button("Open a file…", press("open")),
    button("Use the default", { type: "draft", field: name, text: usual }, { disabled }),
  ]);
};

/** The model knows only that a text is not JSON. The panel can afford to find where. */
const errorAt = (
  { drafts, errors }: Model["form"],
  name: string,
  definition: Field<unknown>,
): string | undefined => {
  const read = name in errors && name in drafts && valueOf(definition, drafts[name], parseJson);
  return read && E.isLeft(read) ? read.left.message : errors[name];
};

const field = (model: Model, name: string, definition: Field<unknown>, value: unknown): View => {
  const { label, unit, help, file } = definition;
  const error = errorAt(model.form, name, definition);
  return h("div.field", { key: name }, [
    h("label", { attrs: { for: `field-${name}` } }, [label, !!unit && h("small", {}, ` ${unit}`)]),
    control(model, name, definition, value),
    error !== undefined && h("p.error", { attrs: { id: `error-${name}` } }, capitalised(error)),
    help !== undefined && note(help),
    file !== undefined && fileButtons(model, name, definition, value),
  ]);
};

export const settings = (model: Model): readonly Content[] => {
  const { simulation, header } = model.run;
  const scenario = shownScenario(model.run);
  const isGiven = (name: string): boolean =>
    (model.form.drafts[name]?.trim() ?? scenario[name] ?? "") !== "";
  const rows = Object.entries(rowsOf(simulation.fields)).filter(
    ([, { unless }]) => unless === undefined || !isGiven(unless),
  );
  const groupOf = ({ group }: Field<unknown>): string => group ?? "Scenario";
  const groups = [...new Set(rows.map(([, definition]) => groupOf(definition)))];
  const [[place, error] = []] = Object.entries(model.form.errors);
  const label = rows.find(([name]) => name === place)?.[1].label ?? "Seed";
  const isChanged = Object.keys(model.form.drafts).length > 0;
  const seed = { label: "Seed", codec: Seed, default: header.seed };
  return [
    h("form", { key: simulation.id, emit: { submit: () => press("applySettings") } }, [
      h("div.actions", {}, [
        row([
          h("button.primary", { attrs: { type: "submit" } }, "Apply and restart"),
          button("Save scenario", press("saveSettings")),
          button("Discard changes", press("discardSettings"), { disabled: !isChanged }),
          isChanged && note("Not applied yet."),
        ]),
        h(
          "p.error",
          { attrs: { role: "alert" } },
          place === "" ? error : place ? `Check “${label}”.` : "",
        ),
      ]),
      field(model, SEED_FIELD, seed, header.seed),
      ...groups.map((group) =>
        section(
          group,
          rows
            .filter(([, definition]) => groupOf(definition) === group)
            .map(([name, definition]) => field(model, name, definition, scenario[name])),
        ),
      ),
    ]),
  ];
};
