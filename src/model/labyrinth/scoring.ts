import { squaredDistance } from "./board.js";
import { isIn, seatsWhere, type Ending, type Finished, type World } from "./world.js";

const WIN_POINTS = 10;
const REMOVED_SCORE = -10;

const seatsWithLowest = (
  seats: readonly number[],
  measure: (seat: number) => number,
): readonly number[] => {
  const least = Math.min(...seats.map(measure));
  return seats.filter((seat) => measure(seat) === least);
};

/** The most treasures win. Among those, the player who came home, or else the nearest to target. */
export const winnersAt = (world: World, ending: Ending): readonly number[] => {
  const { plmt } = world;
  const withMostTreasures = seatsWithLowest(
    seatsWhere(world, isIn),
    (seat) => -plmt[seat].treasures,
  );
  if (ending === "home" && withMostTreasures.includes(world.seat)) return [world.seat];
  return seatsWithLowest(withMostTreasures, (seat) =>
    squaredDistance(plmt[seat].current, plmt[seat].goto),
  );
};

/** A winner that fails when it is told so is removed, and nobody takes its place. */
export const hasWon = ({ phase, plmt }: World, seat: number): boolean =>
  "winners" in phase && phase.winners.includes(seat) && isIn(plmt[seat]);

export const outcome = (world: World): Finished | null =>
  world.phase.type === "over"
    ? {
        result: "finished",
        winners: seatsWhere(world, (_, seat) => hasWon(world, seat)),
        removed: seatsWhere(world, (player) => !isIn(player)),
      }
    : null;

/** A point for each treasure, and more for a win. Being removed replaces them all with a loss. */
export const scores = (world: World): readonly number[] =>
  world.plmt.map((player, seat) =>
    isIn(player) ? player.treasures + (hasWon(world, seat) ? WIN_POINTS : 0) : REMOVED_SCORE,
  );
