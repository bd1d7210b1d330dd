/** The game in words. */
import type { Preview } from "../../model/labyrinth/draft.js";
import { hasWon } from "../../model/labyrinth/scoring.js";
import { slideName } from "../../model/labyrinth/slides.js";
import {
  isIn,
  seatsWhere,
  seatToMove,
  type Ending,
  type World,
} from "../../model/labyrinth/world.js";
import type { Gauge, Verdict } from "../../model/presentation.js";
import { counted, grouped, listed } from "../../model/words.js";
import { isPerson, isPersonsTurn, nameOf, type Names } from "./audience.js";

const ENDINGS: Readonly<Record<Ending, string>> = {
  home: "The game ended with a walk home",
  passes: "Every player passed",
  rounds: "Time ran out",
  deserted: "Every player was removed",
};

const winnersOf = (world: World): readonly number[] =>
  seatsWhere(world, (_, seat) => hasWon(world, seat));

const winnersText = (world: World, names: Names): string => {
  const winners = winnersOf(world).map((seat) => nameOf(names, seat));
  if (winners.length === 0) return "Nobody wins";
  if (winners.length > 2) return `${winners.length} players share the win`;
  return `${listed(winners, "and")} ${winners.length === 1 ? "wins" : "win"}`;
};

/** The verdict names the winners, so the scene does not. */
export const headline = (world: World, names: Names): string => {
  const seat = seatToMove(world);
  if (seat === null) return "Game over";
  return isPersonsTurn(world, names) ? "Your turn" : `${nameOf(names, seat)} to move`;
};

export const byline = (world: World, names: Names, shown: Preview): string => {
  if ("ending" in world.phase) return `It lasted ${counted(world.round, "round")}.`;
  if (!isPersonsTurn(world, names))
    return world.last === null ? "No slide yet." : `Last slide: ${slideName(world.last)}.`;
  if (shown.picked === null) return "Turn the spare, then pick an arrow.";
  return shown.destinations.length === 0
    ? "No way out. Turn the spare or pick again."
    : "Pick a marked tile to walk there.";
};

export const goal = (): string =>
  "Slide a row or column to open a way, walk to your star, then get back to your house first.";

export const gauges = (world: World): readonly Gauge[] => [
  { label: "Round", text: grouped(world.round) },
  ...(world.goals ? [{ label: "Goals to come", text: grouped(world.goals.length) }] : []),
];

export const verdict = (world: World, names: Names): Verdict => {
  const { phase, round, plmt } = world;
  const ending = "ending" in phase ? ENDINGS[phase.ending] : "The game stopped";
  const removed = seatsWhere(world, (player) => !isIn(player)).map((seat) => nameOf(names, seat));
  const reason =
    `${ending} in round ${grouped(round)}.` +
    (removed.length > 0 ? ` Removed: ${listed(removed, "and")}.` : "");
  const title = winnersText(world, names);
  if (plmt.length === 0 || !isPerson(names, 0)) return { title, reason, tone: "neutral" };
  if (!hasWon(world, 0)) return { title, reason, tone: "bad" };
  const feat = { value: -round, text: `won in ${counted(round, "round")}` };
  // Passing can win in one round, and is no feat.
  const cameHome = "ending" in phase && phase.ending === "home";
  return { title: "You win", reason, tone: "good", ...(cameHome && { feat }) };
};
