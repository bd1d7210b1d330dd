import * as E from "fp-ts/lib/Either.js";
import type { ControllerSpec } from "../launch.js";
import { openingFor, requestsFor, type Playable } from "../playable.js";
import type { Result } from "../problem.js";
import { planSeating, type Seating, type SeatRequest } from "../seating.js";
import type { Opening } from "../simulation.js";
import type { Setup } from "./match.js";

export interface LinedUp<Spec = ControllerSpec> {
  readonly opening: Opening;
  readonly seating: Seating<Spec>;
}

/** A match's first World and who sits where, or why it cannot start. */
export const lineUpMatch = <Spec extends ControllerSpec>(
  playable: Playable,
  match: {
    readonly setup?: Setup;
    readonly seed: number;
    readonly requests: readonly SeatRequest<Spec>[];
  },
): Result<LinedUp<Spec>> =>
  E.flatMap(
    openingFor(playable, { scenario: match.setup?.scenario, seed: match.seed }),
    (opening) => {
      const requests = requestsFor(playable, opening.world, match.requests);
      const planned = planSeating(playable.simulation.seats, opening.world, requests);
      return E.map((seating: Seating<Spec>) => ({ opening, seating }))(planned);
    },
  );
