/** The Code panel, and choosing who sits where. */
import type { ControllerSpec, Launch } from "../../model/launch.js";
import { commanding, type Choice, type Model } from "../../model/workbench/model.js";
import {
  earlierKey,
  fileNameKey,
  fileNameOf,
  MY_CODE,
  myCode,
  showpiece,
  sourceKey,
  sourceOf,
} from "../../model/workbench/seating.js";
import { chosen } from "./branches.js";
import { restarted } from "./runs.js";
import { resumed } from "./timeline.js";

const shelved = (model: Model, key: string, value: string): Model => {
  const shelves = { ...model.shelves, sources: { ...model.shelves.sources, [key]: value } };
  return commanding({ ...model, shelves }, { type: "shelve", shelf: "sources", key, value });
};

/** Source is kept as it is typed. It runs only when the user says so, and never on a reload. */
export const written = (model: Model, text: string): Model =>
  shelved(model, sourceKey(model, model.role), text);

const starterOf = ({ run, role }: Model): string => run.simulation.seats?.roles[role].starter ?? "";

/** Puts other source in the editor. What the user had there is kept, to be brought back. */
export const overwritten = (model: Model, text = starterOf(model), fileName = ""): Model => {
  const old = sourceOf(model, model.role);
  const isWorthKeeping = old !== text && old !== starterOf(model);
  const keepOld = (): Model =>
    shelved(
      shelved(model, earlierKey(model), old),
      fileNameKey(earlierKey(model)),
      fileNameOf(model, model.role),
    );
  const kept = isWorthKeeping ? keepOld() : model;
  return written(shelved(kept, fileNameKey(sourceKey(model, model.role)), fileName), text);
};

const rolesOf = ({ run, cursor }: Model): readonly string[] =>
  run.simulation.seats?.list(cursor.world) ?? [];

/** `choice` is a built-in's name, the Code panel's, or "" for nobody. The run starts over. */
export const reseated = (model: Model, seats: readonly number[], choice: string): Model => {
  const role = rolesOf(model)[seats[0]];
  const isKnown = Object.hasOwn(model.run.simulation.seats?.roles[role]?.builtIns ?? {}, choice);
  const builtIn: ControllerSpec | null = isKnown ? { type: "builtIn", name: choice } : null;
  const spec = choice === MY_CODE ? myCode(model, role) : builtIn;
  return restarted({ ...model, choices: chosen(model, seats, spec) });
};

export const watchingBuiltIn = (model: Model): Model =>
  resumed(reseated(model, [0], showpiece(model) ?? ""));

/** Runs the source as it now is, in the seats that have it, or else in its role's first seat. */
export const runningCode = (model: Model): Model => {
  const roles = rolesOf(model);
  const held = [...model.choices]
    .filter(([seat, { spec }]) => spec?.name === MY_CODE && roles[seat] === model.role)
    .map(([seat]) => seat);
  const first = roles.indexOf(model.role);
  return first < 0
    ? { ...model, notice: { text: `This scenario has no ${model.role} seat.`, tone: "error" } }
    : resumed(reseated(model, held.length > 0 ? held : [first], MY_CODE));
};

/** Seats the controllers that the command line named, and starts over. */
export const withSeating = (model: Model, seating: NonNullable<Launch["seating"]>): Model => {
  const roles = rolesOf(model);
  const choices = seating.map(({ seat, spec }): [number, Choice] => [
    seat,
    { role: roles[seat], spec },
  ]);
  return restarted({ ...model, choices: new Map(choices) });
};
