import { squaredDistance } from "../../model/labyrinth/board.js";
import { playerName } from "../../model/labyrinth/events.js";
import { scores } from "../../model/labyrinth/scoring.js";
import { isIn, seatsWhere, type Player, type World } from "../../model/labyrinth/world.js";
import type { Inspection } from "../../model/presentation.js";
import { spotsOf } from "./geometry.js";
import { AVATAR_RADIUS } from "./pieces.js";

export const statusOf = ({ fault, homeward }: Player): string => {
  if (fault !== null) return `removed (${fault})`;
  return homeward ? "going home" : "seeking";
};

/** It says nothing of where a goal is, since a person in the game can open it too. */
export const inspection: Inspection<World> = {
  bodies: (world) =>
    spotsOf(seatsWhere(world, isIn), (seat) => world.plmt[seat].current).map(({ seat, x, y }) => ({
      id: seat,
      name: playerName(seat),
      x,
      y,
      radius: AVATAR_RADIUS,
    })),

  readings: (world, seat): Readonly<Record<string, number | string>> => {
    const player = world.plmt.at(seat);
    if (player === undefined || !isIn(player)) return {};
    return {
      status: statusOf(player),
      row: player.current["row#"],
      column: player.current["column#"],
      "distance from home": Math.sqrt(squaredDistance(player.current, player.home)),
      treasures: player.treasures,
      score: scores(world)[seat],
    };
  },
};
