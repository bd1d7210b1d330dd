import { isSame, placeName, sizeOf, type Coordinate } from "../../model/labyrinth/board.js";
import { NO_DRAFT, preview, type Preview } from "../../model/labyrinth/draft.js";
import { hasWon } from "../../model/labyrinth/scoring.js";
import {
  isSameSlide,
  slideName,
  slidesOf,
  undoes,
  type Slide,
} from "../../model/labyrinth/slides.js";
import { rotated } from "../../model/labyrinth/tiles.js";
import { refereeState, seatToMove, type Player, type World } from "../../model/labyrinth/world.js";
import type { Intent } from "../../model/presentation.js";
import { h, svg, type VNode } from "../h.js";
import { button, legend, note, row, section, swatch, table } from "../widgets.js";
import {
  draftIntent,
  isPerson,
  isPersonPlaying,
  isPersonsTurn,
  NEXT,
  type Context,
  type DraftNode,
  type Names,
} from "./audience.js";
import { statusOf } from "./inspection.js";
import { byline, headline } from "./news.js";
import { avatar, house, star } from "./pieces.js";
import { tile } from "./tiles.js";

const GLYPHS = { LEFT: "←", RIGHT: "→", UP: "↑", DOWN: "↓" } as const;

const walkButton = (to: Coordinate, { goto, homeward }: Player): DraftNode => {
  const isTarget = isSame(to, goto);
  const label = `${to["row#"]}, ${to["column#"]}${isTarget ? " ★" : ""}`;
  const name = `Walk to ${placeName(to)}${isTarget ? `, your ${homeward ? "home" : "goal"}` : ""}`;
  return button(label, draftIntent({ type: "walk", to }), { name, primary: isTarget });
};

const walkButtons = (shown: Preview, player: Player): DraftNode => {
  if (shown.picked === null) return note("3. Then walk.");
  if (shown.destinations.length === 0) return note("3. That slide leaves you no way out.");
  return h("div", {}, [
    note("3. Walk to a row, column:"),
    row(shown.destinations.map((to) => walkButton(to, player))),
  ]);
};

/** What the scene shows of the move so far, for a screen reader. */
const moveInWords = (world: World, names: Names, shown: Preview): string =>
  `${shown.picked ? `Slide ${slideName(shown.picked)}` : headline(world, names)}. ${byline(world, names, shown)}`;

/** The whole move as buttons, so that it can be made by keyboard and read aloud. */
const yourMove = (world: World, { ui, names }: Context): DraftNode => {
  const disabled = !isPersonsTurn(world, names);
  const shown = preview(world, disabled ? NO_DRAFT : ui);
  const you = world.plmt.find((_, seat) => isPerson(names, seat)) ?? world.plmt[world.seat];
  const slides = slidesOf(sizeOf(world.board));
  const slideButton = (slide: Slide): DraftNode =>
    button(`${slide[0]}${GLYPHS[slide[1]]}`, draftIntent({ type: "slide", slide }), {
      name: `Slide ${slideName(slide)}`,
      pressed: isSameSlide(slide, shown.picked),
      disabled: disabled || undoes(slide, world.last),
    });
  return section("Your move", [
    h("div.unseen", { attrs: { role: "status" } }, moveInWords(world, names, shown)),
    note(`You are on ${placeName(you.current)}.`),
    note(`Your ${you.homeward ? "home" : "goal"} is on ${placeName(you.goto)}.`),
    row([
      button(
        `1. Turn the spare ${rotated(world.spare.tilekey, ui.degree)}`,
        draftIntent({ type: "turn" }),
        { disabled },
      ),
      button("Pass", draftIntent({ type: "pass" }), { disabled }),
    ]),
    note("2. Slide a row or a column:"),
    ...Object.keys(GLYPHS).map((direction) =>
      row(slides.filter((slide) => slide[1] === direction).map(slideButton)),
    ),
    walkButtons(shown, world.plmt[world.seat]),
  ]);
};

const FORMAT_WARNING =
  "The course's format drops the treasure counts, so a game that goes on from this saved state " +
  "can have another winner. The recording keeps everything.";

const isUnderWay = (world: World): boolean => world.round > 1 || seatToMove(world) !== 0;

const observer = (world: World): VNode => {
  const text = `${JSON.stringify(refereeState(world))}\n`;
  const save: Intent = { type: "save", name: "state.json", text, pick: true };
  return section("Observer", [
    row([
      button("Next", NEXT, { disabled: "ending" in world.phase, hint: "Show the following state" }),
      button("Save state", save, { hint: "Save this state as a RefereeState" }),
    ]),
    isUnderWay(world) && note(FORMAT_WARNING),
  ]);
};

const standings = (world: World, { names }: Context): VNode =>
  section("Players", [
    table(
      ["Player", "Treasures", "Status"],
      world.plmt.map((player, seat) => [
        h("span", {}, [swatch(avatar(player.color, seat), 26), ` ${names[seat] ?? "You"}`]),
        String(player.treasures),
        hasWon(world, seat) ? "won" : statusOf(player),
      ]),
    ),
  ]);

const legendOfPieces = (): VNode =>
  legend([
    { swatch: swatch(star("blue", 0), 24), name: "Goal", meaning: "End a walk on it." },
    {
      swatch: swatch(house("blue", 0), 24),
      name: "Home",
      meaning: "Come back with your treasure.",
    },
    {
      swatch: swatch([svg("g", {}, tile("┬", ["ruby", "zircon"], true))], 50),
      name: "Riveted tile",
      meaning: "It never slides. Gems are only decoration.",
    },
  ]);

/** A saved state holds every goal, so a person in the game is not offered one. */
export const panel = (world: World, context: Context): readonly DraftNode[] => [
  isPersonPlaying(world, context.names) ? yourMove(world, context) : observer(world),
  standings(world, context),
  legendOfPieces(),
];
