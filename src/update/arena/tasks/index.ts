import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";
import { avoid } from "./avoid.js";
import { catchAll } from "./catch.js";
import { corridor } from "./corridor.js";
import { dock } from "./dock.js";
import { followWall } from "./follow-wall.js";
import { maze } from "./maze.js";
import { noise } from "./noise.js";
import { rescue } from "./rescue.js";

/** In the order in which they build on each other. */
export const tasks: readonly TaskParts<World>[] = [
  avoid,
  dock,
  corridor,
  followWall,
  rescue,
  maze,
  noise,
  catchAll,
];
