import * as E from "fp-ts/lib/Either.js";
import { openingFor, type Playable } from "../playable.js";
import type { Result } from "../problem.js";
import { Seed } from "../random.js";
import type { Opening } from "../simulation.js";

/**
 * `openingFor`, by seed. Checking a scenario costs as much as many steps, so that is done again only
 * when the task gives another.
 */
export const opener = (
  playable: Playable,
  given: unknown,
): ((seed?: number) => Result<Opening>) => {
  let latest: { readonly choice: unknown; readonly scenario: unknown } | undefined;
  return (seed) => {
    if (!Seed.is(seed)) return openingFor(playable, { scenario: given, seed });
    const choice = playable.task?.scenarioFor(seed);
    if (latest !== undefined && latest.choice === choice) {
      const { scenario } = latest;
      return E.map((world) => ({ scenario, seed, world }))(
        playable.simulation.init(scenario, seed),
      );
    }
    const opening = openingFor(playable, { scenario: given, seed });
    if (E.isRight(opening)) latest = { choice, scenario: opening.right.scenario };
    return opening;
  };
};
