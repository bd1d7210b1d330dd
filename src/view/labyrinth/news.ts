/** The game in words. */
import { isSame, placeName } from "../../model/labyrinth/board.js";
import type { Preview } from "../../model/labyrinth/draft.js";
import { slideName } from "../../model/labyrinth/slides.js";
import { seatToMove, type World } from "../../model/labyrinth/world.js";
import type { Gauge } from "../../model/presentation.js";
import { counted, grouped } from "../../model/words.js";
import { isPersonsTurn, nameOf, type Names } from "./audience.js";

/** The verdict names the winners, so the scene does not. */
export const headline = (world: World, names: Names): string => {
  const seat = seatToMove(world);
  if (seat === null) return "Game over";
  return isPersonsTurn(world, names) ? "Your turn" : `${nameOf(names, seat)} to move`;
};

/** The line under the headline. It names no key, since a touch screen has none. */
export const byline = (world: World, names: Names, shown: Preview): string => {
  if ("ending" in world.phase) return `It lasted ${counted(world.round, "round")}.`;
  if (!isPersonsTurn(world, names))
    return world.last === null ? "No slide yet." : `Last slide: ${slideName(world.last)}.`;
  if (shown.picked === null) return "Turn the spare, pick an arrow.";
  if (shown.destinations.length === 0) return "No way out. Turn or pick again.";
  if (shown.cursor === null) return "Pick a marked tile, or confirm.";
  return isSame(shown.cursor, shown.plmt[world.seat].current)
    ? "Walk, or confirm to go back."
    : `Confirm ${placeName(shown.cursor)}.`;
};

export const goal = ({ goals }: World): string =>
  `Slide the maze, walk to ${goals ? "each star" : "your star"} for a treasure, then go home to end the game. ` +
  "Most treasures wins; being home breaks a tie.";

export const gauges = (world: World): readonly Gauge[] => [
  { label: "Round", text: grouped(world.round) },
  ...(world.goals ? [{ label: "Goals to come", text: grouped(world.goals.length) }] : []),
];
