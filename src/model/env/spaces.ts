/** A role's `learning`, checked: what a learner sees and may answer, in numbers alone. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { throughJson } from "../json-data.js";
import type { ContinuousActions, Learning } from "../learning.js";
import { clamp } from "../maths.js";
import { orThrow, refuse, within, type Result } from "../problem.js";
import type { Role } from "../seats.js";
import { counted, grouped, quoted } from "../words.js";

export interface Spaces {
  readonly observation: { readonly names: readonly string[]; readonly limit: number | null };
  readonly action:
    | { readonly type: "discrete"; readonly actions: readonly unknown[] }
    | { readonly type: "continuous"; readonly names: readonly string[] };
  /** What a learner may answer with: an index, or a list of numbers. */
  readonly Choice: c.Decoder<number | readonly number[]>;
  /** Adds the observation's numbers to a list, from an index on. */
  write(observation: unknown, into: Float32Array, from: number): void;
  actionFor(choice: number | readonly number[], observation: unknown): unknown;
}

/** No learner takes more numbers than this, in or out. */
const MOST_NUMBERS = 65_536;
const LARGEST_FLOAT32 = 3.4e38;

const Names = c.list(c.string, 1, MOST_NUMBERS);
const aFunction = c.refined(c.json, "a function", (value) => typeof value === "function");

const isList = (actions: Learning["actions"]): actions is readonly unknown[] =>
  Array.isArray(actions);

const codecOf = ({ actions }: Learning, { Action }: Role): c.Decoder<unknown> =>
  c.struct(
    {
      numbers: aFunction,
      actions: c.isObject(actions)
        ? c.struct({ names: Names, from: aFunction })
        : c.list(Action, 1, MOST_NUMBERS),
    },
    { names: Names, limit: c.positive(LARGEST_FLOAT32) },
  );

type Actions = Pick<Spaces, "action" | "Choice" | "actionFor">;

/** The actions are frozen, so that an episode need not copy each one that it keeps. */
const discrete = (given: readonly unknown[]): Actions => {
  const actions = throughJson(given).map(Object.freeze);
  return {
    action: { type: "discrete", actions },
    Choice: c.integer(0, actions.length - 1),
    actionFor: (choice) => actions[Number(choice)],
  };
};

/** A learner that adds noise overshoots, so its numbers are cut to the range rather than refused. */
const continuous = (actions: ContinuousActions, { Action }: Role): Actions => ({
  action: { type: "continuous", names: actions.names },
  Choice: c.refined(
    c.list(c.number()),
    `a list of ${counted(actions.names.length, "number")}`,
    ({ length }) => length === actions.names.length,
  ),
  actionFor: (choice, observation) => {
    const numbers = [choice].flat().map((number) => clamp(number, -1, 1));
    const action = actions.from(numbers, observation);
    return orThrow(within("learning.actions.from gave a bad action")(c.decode(Action, action)));
  },
});

const writer =
  (learning: Learning, names: readonly string[]): Spaces["write"] =>
  (observation, into, from) => {
    const { limit = LARGEST_FLOAT32 } = learning;
    const numbers = learning.numbers(observation);
    if (numbers?.length !== names.length)
      throw new Error(
        `learning.numbers must give ${counted(names.length, "number")} each time, and gave ${quoted(numbers)}`,
      );
    for (let at = 0; at < names.length; at++) {
      if (!Number.isFinite(numbers[at]))
        throw new Error(`learning.numbers gave ${quoted(numbers[at])} for ${names[at]}`);
      into[from + at] = clamp(numbers[at], -limit, limit);
    }
  };

/** Numbers that have no names are counted in a first observation, and named for their places. */
const namesOf = (learning: Learning, sample: unknown): Result<readonly string[]> => {
  if (learning.names !== undefined) return E.right(learning.names);
  const numbers = learning.numbers(sample);
  return numbers?.length > 0 && numbers.length <= MOST_NUMBERS
    ? E.right(Array.from(numbers, (_, at) => `numbers[${at}]`))
    : refuse(
        `learning.numbers must give a list of 1 to ${grouped(MOST_NUMBERS)} numbers, and gave ${quoted(numbers)}`,
      );
};

/** `sample` is any observation of the role's. */
export const spacesOf = (name: string, role: Role, sample: unknown): Result<Spaces> => {
  const { learning } = role;
  if (learning === undefined)
    return refuse(
      `the role "${name}" does not say how a learner sees it; ` +
        "write a task with learning: { numbers, actions }",
    );
  const checked = c.decode(c.struct({ learning: codecOf(learning, role) }), { learning });
  return E.map((names: readonly string[]) => ({
    observation: { names, limit: learning.limit ?? null },
    write: writer(learning, names),
    ...(isList(learning.actions) ? discrete(learning.actions) : continuous(learning.actions, role)),
  }))(E.flatMap(checked, () => namesOf(learning, sample)));
};
