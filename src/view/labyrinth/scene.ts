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
import type { Box, Point } from "../../model/maths.js";
import { clipped } from "../../model/words.js";
import { svg, type Attributes, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { arrows, lineOutline } from "./arrows.js";
import {
  drafted,
  isPersonsTurn,
  maySeeGoal,
  type Context,
  type Names,
  type DraftNode,
} from "./audience.js";
import { centreOf, frameOf, shifted, spread, trayOf, type Spot } from "./geometry.js";
import { byline, headline } from "./news.js";
import { avatar, house, star } from "./pieces.js";
import { tile } from "./tiles.js";
import { trail } from "./trail.js";

const plate = (box: Box): VNode =>
  svg("rect", {
    ...box,
    rx: 26,
    fill: colour("ground"),
    stroke: colour("line"),
    "stroke-width": 2,
  });

const tiles = ({ board }: Preview): VNode[] =>
  placesOf(sizeOf(board)).map((place) => {
    const { "row#": row, "column#": column } = place;
    const shapes = tile(
      board.connectors[row][column],
      board.treasures[row][column],
      isFixed(place),
    );
    return svg("g", { transform: shifted(centreOf(place)) }, shapes);
  });

/** Avatars stand in the middle of a tile, homes in its top right corner and goals bottom left. */
const pieces = (world: World, { plmt }: Preview, names: Names): VNode[] => {
  const present = seatsWhere(world, isIn);
  const seeking = present.filter((seat) => !plmt[seat].homeward && maySeeGoal(world, names, seat));
  const toMove = seatToMove(world);
  const corner = (draw: typeof house, offset: number) => (spot: Spot) =>
    svg(
      "g",
      { transform: shifted({ x: spot.x + offset, y: spot.y - offset }) },
      draw(plmt[spot.seat].color, spot.seat),
    );
  return [
    ...spread(present, (seat) => plmt[seat].home, 14).map(corner(house, 30)),
    ...spread(seeking, (seat) => plmt[seat].goto, 14).map(corner(star, -30)),
    ...spread(present, (seat) => plmt[seat].current).map((spot) =>
      svg("g", { transform: shifted(spot) }, [
        spot.seat === toMove &&
          svg("circle", { r: 30, fill: "none", stroke: colour("ink"), "stroke-width": 3.5 }),
        ...avatar(plmt[spot.seat].color, spot.seat),
      ]),
    ),
  ];
};

const destination = (to: Coordinate, target: Coordinate): DraftNode => {
  const tint = colour(isSame(to, target) ? "green" : "orange");
  return svg(
    "g",
    { transform: shifted(centreOf(to)), cursor: "pointer" },
    [
      svg("title", {}, `Walk to ${placeName(to)}`),
      svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 9, fill: tint, opacity: 0.2 }),
      svg("circle", { r: 11, fill: tint, stroke: colour("paper"), "stroke-width": 3 }),
    ],
    { emit: { click: () => drafted({ type: "walk", to }) } },
  );
};

/** A curved arrow that goes counter-clockwise. */
const TURN_GLYPH = "M-11-6A12.5 12.5 0 1 1-11 6M-12-15v10h10";

const spare = (
  { spare: { tilekey, ...gems } }: Preview,
  place: Point,
  isLive: boolean,
): DraftNode =>
  svg(
    "g",
    { transform: shifted(place), cursor: isLive ? "pointer" : "default" },
    [
      ...tile(tilekey, [gems["1-image"], gems["2-image"]]),
      isLive &&
        svg("g", { transform: "translate(44 -38)", fill: "none", "stroke-width": 4 }, [
          svg("circle", { r: 23, fill: colour("blue") }),
          svg("path", {
            d: TURN_GLYPH,
            transform: "scale(0.8)",
            stroke: colour("paper"),
            "stroke-linecap": "round",
          }),
        ]),
    ],
    isLive ? { emit: { click: () => drafted({ type: "turn" }) } } : {},
  );

const tray = (world: World, shown: Preview, names: Names): DraftNode => {
  const box = trayOf(world);
  const middle = box.y + box.height / 2;
  const line = (text: string, y: number, more: Attributes): VNode =>
    svg("text", { x: box.x + 166, y: middle + y, ...more }, clipped(text, 42));
  return svg("g", {}, [
    plate(box),
    spare(shown, { x: box.x + 76, y: middle }, isPersonsTurn(world, names)),
    line(headline(world, names), -8, { "font-size": 32, "font-weight": 700, fill: colour("ink") }),
    line(byline(world, names, shown), 32, { "font-size": 26, fill: colour("muted") }),
  ]);
};

export const view = (world: World, { ui, names, past }: Context): DraftNode => {
  const isLive = isPersonsTurn(world, names);
  const shown = preview(world, isLive ? ui : NO_DRAFT);
  return svg("g", {}, [
    plate(frameOf(world)),
    svg("g", {}, arrows(world, shown, isLive)),
    svg("g", {}, tiles(shown)),
    svg("g", { "pointer-events": "none" }, [
      shown.last && canSlide(sizeOf(world.board), shown.last) && lineOutline(world, shown.last),
      shown.picked === null && trail(past.at(-2), world),
    ]),
    svg("g", {}, pieces(world, shown, names)),
    svg(
      "g",
      {},
      shown.destinations.map((to) => destination(to, world.plmt[world.seat].goto)),
    ),
    tray(world, shown, names),
  ]);
};
