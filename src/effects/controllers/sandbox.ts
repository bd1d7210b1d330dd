/**
 * The host of one script, in whatever language: it keeps the budgets, the log and the drawings, and
 * turns each call into an Answer. The page and Node both run exactly this. It never reads a clock.
 */
import type { Answer, Fault, Place } from "../../model/answer.js";
import { FUEL_PER_SECOND, secondsPerTurn, STEPS_PER_POLL } from "../../model/controllers/budget.js";
import * as faults from "../../model/controllers/faults.js";
import { answerOf } from "../../model/controllers/reply.js";
import { turnLog } from "./turn-log.js";
import type { Script, ScriptSpec } from "../../model/launch.js";
import { problemOf } from "../../model/problem.js";
import { seedRandom, type Random } from "../../model/random.js";
import type { Meter } from "./meter.js";

/** All that a script can reach. `log` and `draw` tell whether there is room for more. */
export interface Host {
  /** The state that its random numbers start from. */
  readonly random: Random;
  log(text: string): boolean;
  /** Adds to the log as to a stream, in which only a line break ends a line. */
  print(text: string): void;
  draw(json: string): boolean;
  /** Counts STEPS_PER_POLL steps, and gives the share of this call's allowance that is gone. */
  poll(): number;
}

export type CallResult =
  | { readonly type: "returned"; readonly reply: string }
  | { readonly type: "failed"; readonly fault: Fault }
  | { readonly type: "stopped"; readonly place?: Place };

/** A script in its language's engine. It stops when its fuel is gone or a poll gives over 1. */
export interface Guest {
  readonly meter: Meter;
  readonly placeOfAct: Place;
  load(): CallResult;
  act(observation: unknown): CallResult;
  close(): void;
}

/** Reads one of an engine's own files, which the page and Node do differently. */
export type ReadFile = (url: URL) => Promise<Uint8Array<ArrayBuffer>>;

export type Gunzip = (bytes: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>;

export type Language = (script: Script, host: Host) => Promise<Guest>;

/** After a fault, a sandbox is spent. */
export interface Sandbox {
  /** Blocks until the script answers or is stopped. The first call also loads it. */
  ask(observation: unknown): Answer;
  close(): void;
}

/** The machine's failure is no fault of a script, and must never become its grade. */
const hostFailure = (cause: string): Error =>
  new Error(`the sandbox cannot run on this machine: ${cause}`);

const failToStart = (thrown: unknown): never => {
  const { message } = problemOf(thrown);
  const advice = /memory/i.test(message)
    ? ". Each sandbox reserves 10 GB of addresses: lift any `ulimit -v`, " +
      "or set NODE_OPTIONS=--disable-wasm-trap-handler"
    : "";
  throw hostFailure(message + advice);
};

export const openSandbox = async (
  language: Language,
  { script, budget, matchBudget }: ScriptSpec,
  seed: number,
  seat: number,
): Promise<Sandbox> => {
  const notes = turnLog();
  const pollsPerTurn = Math.ceil(budget / STEPS_PER_POLL);
  const fuelPerTurn = Math.round(secondsPerTurn(budget) * FUEL_PER_SECOND);
  let fuelForMatch = matchBudget * FUEL_PER_SECOND;
  let [polls, granted, isLoaded] = [0, 0, false];

  const burnt = (): number => Math.max(0, granted - guest.meter.fuel);
  const shareUsed = (): number => Math.max(polls / pollsPerTurn, burnt() / fuelPerTurn);
  const poll = (): number => {
    polls++;
    return shareUsed();
  };
  const host = { random: seedRandom(seed, seat + 1), ...notes, poll };
  const guest: Guest = await language(script, host).catch(failToStart);

  const whyStopped = (place?: Place): Fault => {
    if (polls > pollsPerTurn) return { ...faults.overSteps(budget), ...place };
    // The turn that empties the match's budget is no more to blame than those before it.
    if (granted < fuelPerTurn) return faults.overMatchWork(matchBudget);
    return { ...faults.overTurnWork(budget), ...place };
  };

  /** A call's reply, or its fault. */
  const call = (run: () => CallResult): string | Fault => {
    polls = 0;
    guest.meter.fuel = granted = Math.min(fuelPerTurn, fuelForMatch);
    const result = run();
    if (guest.meter.isStarved()) throw hostFailure("it is out of memory");
    fuelForMatch -= burnt();
    if (result.type === "stopped") return whyStopped(result.place);
    return result.type === "failed" ? result.fault : result.reply;
  };

  return {
    ask: (observation) => {
      const loaded = isLoaded ? "" : call(guest.load);
      isLoaded = true;
      const reply = typeof loaded === "string" ? call(() => guest.act(observation)) : loaded;
      const answer = typeof reply === "string" ? answerOf(reply) : { fault: reply };
      const { log, drawings } = notes.take();
      return Object.assign(faults.withDefaultPlace(answer, guest.placeOfAct), {
        notes: { log, drawings, used: Math.min(1, shareUsed()) },
      });
    },
    close: guest.close,
  };
};
