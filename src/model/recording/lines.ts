/** The lines of a recording, as they are written. docs/formats.md specifies the format. */
import * as c from "../codec.js";
import { digest } from "../digest.js";
import type { Entry } from "../message.js";
import type { SeatLabel } from "../seats.js";
import type { Opening, Simulation } from "../simulation.js";
import type { End, Header, Keyframe } from "./line-codecs.js";

export const headerOf = (
  { id, rules }: Simulation,
  { seed, scenario }: Pick<Opening, "seed" | "scenario">,
  controllers: readonly SeatLabel[] = [],
): Header => ({
  tickfold: 1,
  simulation: id,
  rules,
  seed,
  scenario: c.isObject(scenario) ? scenario : {},
  ...(controllers.length > 0 ? { controllers } : {}),
});

export const keyframeOf = (tick: number, world: unknown): Keyframe => ({
  type: "keyframe",
  tick,
  world,
});

export const endOf = (simulation: Simulation, tick: number, world: unknown): End => ({
  type: "end",
  tick,
  outcome: simulation.outcome(world),
  digest: digest(world),
  world,
});

export const ticksOf = (count: number): Entry =>
  count === 1 ? { type: "tick" } : { type: "tick", count };

const KEYFRAME_TICKS = 300;
const KEYFRAME_LENGTH = 128 * 1024;

const bulkOf = (weight: number): number => Math.max(1, Math.ceil(weight / KEYFRAME_LENGTH));

/**
 * The ticks from one keyframe to the next, for a World whose JSON is this long. Large Worlds get
 * wider gaps, so keyframes never add up to more than 128 kB for every 300 ticks.
 */
export const keyframeGap = (weight: number): number => KEYFRAME_TICKS * bulkOf(weight);

/** The most ticks that a recorder counts before it writes them. A large World's take longer. */
export const longestCount = (weight: number): number => Math.ceil(KEYFRAME_TICKS / bulkOf(weight));
