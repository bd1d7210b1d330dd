/** The one way to play a match without a page. `run` and every worker come here. */
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import { matchFaultOf, type MatchFault, type MatchStanding } from "../../model/match.js";
import type { Entry } from "../../model/message.js";
import { atTick } from "../../model/mistake.js";
import type { Playable } from "../../model/playable.js";
import { ticksOf } from "../../model/recording/lines.js";
import { requestedSeats, type NamedSpec, type Seating } from "../../model/seating.js";
import type { Opening, Outcome } from "../../model/simulation.js";
import { firstProgress, progressAfter, scoreOf } from "../../model/task-progress.js";
import type { Parting } from "./controller.js";
import type { Listener } from "./headless.js";
import { paced } from "./paced.js";
import { closeTable, finishTable, openTable, type Starter } from "./table.js";

export interface MatchPlan<Spec> extends Playable {
  readonly opening: Opening;
  readonly seating: Seating<Spec>;
  readonly start: Starter<Spec>;
  /** Messages to fold first. They speak for the seats that nobody asked for. */
  readonly entries?: readonly Entry[];
  /** The tick to stop at, if the match has not ended by then. */
  readonly length?: number;
  readonly listen?: Listener<unknown>;
  /** Asked now and then. Once it is false, the match stops where it is. */
  readonly isWanted?: () => boolean;
}

export interface PlayedMatch extends MatchStanding {
  readonly partings: readonly (Parting & { readonly seat: number })[];
}

const TASK_IS_OVER: Outcome = { result: "over" };

/** It throws only for a failure of the machine, the simulation or the task, never a controller's. */
export const playMatch = async <Spec extends NamedSpec>(
  plan: MatchPlan<Spec>,
): Promise<PlayedMatch> => {
  const { simulation, task, opening, seating, entries = [], listen, isWanted = () => true } = plan;
  const { length = task?.ticks ?? DEFAULT_TICK_CAP } = plan;
  const everyone = openTable(simulation.seats, seating, opening.seed, plan.start);
  const asked = new Set(requestedSeats(seating).map(({ seat }) => seat));
  const requested = new Map([...everyone].filter(([seat]) => asked.has(seat)));

  const faults: MatchFault[] = [];
  let progress = task && firstProgress(task, opening.world);
  const hear: Listener<unknown> = (message, world, tick, notes) => {
    listen?.(message, world, tick, notes);
    if (task && progress) progress = progressAfter(task, progress, message, world);
    if (message.type === "fault") faults.push(matchFaultOf(message, tick));
  };
  const untilTaskEnds = task && {
    ...simulation,
    outcome: () => (progress?.ending ? TASK_IS_OVER : null),
  };
  const game = paced(untilTaskEnds ?? simulation, opening.world, hear, isWanted);

  try {
    for (const entry of entries) await game.send(entry, requested);
    await game.send(ticksOf(Math.max(0, length - game.tick())), everyone);
    const world = game.world();
    const scored = task && progress && { ...progress, score: scoreOf(task, progress, world) };
    const partings = await finishTable(requested);
    return { ticks: game.tick(), world, faults, task: scored, partings };
  } catch (thrown) {
    throw atTick(game.tick(), thrown);
  } finally {
    closeTable(everyone);
  }
};
