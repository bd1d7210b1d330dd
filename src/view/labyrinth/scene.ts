import {
  isFixed,
  isSame,
  placeName,
  placesOf,
  sizeOf,
  type Coordinate,
} from "../../model/labyrinth/board.js";
import { NO_DRAFT, preview, type Preview } from "../../model/labyrinth/draft.js";
import { canSlide } from "../../model/labyrinth/slides.js";
import { isIn, seatsWhere, seatToMove, type World } from "../../model/labyrinth/world.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { arrows, lineOutline } from "./arrows.js";
import {
  draftIntent,
  isPersonsTurn,
  maySeeGoal,
  type Context,
  type DraftNode,
} from "./audience.js";
import { centreOf, frameOf, translateTo, spotsOf, type Spot } from "./geometry.js";
import { avatar, growthAt, house, star } from "./pieces.js";
import { rulers } from "./rulers.js";
import { plate, tile } from "./tiles.js";
import { trail } from "./trail.js";
import { tray } from "./tray.js";

const tiles = ({ board }: Preview): VNode[] =>
  placesOf(sizeOf(board)).map((place) => {
    const { "row#": row, "column#": column } = place;
    const shapes = tile(
      board.connectors[row][column],
      board.treasures[row][column],
      isFixed(place),
    );
    return svg("g", { transform: translateTo(centreOf(place)) }, shapes);
  });

/** Avatars stand in the middle of a tile, homes in its top right corner and goals bottom left. */
const pieces = (world: World, { plmt }: Preview, { names, camera }: Context): VNode[] => {
  const present = seatsWhere(world, isIn);
  const seeking = present.filter((seat) => !plmt[seat].homeward && maySeeGoal(world, names, seat));
  const toMove = seatToMove(world);
  const growth = growthAt(camera.scale);
  const aside = 14 + 16 * growth;
  const corner = (draw: typeof house, offset: number) => (spot: Spot) =>
    svg(
      "g",
      { transform: translateTo({ x: spot.x + offset, y: spot.y - offset }) },
      draw(plmt[spot.seat].color, spot.seat, camera.scale),
    );
  return [
    ...spotsOf(present, (seat) => plmt[seat].home, 14).map(corner(house, aside)),
    ...spotsOf(seeking, (seat) => plmt[seat].goto, 14).map(corner(star, -aside)),
    ...spotsOf(present, (seat) => plmt[seat].current).map((spot) =>
      svg("g", { transform: translateTo(spot) }, [
        spot.seat === toMove &&
          svg("circle", {
            r: short(30 * growth),
            fill: "none",
            stroke: colour("ink"),
            "stroke-width": 3.5,
          }),
        ...avatar(plmt[spot.seat].color, spot.seat, camera.scale),
      ]),
    ),
  ];
};

const destination = (to: Coordinate, target: Coordinate): DraftNode => {
  const tint = colour(isSame(to, target) ? "green" : "orange");
  return svg(
    "g",
    { transform: translateTo(centreOf(to)), cursor: "pointer" },
    [
      svg("title", {}, `Walk to ${placeName(to)}`),
      svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 9, fill: tint, opacity: 0.2 }),
      svg("circle", { r: 11, fill: tint, stroke: colour("paper"), "stroke-width": 3 }),
    ],
    { emit: { click: () => draftIntent({ type: "walk", to }) } },
  );
};

const cursorFrame = (place: Coordinate): VNode => {
  const { x, y } = centreOf(place);
  const square = { x: x - 48, y: y - 48, width: 96, height: 96, rx: 9, "pointer-events": "none" };
  return svg("rect", { ...square, fill: "none", stroke: colour("ink"), "stroke-width": 8 });
};

export const view = (world: World, context: Context): DraftNode => {
  const { ui, names, past, camera } = context;
  const isLive = isPersonsTurn(world, names);
  const shown = preview(world, isLive ? ui : NO_DRAFT);
  return svg("g", {}, [
    plate(frameOf(world)),
    rulers(world, camera.scale),
    svg("g", {}, arrows(world, shown, isLive)),
    svg("g", {}, tiles(shown)),
    svg("g", { "pointer-events": "none" }, [
      shown.last && canSlide(sizeOf(world.board), shown.last) && lineOutline(world, shown.last),
      shown.picked === null && trail(past.at(-2), world),
    ]),
    svg(
      "g",
      {},
      shown.destinations.map((to) => destination(to, world.plmt[world.seat].goto)),
    ),
    svg("g", { "pointer-events": "none" }, pieces(world, shown, context)),
    shown.cursor && cursorFrame(shown.cursor),
    tray(world, shown, context),
  ]);
};
