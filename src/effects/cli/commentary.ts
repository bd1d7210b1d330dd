import { faultInWords } from "../../model/answer.js";
import { namesOf, type Seated } from "../../model/seats.js";
import type { Simulation } from "../../model/simulation.js";
import { clipped } from "../../model/words.js";
import type { Listener } from "../seats/headless.js";
import { warn } from "./report.js";

/** Tells what the controllers log, and why any of them fails, with what it had been shown. */
export const commentary = (
  simulation: Simulation,
  first: unknown,
  seated: readonly Seated[],
): Listener<unknown> => {
  const names = namesOf(seated);
  let before = first;
  return (message, world, tick, notes) => {
    if (message.type === "act" || message.type === "fault") {
      const who = (): string =>
        `tick ${tick}, seat ${message.seat} (${names[message.seat] ?? "no controller"})`;
      for (const line of notes?.log ?? []) warn(`${who()}: ${line}`);
      if (message.type === "fault") {
        const seen = JSON.stringify(simulation.seats?.observe(before, message.seat) ?? null);
        warn(`${who()}: ${faultInWords(message)}\n  its observation: ${clipped(seen, 1000)}`);
      }
    }
    before = world;
  };
};
