/** The Code panel, and choosing who sits where. */
import type { Entrant, Launch } from "../../model/launch.js";
import { commanding, type Choice, type Model } from "../../model/workbench/model.js";
import { MY_CODE, myCode, showpiece, sourceKey } from "../../model/workbench/seating.js";
import { chosen, restarted } from "./runs.js";
import { resumed } from "./timeline.js";

/** Source is kept as it is typed. It runs only when the user says so, and never on a reload. */
export const written = (model: Model, text: string): Model => {
  const key = sourceKey(model, model.role);
  const shelves = { ...model.shelves, sources: { ...model.shelves.sources, [key]: text } };
  return commanding({ ...model, shelves }, { type: "shelve", shelf: "sources", key, value: text });
};

const rolesOf = ({ run, cursor }: Model): readonly string[] =>
  run.simulation.seats?.list(cursor.world) ?? [];

/** `choice` is a built-in's name, the Code panel's, or "" for nobody. The run starts over. */
export const reseated = (model: Model, seats: readonly number[], choice: string): Model => {
  const role = rolesOf(model)[seats[0]];
  const isKnown = Object.hasOwn(model.run.simulation.seats?.roles[role]?.builtIns ?? {}, choice);
  const builtIn: Entrant | null = isKnown ? { type: "builtIn", name: choice } : null;
  const entrant = choice === MY_CODE ? myCode(model, role) : builtIn;
  return restarted({ ...model, choices: chosen(model, seats, entrant) });
};

export const watchingBuiltIn = (model: Model): Model =>
  resumed(reseated(model, [0], showpiece(model) ?? ""));

/** Runs the source as it now is, in the seats that have it, or else in its role's first seat. */
export const runningCode = (model: Model): Model => {
  const roles = rolesOf(model);
  const held = [...model.choices]
    .filter(([seat, { entrant }]) => entrant?.name === MY_CODE && roles[seat] === model.role)
    .map(([seat]) => seat);
  const first = roles.indexOf(model.role);
  return first < 0
    ? { ...model, notice: { text: `This scenario has no ${model.role} seat.`, tone: "error" } }
    : resumed(reseated(model, held.length > 0 ? held : [first], MY_CODE));
};

/** Seats the controllers that the command line named, and starts over. */
export const withSeating = (model: Model, seating: NonNullable<Launch["seating"]>): Model => {
  const roles = rolesOf(model);
  const choices = seating.map(({ seat, entrant }): [number, Choice] => [
    seat,
    { role: roles[seat], entrant },
  ]);
  return restarted({ ...model, choices: new Map(choices) });
};
