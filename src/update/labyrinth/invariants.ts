import { isOn, isSame, sizeOf } from "../../model/labyrinth/board.js";
import { undoes } from "../../model/labyrinth/slides.js";
import { DEGREES, rotated, type Connector } from "../../model/labyrinth/tiles.js";
import { isIn, type World } from "../../model/labyrinth/world.js";
import type { Invariants } from "../../model/simulation.js";

/** The same for a tile however it is turned. */
const tileName = (connector: Connector, gems: readonly string[]): string =>
  [DEGREES.map((degree) => rotated(connector, degree)).sort()[0], ...gems].join(" ");

const tileInventory = ({ board, spare }: World): string =>
  board.connectors
    .flatMap((line, row) =>
      line.map((each, column) => tileName(each, board.treasures[row][column])),
    )
    .concat(tileName(spare.tilekey, [spare["1-image"], spare["2-image"]]))
    .sort()
    .join();

const treasuresIn = ({ plmt }: World): number =>
  plmt.reduce((sum, player) => sum + player.treasures, 0);

export const invariants: Invariants<World> = {
  "tiles are conserved": (world, previous) =>
    world.board === previous.board || tileInventory(world) === tileInventory(previous),

  "no slide undoes the one before it": ({ last }, previous) =>
    last === null || !undoes(last, previous.last),

  "avatars stay on the board, and homes stay put": ({ board, plmt }, previous) =>
    plmt.every(
      ({ current, home }, seat) =>
        isOn(sizeOf(board), current) && isSame(home, previous.plmt[seat].home),
    ),

  "only the player who moves collects a treasure, by standing on its goal": (world, previous) =>
    treasuresIn(world) === treasuresIn(previous) ||
    (treasuresIn(world) === treasuresIn(previous) + 1 &&
      isSame(world.plmt[previous.seat].current, previous.plmt[previous.seat].goto)),

  "a removed player stays out, and is never called": ({ plmt, phase, seat }, previous) =>
    previous.plmt.every((player, each) => isIn(player) || !isIn(plmt[each])) &&
    (phase.type === "over" || phase.type === "chosen" || isIn(plmt[seat])),
};
