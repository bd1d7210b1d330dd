import type { Scenario } from "../../model/goofballs/scenario.js";
import { FULL_TANK, WIDTH } from "../../model/goofballs/world.js";
import type { Goofball, Robot, World } from "../../model/goofballs/world.js";
import { NO_KEYS } from "../../model/keys.js";
import { MAX_ENTITIES } from "../../model/limits.js";

const LAUNCHER_START_Y = 500;

/** Puts goofballs in the arena as given, unselected. Past the limit, nothing is added. */
export const withGoofballs = (world: World, added: readonly Goofball[]): World => {
  if (world.goofballs.length + added.length > MAX_ENTITIES) return world;
  const live = added.map(({ x, y, vx, vy, stealthy }, index) => ({
    id: world.nextId + index,
    x,
    y,
    vx,
    vy,
    stealthy,
    grab: null,
  }));
  return { ...world, goofballs: [...world.goofballs, ...live], nextId: world.nextId + live.length };
};

/** Likewise robots, each SAGR with a full tank. */
export const withRobots = (world: World, added: readonly Robot[]): World => {
  if (world.robots.length + added.length > MAX_ENTITIES) return world;
  const live = added.map(({ x, y, vx, vy, smart }, index) => ({
    id: world.nextId + index,
    x,
    y,
    vx,
    vy,
    smart,
    fuel: smart ? FULL_TANK : null,
  }));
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
