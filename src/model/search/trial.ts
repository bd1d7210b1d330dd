/** One run, played until something that should hold does not. */
import * as E from "fp-ts/lib/Either.js";
import { isObject } from "../codec.js";
import type { Values } from "../fields.js";
import type { Entry, Message } from "../message.js";
import { problemOf } from "../problem.js";
import type { Invariant, Opening, Simulation } from "../simulation.js";
import { quoted } from "../words.js";

/** A message, or a stretch of ticks in which the built-in controllers take every seat they can. */
export type Step = Entry | { readonly type: "drive"; readonly count: number };

/** What went wrong. Two runs fail in the same way if they break the same `rule`. */
export interface Breach {
  readonly rule: string;
  readonly detail?: string;
}

/** A run as it really went. */
export interface Trial {
  readonly opening: Opening;
  /** Up to and including the one that broke a rule. */
  readonly messages: readonly Message[];
  readonly ticks: number;
  /** At its start or at its end, whichever has more. */
  readonly bodies: number;
  /** The last World that `update` gave. */
  readonly world: unknown;
  readonly breach: Breach | null;
}

export type Judge = (world: unknown, previous: unknown, message: Message) => Breach | null;

export const UPDATE_THROWS = "update never throws";
export const NEVER_FAULTS = "the controller never faults";
export const REACHES_GOAL = "the controller reaches its goal wherever the built-in does";

/** Holds each transition to these rules. One that throws is broken; one must answer true or false. */
export const judgeOf = (rules: Readonly<Record<string, Invariant<unknown>["holds"]>>): Judge => {
  const named = Object.entries(rules);
  return (world, previous, message) => {
    for (const [rule, holds] of named) {
      const answer = E.tryCatch((): unknown => holds(world, previous, message), problemOf);
      if (E.isLeft(answer)) return { rule, detail: `it threw: ${answer.left.message}` };
      if (answer.right === false) return { rule };
      if (answer.right !== true) {
        const found = answer.right instanceof Promise ? "a promise" : quoted(answer.right);
        throw new TypeError(`${rule}: it returned ${found}; expected true or false`);
      }
    }
    return null;
  };
};

export const fieldsOf = (scenario: unknown): Values => (isObject(scenario) ? scenario : {});

/** What the inspector can select or, without one, the items that the scenario lists. */
export const bodiesIn = ({ inspection }: Simulation, { world, scenario }: Opening): number =>
  inspection?.bodies(world).length ??
  Object.values(fieldsOf(scenario)).filter(Array.isArray).flat().length;
