/** Who is looking. A seat without a controller's name is a person's. */
import type { Draft, DraftEvent } from "../../model/labyrinth/draft.js";
import { playerName } from "../../model/labyrinth/events.js";
import { isIn, type World } from "../../model/labyrinth/world.js";
import type { Intent, ViewContext } from "../../model/presentation.js";
import type { VNode } from "../h.js";

/** A node that may change the draft of a move. */
export type DraftNode = VNode<Intent<DraftEvent>>;
export type Context = ViewContext<World, Draft>;
export type Names = Context["names"];

export const isPerson = (names: Names, seat: number): boolean => !(seat in names);

export const isPersonPlaying = (world: World, names: Names): boolean =>
  !("ending" in world.phase) &&
  world.plmt.some((player, seat) => isIn(player) && isPerson(names, seat));

export const isPersonsTurn = (world: World, names: Names): boolean =>
  world.phase.type === "choosing" && isPerson(names, world.seat);

/** An onlooker sees every goal. A person in the game sees only their own. */
export const maySeeGoal = (world: World, names: Names, seat: number): boolean =>
  isPerson(names, seat) || !isPersonPlaying(world, names);

export const nameOf = (names: Names, seat: number): string =>
  isPerson(names, seat) ? playerName(seat) : `${playerName(seat)} (${names[seat]})`;

export const draftIntent = (event: DraftEvent): Intent<DraftEvent> => ({ type: "ui", event });

/** Shows an onlooker the following state. */
export const NEXT: Intent = { type: "press", button: "step" };
