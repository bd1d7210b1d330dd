/** Who won, and why. */
import { isSame } from "../../model/labyrinth/board.js";
import { playerName } from "../../model/labyrinth/events.js";
import { hasWon } from "../../model/labyrinth/scoring.js";
import { isIn, seatsWhere, type Ending, type World } from "../../model/labyrinth/world.js";
import type { Verdict } from "../../model/presentation.js";
import { counted, grouped, listed } from "../../model/words.js";
import { isPerson, nameOf, type Names } from "./audience.js";

/** More players than this are counted rather than named. */
const MOST_NAMED = 3;

const nameOrCount = (seats: readonly number[]): string =>
  seats.length > MOST_NAMED ? `${seats.length} players` : listed(seats.map(playerName), "and");

/** Those who were sent home and stand there. A slide may have carried some, so it can be several. */
const seatsAtHome = (world: World): readonly number[] =>
  seatsWhere(world, ({ homeward, current, home }) => homeward && isSame(current, home));

const howItEnded = (world: World, ending: Ending): string => {
  const atHome = seatsAtHome(world);
  const what = {
    home: `${atHome.length === 1 ? nameOrCount(atHome) : "A player"} came home`,
    passes: "Every player passed",
    rounds: "Time ran out",
    deserted: "Every player was removed",
  }[ending];
  return `${what} in round ${grouped(world.round)}.`;
};

/** The step of the scoring that settled it: treasures, then coming home, then distance. */
const whyTheyWon = (world: World, ending: Ending, winners: readonly number[]): string => {
  const { treasures } = world.plmt[winners[0]];
  const [who, haul] = [nameOrCount(winners), counted(treasures, "treasure")];
  if (winners.length > 1)
    return `${who} each had ${haul} and were equally near their targets, so the win is shared.`;
  const rivals = seatsWhere(world, (player, seat) => isIn(player) && seat !== winners[0]);
  if (rivals.length === 0) return `${who} had ${haul}, and no rival left.`;
  const level = rivals.filter((seat) => world.plmt[seat].treasures === treasures);
  const isHome = ending === "home" && seatsAtHome(world).includes(winners[0]);
  if (level.length > 0)
    return `${who} tied with ${nameOrCount(level)} on ${haul}, and ${isHome ? "was home" : "was nearest to its target"}, which breaks the tie.`;
  const runnerUp = Math.max(...rivals.map((seat) => world.plmt[seat].treasures));
  const aside = ending === "home" && !isHome ? " Coming home only breaks a tie." : "";
  return `${who} had the most treasures, ${grouped(treasures)} to ${grouped(runnerUp)}.${aside}`;
};

const reasonFor = (world: World, names: Names): string => {
  if (!("ending" in world.phase)) return `The game stopped in round ${grouped(world.round)}.`;
  const { ending } = world.phase;
  // A stored World can name a winner who has no seat.
  const winners = world.phase.winners.filter((seat) => seat < world.plmt.length);
  const forfeited = winners.filter((seat) => !hasWon(world, seat));
  const removed = seatsWhere(world, (player) => !isIn(player)).map((seat) => nameOf(names, seat));
  return [
    howItEnded(world, ending),
    winners.length > 0 && whyTheyWon(world, ending, winners),
    forfeited.length > 0 &&
      `${nameOrCount(forfeited)} then failed on being told so, and lost the win.`,
    removed.length > 0 && `Removed: ${listed(removed, "and")}.`,
  ]
    .filter((sentence) => sentence !== false)
    .join(" ");
};

const titleFor = (winners: readonly string[]): string => {
  if (winners.length === 0) return "Nobody wins";
  if (winners.length === 1) return `${winners[0]} wins`;
  return `${winners.length === 2 ? listed(winners, "and") : `${winners.length} players`} share the win`;
};

export const verdict = (world: World, names: Names): Verdict => {
  const { phase, round, plmt } = world;
  const winners = seatsWhere(world, (_, seat) => hasWon(world, seat));
  const title = titleFor(winners.map((seat) => nameOf(names, seat)));
  const reason = reasonFor(world, names);
  if (plmt.length === 0 || !isPerson(names, 0)) return { title, reason, tone: "neutral" };
  if (!hasWon(world, 0)) return { title, reason, tone: "bad" };
  const feat = { value: -round, text: `won in ${counted(round, "round")}` };
  // Passing can win in one round, and is no feat.
  const cameHome = "ending" in phase && phase.ending === "home";
  return {
    title: winners.length === 1 ? "You win" : "You share the win",
    reason,
    tone: "good",
    ...(cameHome && { feat }),
  };
};
