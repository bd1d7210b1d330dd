/** Who sits where in the page. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import type { ControllerSpec } from "../launch.js";
import { MAX_SCRIPT_SEATS } from "../limits.js";
import type { Simulation } from "../simulation.js";
import { bestBuiltIn } from "../seats.js";
import type { Choice, Model } from "./model.js";

/** The name of the controller that the Code panel holds. */
export const MY_CODE = "my code";
const USUAL_FILE = "controller.ts";

export const sourceKey = ({ run }: Model, role: string): string => `${run.simulation.id}/${role}`;

export const sourceOf = (model: Model, role: string): string =>
  model.shelves.sources[sourceKey(model, role)] ??
  model.run.simulation.seats?.roles[role]?.starter ??
  "";

/** Where the name of the file that the source was opened from is kept. */
export const fileNameKey = (sourceAt: string): string => `${sourceAt}/file`;

export const fileNameOf = (model: Model, role: string): string =>
  model.shelves.sources[fileNameKey(sourceKey(model, role))] || USUAL_FILE;

export const myCode = (model: Model, role: string): ControllerSpec => ({
  type: "script",
  name: MY_CODE,
  script: {
    entry: fileNameOf(model, role),
    files: { [fileNameOf(model, role)]: sourceOf(model, role) },
  },
  ...DEFAULT_BUDGETS,
});

/** The user's choices, with the Code panel's seats holding its source as it now is. */
export const currentChoices = (model: Model): Model["choices"] =>
  new Map(
    [...model.choices].map(([seat, { role, spec }]) => [
      seat,
      { role, spec: spec?.name === MY_CODE ? myCode(model, role) : spec },
    ]),
  );

/** Where the source that Starter or Open replaced is kept. */
export const earlierKey = (model: Model): string => `${sourceKey(model, model.role)}/earlier`;

/** The user's choices, where they still fit the seat's role, and the defaults in all other seats. */
export const specsFor = (
  { seats }: Simulation,
  world: unknown,
  choices: ReadonlyMap<number, Choice>,
): ReadonlyMap<number, ControllerSpec> => {
  const specs = new Map<number, ControllerSpec>();
  let scripts = 0;
  seats?.list(world).forEach((role, seat) => {
    const choice = choices.get(seat);
    const name = seats.turns !== undefined && seat === 0 ? null : seats.roles[role].default;
    const usual: ControllerSpec | null = name === null ? null : { type: "builtIn", name };
    const spec = choice?.role === role ? choice.spec : usual;
    if (spec?.type === "script" && ++scripts > MAX_SCRIPT_SEATS) return;
    if (spec !== null) specs.set(seat, spec);
  });
  return specs;
};

/** The built-in that can show how seat 0 is played. */
export const showpiece = ({ run: { simulation, history } }: Model): string | undefined => {
  const { seats } = simulation;
  const role = seats?.roles[seats.list(history.head.world)[0]];
  return role && bestBuiltIn(role);
};
