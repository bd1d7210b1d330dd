/** A mistake in a user's module, as an error that is told its place as it travels outwards. */
import { isObject } from "./codec.js";
import { problemOf } from "./problem.js";
import { grouped } from "./words.js";

/**
 * A module has its own copy of the library, so a mistake is known by these members, not by a class.
 * `culprit` is the user's function to blame, for a mistake that shows only after it has returned.
 */
interface Mistake {
  readonly explanation: string;
  readonly culprit?: unknown;
  /** Such as "ball.js, line 5". */
  readonly place?: string;
  readonly tick?: number;
}

const isMistake = (thrown: unknown): thrown is Mistake =>
  isObject(thrown) && typeof thrown.explanation === "string";

/** What is known so far of anything that was thrown. */
export const mistakeIn = (thrown: unknown): Mistake => {
  if (!isMistake(thrown)) return { explanation: problemOf(thrown).message };
  const { explanation, culprit, place, tick } = thrown;
  return { explanation, culprit, place, tick };
};

export const errorOf = (known: Mistake): Error => {
  const when = known.tick === undefined ? "" : `at tick ${grouped(known.tick)}`;
  const where = [known.place, when].filter(Boolean).join(", ");
  return Object.assign(new Error(`${where && `${where}: `}${known.explanation}`), known);
};

export const mistake = (explanation: string, culprit?: unknown): Error =>
  errorOf({ explanation, culprit });

/** Adds the tick to a mistake that has none. Any other error is left as it is. */
export const atTick = (tick: number, thrown: unknown): unknown =>
  isMistake(thrown) && thrown.tick === undefined ? errorOf({ ...mistakeIn(thrown), tick }) : thrown;
