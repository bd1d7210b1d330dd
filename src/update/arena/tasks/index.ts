import type { World } from "../../../model/arena/world.js";
import type { TaskParts } from "../../../model/task.js";

export const tasks: readonly TaskParts<World>[] = [];
