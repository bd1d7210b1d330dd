import * as O from "fp-ts/lib/Option.js";
import { Action, Observation, type Strategy } from "../../model/labyrinth/calls.js";
import { objection } from "../../model/labyrinth/legality.js";
import { hasWon, scores } from "../../model/labyrinth/scoring.js";
import { observe, type World } from "../../model/labyrinth/world.js";
import { memoryless, type BuiltIn, type Role, type Seats } from "../../model/seats.js";
import type { TargetGuess } from "./target-guess.js";
import { lookahead } from "./lookahead.js";
import { starters } from "./starters.js";
import { euclid, riemann } from "./strategies.js";

const builtInFrom = (strategy: Strategy, summary: string): BuiltIn<Observation, Action, null> =>
  memoryless(summary, (seen) =>
    seen.call === "take-turn" ? strategy(seen.state, seen.target) : "void",
  );

const lookaheadPlayer: BuiltIn<Observation, Action, TargetGuess | null> = {
  summary: "Sets up its next move, guesses the next player's target and shuts the way to it.",
  start: () => null,
  act: (guess, seen) =>
    seen.call === "take-turn" ? lookahead(guess, seen.state, seen.target) : [guess, "void"],
};

export const builtIns = {
  lookahead: lookaheadPlayer,
  euclid: builtInFrom(euclid, "Walks to its target, or else as near to it as it can."),
  riemann: builtInFrom(riemann, "Walks to its target, or else towards the top left corner."),
};

const player: Role<Observation, Action> = {
  summary: "Sees the board, every avatar and home, and its own target. Answers with a move.",
  Observation,
  Action,
  builtIns,
  best: "lookahead",
  simplest: "riemann",
  default: "euclid",
  ...starters,
};

export const seats: Seats<World> = {
  roles: { player },
  list: (world) => world.plmt.map(() => "player"),
  observe,
  objection: (world, _seat, action) =>
    world.phase.type === "choosing" && Action.is(action) ? objection(world, action) : null,
  scores,
  succeeded: hasWon,
  countField: "players",
  turns: {
    formality: (observation) =>
      Observation.is(observation) && observation.call !== "take-turn" ? O.some("void") : O.none,
  },
};
