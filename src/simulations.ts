import type { Catalogue } from "./model/catalogue.js";
import type { Task } from "./model/task.js";

const tasksOf = (id: string) => async (): Promise<readonly Task[]> =>
  (await import("./tasks.js")).tasks.filter(({ simulation }) => simulation.id === id);

/** The simulations that the page and the command line offer, in the order that they show them. */
export const catalogue: Catalogue = [
  {
    id: "arena",
    title: "Arena",
    hasSeats: true,
    load: async () => (await import("./arena.js")).arena,
    loadTasks: tasksOf("arena"),
  },
  {
    id: "cars",
    title: "Cars",
    hasSeats: true,
    load: async () => (await import("./cars.js")).cars,
    loadTasks: tasksOf("cars"),
  },
  {
    id: "goofballs",
    title: "Goofballs",
    hasSeats: false,
    load: async () => (await import("./goofballs.js")).goofballs,
  },
  {
    id: "labyrinth",
    title: "Labyrinth",
    hasSeats: true,
    load: async () => (await import("./labyrinth.js")).labyrinth,
  },
  {
    id: "lander",
    title: "Lander",
    hasSeats: true,
    load: async () => (await import("./lander.js")).lander,
    loadTasks: tasksOf("lander"),
  },
];
