/** Calls a sketch's functions with their tools, and explains what goes wrong in them. */
import { mistake, mistakeIn } from "../../model/mistake.js";
import { sealed } from "../../model/plain-data.js";
import { withDice, type Random } from "../../model/random.js";
import { keyNameSlip } from "../../model/sketch/key-names.js";
import type { Tools } from "../../model/sketch/parts.js";
import type { Held, SketchWorld } from "../../model/sketch/world.js";
import { unknownName } from "../../model/words.js";
import { missingFieldIn, misspeltFieldIn } from "./slips.js";

export type Call<A> = (state: unknown, tools: Tools) => A;

/** A key that is up is false, so that `held.d - held.a` is a number. A misspelt one is refused. */
const withKeyNamesChecked = (held: Held): Held =>
  new Proxy(held, {
    get: (target, key): unknown => {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      if (key === "has" || key === "includes")
        throw mistake("held is an object; ask it as in held.ArrowLeft or held[key]");
      const slip = keyNameSlip(key);
      if (slip !== null) throw mistake(slip);
      return false;
    },
  });

/** Settings and the pointer have a fixed set of fields, so a read of any other is a slip. */
export const withOnlyItsFields = <A extends object>(value: A, name: string): A =>
  new Proxy(value, {
    get: (target, key): unknown => {
      if (typeof key === "symbol" || key in target || key === "toJSON")
        return Reflect.get(target, key);
      throw mistake(`${name}: ${unknownName("field", key, Object.keys(target))}`);
    },
  });

const withTools = <A>(world: SketchWorld, state: unknown, call: Call<A>) =>
  withDice(world.random, (dice) =>
    call(state, {
      settings: withOnlyItsFields(world.settings, "settings"),
      held: withKeyNamesChecked(world.held),
      dice,
      tick: world.tick,
    }),
  );

/** The likely cause of a mistake, as more words for its explanation. */
const missingFieldHint = (world: SketchWorld, call: Call<unknown>): string => {
  const missing = missingFieldIn(world.state, (state) => withTools(world, state, call));
  return missing === undefined ? "" : `. It read ${missing}`;
};

/** Gives the function's result, and the dice as it left them. */
export const callWith = <A>(world: SketchWorld, call: Call<A>): readonly [A, Random] => {
  try {
    return withTools(world, world.state, call);
  } catch (thrown) {
    const explanation = mistakeIn(thrown).explanation;
    // The error itself goes on, since its stack has the user's line.
    if (thrown instanceof Error && /undefined|NaN|nothing/.test(explanation))
      thrown.message = Object.assign(thrown, {
        explanation: explanation + missingFieldHint(world, call),
      }).explanation;
    throw thrown;
  }
};

/** The World with the state that a handler gives. `handler` is the user's own, to blame. */
export const withNextState = (
  world: SketchWorld,
  name: string,
  handler: unknown,
  call: Call<unknown>,
): SketchWorld => {
  const refuse = (cause: string): never => {
    throw mistake(`${name} ${cause}`, handler);
  };
  const [given, random] = callWith(world, call);
  if (given === undefined)
    refuse(
      "returned nothing; it must return the state, even when that has not changed. " +
        "After =>, an object needs round brackets: ({ … })",
    );
  const state = sealed(given, world.state, (flaw) =>
    refuse(`gave a state in which state${flaw}${missingFieldHint(world, call)}`),
  );
  const misspelt = misspeltFieldIn(state, world.state);
  return misspelt === null ? { ...world, state, random } : refuse(`added ${misspelt}`);
};
