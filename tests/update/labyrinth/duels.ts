import { builtInController } from "../../../src/effects/seats/table.js";
import { labyrinth, playGame } from "../../../src/labyrinth.js";
import { accepted } from "../../results.js";

const { builtIns } = labyrinth.seats.roles.player;

/** The share of games that `name` wins alone, playing each fresh board once from each seat. */
export const winRate = async (name, against, boards) => {
  let wins = 0;
  for (let seed = 1; seed <= boards; seed++)
    for (const seat of [0, 1]) {
      const players = [0, 1].map((each) =>
        builtInController(builtIns[each === seat ? name : against], seed, each),
      );
      const { winners } = accepted(await playGame({ scenario: { players: 2 }, seed, players }));
      if (winners.length === 1 && winners[0] === seat) wins++;
    }
  return wins / (2 * boards);
};
