/** The built-in tasks. */
import { arena } from "./arena.js";
import { cars } from "./cars.js";
import { lander } from "./lander.js";
import { defineTask, type Task } from "./model/task.js";
import { tasks as arenaTasks } from "./update/arena/tasks/index.js";
import { tasks as carsTasks } from "./update/cars/tasks.js";
import { tasks as landerTasks } from "./update/lander/tasks.js";

/** The built-in tasks, in the order of the page's ladder of challenges. */
export const tasks: readonly Task[] = [
  ...arenaTasks.map((parts) => defineTask(arena, parts)),
  ...carsTasks.map((parts) => defineTask(cars, parts)),
  ...landerTasks.map((parts) => defineTask(lander, parts)),
];
