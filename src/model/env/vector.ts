/** Environments that are stepped together, by a learner that knows only numbers. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { within } from "../problem.js";
import { Seed } from "../random.js";
import { counted, quoted } from "../words.js";
import type { Env, EnvStep } from "./env.js";
import { isOver, type EnvState } from "./episode.js";
import type { Spaces } from "./spaces.js";

/** Each environment's latest step, or null until it is first reset. */
export type EnvVector = readonly (EnvStep | null)[];

/** The client's own mistake, unlike one in a simulation. The protocol tells it which kind. */
export class BadRequest extends Error {
  constructor(
    readonly kind: "request" | "action" | "reset",
    message: string,
  ) {
    super(message);
  }
}

/** Says which environment a message is about, if there is a choice. */
const namingEnvironment = (vector: EnvVector, index: number, message: string): string =>
  vector.length === 1 ? message : `environment ${index}: ${message}`;

export const startedIn = (vector: EnvVector, index: number): EnvStep => {
  const latest = vector[index];
  if (latest === null)
    throw new BadRequest("reset", namingEnvironment(vector, index, "reset must come first"));
  return latest;
};

const choicesIn = (step: unknown, count: number): readonly unknown[] => {
  if (Array.isArray(step) && step.length === count) return step;
  const expected = `a list of ${counted(count, "action")}`;
  throw new BadRequest("action", `expected ${expected}, found ${quoted(step)}`);
};

const badAction = (Choice: Spaces["Choice"], choice: unknown, place: string): Error => {
  const refused = within(place)(c.decode(Choice, choice));
  return new BadRequest("action", E.isLeft(refused) ? refused.left.message : place);
};

/** A state as a row shows it before any step. */
export const startingAt = (state: EnvState): EnvStep => ({
  state,
  observation: state.observation,
  reward: 0,
  terminated: false,
  truncated: false,
});

/**
 * Resets each environment that has a seed, and steps each other one that has a choice. If any is
 * refused it throws, and so none has moved.
 */
export const vectorAfter = (
  env: Env,
  { Choice, actionFor }: Spaces,
  vector: EnvVector,
  { step, reset }: { readonly step?: unknown; readonly reset?: readonly unknown[] },
): EnvVector => {
  const choices = step === undefined ? null : choicesIn(step, vector.length);
  return vector.map((latest, index) => {
    const seed = reset?.[index] ?? null;
    if (Seed.is(seed)) return startingAt(env.reset(seed).state);
    if (choices === null) return latest;
    const { state, observation } = startedIn(vector, index);
    if (isOver(state))
      throw new BadRequest(
        "reset",
        namingEnvironment(vector, index, "the episode is over; reset starts another"),
      );
    const choice = choices[index];
    if (!Choice.is(choice))
      throw badAction(Choice, choice, namingEnvironment(vector, index, "the action"));
    return env.step(state, actionFor(choice, observation));
  });
};
