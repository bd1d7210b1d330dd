/** A worker's job: one match, played as `tickfold run` would play it. */
import { gzipSync } from "node:zlib";
import { assignSeats } from "../../model/controllers/assignment.js";
import { digest } from "../../model/digest.js";
import { seatedAs } from "../../model/launch.js";
import { DEFAULT_TICK_CAP } from "../../model/limits.js";
import { within } from "../../model/problem.js";
import { headerOf, ticksOf } from "../../model/recording/lines.js";
import { recorder } from "../../model/recording/recorder.js";
import { findSimulation, opening, type Simulation } from "../../model/simulation.js";
import { seatsOf } from "../../model/tournament/plan.js";
import type { MatchResult, SeatFault } from "../../model/tournament/result.js";
import type { Match } from "../../model/tournament/schedule.js";
import { orRefuse } from "../cli/failure.js";
import { controllerFor } from "../controllers/seating.js";
import { builtInTable, closeTable, defaultSeating } from "../seats/controller.js";
import { headless } from "../seats/headless.js";
import { storeMatch } from "./stored-match.js";

export interface Job {
  readonly out: string;
  readonly simulation: string;
  readonly match: Match;
  readonly rerun: string;
}

export const playMatch = async (simulations: readonly Simulation[], job: Job): Promise<void> => {
  const { out, match, rerun } = job;
  const { id, division, seed, players } = match;
  const simulation = orRefuse(findSimulation(simulations, job.simulation));
  const seats = orRefuse(seatsOf(simulation));
  const place = within(`${division.name}, seed ${seed}`);
  const start = orRefuse(place(opening(simulation, { scenario: division.scenario, seed })));

  // Copies, since a stand-in is one object however many seats it has.
  const wanted = players.map((player) => ({ ...player }));
  const seating = orRefuse(place(assignSeats(seats.list(start.world), wanted)));
  const defaults = defaultSeating(seats, start.world, new Map(seating));
  const table = new Map(builtInTable(seats, start, defaults));
  for (const [seat, player] of seating)
    table.set(seat, await controllerFor(seats.roles[player.role], player, seed, seat));
  const seated = [...seating.map(([seat, { spec }]) => seatedAs(spec, seat)), ...defaults];

  // Nothing is written before the end, so a match that is cut short leaves nothing behind.
  const lines: string[] = [];
  const header = headerOf(simulation, start, seated);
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
    seats: wanted.map((player) => {
      const [[seat]] = seating.filter(([, sitter]) => sitter === player);
      const [score, succeeded] = [scores[seat], seats.succeeded(world, seat)];
      return { seat, name: player.spec.name, score, succeeded, fault: faults.get(seat) };
    }),
    rerun,
  };
  storeMatch(out, id, result, gzipSync(`${lines.join("\n")}\n`));
};
