import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { ControllerSpec } from "../launch.js";
import { openingFor, requestsFor, type Playable } from "../playable.js";
import type { Result } from "../problem.js";
import { planSeating, type Seating, type SeatRequest } from "../seating.js";
import type { Opening } from "../simulation.js";
import type { Setup } from "./match.js";

export interface LinedUp {
  readonly opening: Opening;
  readonly seating: Seating<ControllerSpec>;
}

/** A match's first World and who sits where, or why it cannot start. */
export const lineUpMatch = (
  playable: Playable,
  match: {
    readonly setup: Setup;
    readonly seed: number;
    readonly requests: readonly SeatRequest<ControllerSpec>[];
  },
): Result<LinedUp> =>
  pipe(
    openingFor(playable, { scenario: match.setup.scenario, seed: match.seed }),
    E.bindTo("opening"),
    E.bind("seating", ({ opening: { world } }) =>
      planSeating(playable.simulation.seats, world, requestsFor(playable, world, match.requests)),
    ),
  );
