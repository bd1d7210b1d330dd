import type { World } from "../../model/cars/world.js";
import type { TaskParts } from "../../model/task.js";

export const tasks: readonly TaskParts<World>[] = [];
