/** A worker's job: one match, played as `tickfold run` would play it. */
import { gzipSync } from "node:zlib";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import { digest } from "../../model/digest.js";
import { labelsOf } from "../../model/launch.js";
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import { within } from "../../model/problem.js";
import { headerOf, ticksOf, type Header } from "../../model/recording/lines.js";
import { recorder } from "../recordings/recorder.js";
import { planSeating } from "../../model/seating.js";
import { namesOf } from "../../model/seats.js";
import { opening, type Simulation } from "../../model/simulation.js";
import { seatsOf } from "../../model/tournament/plan.js";
import type { MatchResult, SeatFault } from "../../model/tournament/result.js";
import type { Match } from "../../model/tournament/schedule.js";
import { grouped } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import { startInNode } from "../controllers/start-in-node.js";
import { closeTable, openTable } from "../seats/table.js";
import { headless } from "../seats/headless.js";
import { storeMatch } from "./stored-match.js";

export interface Job {
  readonly out: string;
  readonly simulation: string;
  readonly match: Match;
  readonly rerun: string;
}

/** Why a seat that had no fault did not succeed. */
const whyFailed = (
  simulation: Simulation,
  header: Header,
  world: unknown,
  seat: number,
): string => {
  const outcome = simulation.outcome(world);
  if (outcome === null) return `The match had not ended after ${grouped(DEFAULT_TICK_CAP)} ticks.`;
  const verdict = simulation.verdict?.(world, namesOf(header.controllers));
  return (
    simulation.seats?.whyFailed?.(world, seat) ??
    (verdict ? `${verdict.title}. ${verdict.reason}` : `The outcome was “${outcome.result}”.`)
  );
};

export const playMatch = async (catalogue: Catalogue, job: Job): Promise<void> => {
  const { out, match, rerun } = job;
  const { id, division, seed, requests } = match;
  const simulation = orRefuse(await loadById(catalogue, job.simulation));
  const seats = orRefuse(seatsOf(simulation));
  const place = within(`${division.name}, seed ${seed}`);
  const start = orRefuse(place(opening(simulation, { scenario: division.scenario, seed })));

  const seating = orRefuse(place(planSeating(seats, start.world, requests)));
  const table = openTable(seats, seating, seed, startInNode);

  // Nothing is written before the end, so a match that is cut short leaves nothing behind.
  const lines: string[] = [];
  const header = headerOf(simulation, start, labelsOf(seating));
  const recording = recorder(simulation, header, start.world, (line) => lines.push(line));
  const faults = new Map<number, SeatFault>();
  const game = headless(simulation, start.world, (message, world, tick) => {
    recording.hear(message, world, tick);
    if (message.type !== "fault" || faults.has(message.seat)) return;
    const { type, seat, ...fault } = message;
    faults.set(seat, { tick, ...fault });
  });
  await game.send(ticksOf(DEFAULT_TICK_CAP), table);
  closeTable(table);
  recording.end();

  const world = game.world();
  const scores = seats.scores(world);
  const result: MatchResult = {
    seed,
    ticks: game.tick(),
    outcome: simulation.outcome(world)?.result ?? null,
    digest: digest(world),
    seats: requests.map((request, at) => {
      const [{ seat }] = seating.filter(({ request }) => request === at);
      const [score, succeeded] = [scores[seat], seats.succeeded(world, seat)];
      const fault = faults.get(seat);
      const why = succeeded || fault ? undefined : whyFailed(simulation, header, world, seat);
      return { seat, name: request.spec.name, score, succeeded, fault, why };
    }),
    rerun,
  };
  storeMatch(out, id, result, gzipSync(`${lines.join("\n")}\n`));
};
