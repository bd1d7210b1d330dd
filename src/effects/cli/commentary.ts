import { faultInWords } from "../../model/answer.js";
import { refuse } from "../../model/problem.js";
import { namesOf, type SeatLabel } from "../../model/seats.js";
import type { Simulation } from "../../model/simulation.js";
import { clipped } from "../../model/words.js";
import type { PlayedMatch } from "../seats/match.js";
import type { Listener } from "../seats/headless.js";
import { orRefuse } from "./failure.js";
import { warn } from "./report.js";

/** Tells what the controllers log, and why any of them fails, with what the first to fail so had been shown. */
export const commentary = (
  simulation: Simulation,
  first: unknown,
  labels: readonly SeatLabel[],
): Listener<unknown> => {
  const names = namesOf(labels);
  const told = new Set<string>();
  let before = first;
  return (message, world, tick, notes) => {
    if (message.type === "act" || message.type === "fault") {
      const who = (): string =>
        `tick ${tick}, seat ${message.seat} (${names[message.seat] ?? "no controller"})`;
      for (const line of notes?.log ?? []) warn(`${who()}: ${line}`);
      if (message.type === "fault") {
        const fault = faultInWords(message);
        warn(`${who()}: ${fault}`);
        if (!told.has(fault)) {
          const seen = JSON.stringify(simulation.seats?.observe(before, message.seat) ?? null);
          warn(`  its observation: ${clipped(seen, 1000)}`);
        }
        told.add(fault);
      }
    }
    before = world;
  };
};

/**
 * Tells what the controllers logged as they finished. A fault that shows only now leaves the
 * run without a result, since there is no telling which answers were meant for which turns.
 */
export const hearPartings = ({ partings }: PlayedMatch, labels: readonly SeatLabel[]): void => {
  const names = namesOf(labels);
  const who = (seat: number): string => `at the end, seat ${seat} (${names[seat]})`;
  for (const { seat, log } of partings) for (const line of log) warn(`${who(seat)}: ${line}`);
  for (const { seat, fault } of partings)
    if (fault !== undefined)
      orRefuse(refuse(`the run has no result: ${who(seat)}: ${faultInWords(fault)}`));
};
