/** How a simulation takes the page's keys and clock, where it differs from a game in real time. */
import type { Intent } from "./intent.js";
import type { ViewContext } from "./presentation.js";

/** A pause that is a rule of the World, in which ticks and keys go on arriving. */
export interface OwnPause<World> {
  /** The key of `controls` that turns it on and off. */
  readonly key: string;
  isPaused(world: World): boolean;
}

export interface Handling<World, Ui, Event> {
  /** Whether a key that is neither in `controls` nor one of the page's own goes to the World too. */
  readonly takesAnyKey?: boolean;
  /**
   * What a key of `controls` asks for, just as a click in the view would. With this, keys do not go
   * to the World, and are not recorded.
   */
  keyIntent?(
    world: World,
    context: ViewContext<World, Ui>,
    key: string,
  ): Intent<NoInfer<Event>> | null;
  /** The page's Pause then works this, so that a person meets only one pause. */
  readonly ownPause?: OwnPause<World>;
  /** Whether a new run starts its clock without waiting for a key. */
  readonly startsAtOnce?: boolean;
  /** Whether a new run leaves the first seat to the person, though its role has a default. */
  readonly personFirst?: boolean;
  /** The fields that New map sets, if a new seed alone would give this World's map again. */
  newMapFields?(world: World): object;
}
