import type { Answer } from "../../model/answer.js";
import { isObject } from "../../model/codec.js";
import type { Spec } from "../../model/labyrinth/specs.js";
import { DEFAULT_SEED } from "../../model/simulation.js";
import { builtIns } from "../../update/labyrinth/seats.js";
import { builtInController } from "../seats/table.js";
import type { Controller } from "../seats/controller.js";

const BUILT_INS = { Riemann: builtIns.riemann, Euclid: builtIns.euclid } as const;
const CALLS = { setUp: "setup", takeTurn: "take-turn", win: "win" } as const;

const THROWS: Answer = { fault: { reason: "crash", detail: "it threw, as its spec says" } };
/** A loop would outlast any time limit, so the player times out at once. */
const LOOPS: Answer = { fault: { reason: "timeout", detail: "it looped, as its spec says" } };

/** The player that a spec describes: a built-in, which may fail in one call of one method. */
export const playerOf = ([, strategy, method, count]: Spec): Controller => {
  const builtIn = builtInController(BUILT_INS[strategy], DEFAULT_SEED, 0);
  if (method === undefined) return builtIn;
  let calls = 0;
  return {
    ...builtIn,
    ask: (observation) => {
      const isThatMethod = isObject(observation) && observation.call === CALLS[method];
      if (!isThatMethod || ++calls < (count ?? 1)) return builtIn.ask(observation);
      return count === undefined ? THROWS : LOOPS;
    },
  };
};
