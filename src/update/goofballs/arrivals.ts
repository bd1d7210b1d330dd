import type { Scenario } from "../../model/goofballs/scenario.js";
import { FULL_TANK, WIDTH } from "../../model/goofballs/world.js";
import type { Goofball, Robot, World } from "../../model/goofballs/world.js";
import { NO_KEYS } from "../../model/keys.js";
import { MAX_ENTITIES } from "../../model/limits.js";

const LAUNCHER_START_Y = 500;

/** Numbers the bodies that are to join a list. If they would overfill it, none do. */
const numberIfRoom = <Body extends object>(
  world: World,
  list: "goofballs" | "robots",
  bodies: readonly Body[],
): readonly (Body & { readonly id: number })[] =>
  world[list].length + bodies.length > MAX_ENTITIES
    ? []
    : bodies.map((body, index) => ({ id: world.nextId + index, ...body }));

/** Puts goofballs in the arena as given, unselected. */
export const withGoofballs = (world: World, added: readonly Goofball[]): World => {
  const live = numberIfRoom(
    world,
    "goofballs",
    added.map((each) => ({ ...each, grab: null })),
  );
  return { ...world, goofballs: [...world.goofballs, ...live], nextId: world.nextId + live.length };
};

/** Puts robots in the arena as given, each SAGR with a full tank. */
export const withRobots = (world: World, added: readonly Robot[]): World => {
  const fuelled = added.map((each) => ({ ...each, fuel: each.smart ? FULL_TANK : null }));
  const live = numberIfRoom(world, "robots", fuelled);
  return { ...world, robots: [...world.robots, ...live], nextId: world.nextId + live.length };
};

export const firstWorld = ({ goofballs, robots, paused }: Scenario): World => {
  const empty: World = {
    launcherX: WIDTH,
    launcherY: LAUNCHER_START_Y,
    goofballs: [],
    robots: [],
    paused,
    debris: [],
    mouse: null,
    keys: NO_KEYS,
    nextId: 1,
  };
  return withRobots(withGoofballs(empty, goofballs), robots);
};
