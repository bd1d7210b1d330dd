/** A scene as the editor holds it: one list of pieces, the bodies first and then the walls. */
import { isCastOf, memberOf, placementsOf, flawOf, type Flaw, type Member } from "./cast.js";
import type { Option } from "fp-ts/lib/Option.js";
import { firstDifference } from "../difference.js";
import type { Placement, Scenario, Settings, Wall } from "./scenario.js";
import type { World } from "./world.js";

export type Piece = Placement | Wall;
export type Draft = readonly Piece[];

export const isWall = (piece: Piece): piece is Wall => "toX" in piece;

const bodiesIn = (draft: Draft): Placement[] => draft.filter((piece) => "type" in piece);

export const castIn = (draft: Draft, settings: Settings): Member[] =>
  bodiesIn(draft).map((placement) => memberOf(placement, settings));

/** The settings with the draft's walls in place of their own. */
export const settingsFor = (draft: Draft, settings: Settings): Settings => ({
  ...settings,
  walls: draft.filter(isWall),
});

export const flawIn = (draft: Draft, settings: Settings): Option<Flaw> =>
  flawOf(castIn(draft, settings), settingsFor(draft, settings));

export const draftOf = (world: World): Draft => [
  ...placementsOf(world),
  ...(world.settings.walls ?? []),
];

/** Whether these are the very bodies and walls of a World. */
export const isDraftOf = (world: World, draft: Draft): boolean =>
  isCastOf(world, bodiesIn(draft)) &&
  firstDifference(draft.filter(isWall), world.settings.walls ?? []) === null;

/** The fields that start this scene. A maze that was drawn from the seed is now among its walls. */
export const fieldsOf = (
  draft: Draft,
): Required<Pick<Scenario, "entities" | "walls" | "maze">> => ({
  entities: bodiesIn(draft),
  walls: draft.filter(isWall),
  maze: false,
});
