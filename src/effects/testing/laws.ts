import fc from "fast-check";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { decode, type Decoder } from "../../model/codec.js";
import { digest } from "../../model/digest.js";
import { throughJson } from "../../model/json-data.js";
import { Entry, TICK } from "../../model/message.js";
import { orThrow, within } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import { picture } from "../../view/picture.js";
import { deepFreeze, requireSame } from "../../model/search/guards.js";
import { replayEqualsLive } from "./replays.js";
import { openingOf, playRun, runs, type Run, type RunOptions } from "./runs.js";

/** A property for `fc.assert`. */
export type Law = fc.IAsyncProperty<[Run]>;

const requireShape = (what: string, decoder: Decoder<unknown>, value: unknown): unknown =>
  orThrow(within(what)(decode(decoder, value)));

type Check = (simulation: Simulation, run: Run) => Promise<unknown>;

const SEATS_TRIED = 4;

const CHECKS: Readonly<Record<string, Check>> = {
  "update never throws or mutates": (simulation, run) =>
    playRun(
      {
        ...simulation,
        update: (world, message) => simulation.update(deepFreeze(world), deepFreeze(message)),
      },
      run,
    ),

  "the same messages give the same digest, whatever ran in between": async (simulation, run) => {
    const alone = digest(await playRun(simulation, run));
    const other = { ...run, steps: run.steps.toReversed() };
    await playRun(simulation, other);
    requireSame("the second digest", digest(await playRun(simulation, run)), alone);
  },

  "Worlds and messages survive JSON, and a copy goes on as the original does": (simulation, run) =>
    playRun(simulation, run, (world, previous, message) => {
      requireShape("the World", simulation.World, world);
      requireShape("the message", Entry, message);
      requireSame("the World after JSON", throughJson(world), world);
      requireSame(
        "the copy",
        simulation.update(throughJson(previous), throughJson(message)),
        world,
      );
    }),

  "replay equals live": replayEqualsLive,

  "a finished World stays as it is": async (simulation, run) => {
    const last = await playRun(simulation, run);
    if (simulation.outcome(last) === null) return;
    for (const step of run.steps) {
      const message = step.type === "tick" || step.type === "drive" ? TICK : step;
      requireSame(`after ${JSON.stringify(message)}`, simulation.update(last, message), last);
    }
  },

  "observations have their role's shape": async (simulation, run) => {
    const last = await playRun(simulation, run);
    const roles = simulation.seats?.list(last) ?? [];
    for (const { seat, observation } of simulation.asks(last)) {
      const role = simulation.seats?.roles[roles[seat]];
      if (role) requireShape(`seat ${seat}`, role.Observation, observation);
      requireSame(`seat ${seat} after JSON`, throughJson(observation), observation);
    }
  },

  "a fault settles what its seat owes": async (simulation, run) => {
    for (const world of [openingOf(simulation, run).world, await playRun(simulation, run)])
      for (const { seat } of simulation.asks(world).slice(0, SEATS_TRIED)) {
        const after = simulation.update(world, { type: "fault", seat, reason: "crash" });
        if (simulation.asks(after, [seat]).length > 0)
          throw new Error(`seat ${seat} is still asked after its fault; observe must give null`);
      }
  },

  "every World can be drawn": async (simulation, run) => {
    const fault = /NaN|undefined|Infinity/.exec(
      picture(simulation, await playRun(simulation, run)),
    );
    if (fault !== null) throw new Error(`the picture holds ${fault[0]}`);
  },
};

const lawOf = (simulation: Simulation, options: RunOptions | undefined, check: Check): Law =>
  fc.asyncProperty(runs(simulation, options), async (run) => {
    await check(simulation, run);
  });

/** The laws that every simulation must obey, by name. */
export const laws = (simulation: Simulation, options?: RunOptions): Readonly<Record<string, Law>> =>
  R.map((check: Check) => lawOf(simulation, options, check))(CHECKS);

/** The simulation's own invariants, each as a property, by name. */
export const invariants = (
  simulation: Simulation,
  options?: RunOptions,
): Readonly<Record<string, Law>> =>
  R.mapWithIndex((name: string, holds: Simulation["invariants"][string]) =>
    lawOf(simulation, options, (_, run) =>
      playRun(simulation, run, (world, previous, message) => {
        if (!holds(world, previous, message)) throw new Error(`broken: ${name}`);
      }),
    ),
  )(simulation.invariants);
