import { arena } from "../../src/arena.js";
import { start, TICK } from "../../src/index.js";
import { accepted } from "../results.js";

/** Robots of radius 15 and speed 2, with 15,000 square units each, one in twenty frozen. */
export const workload = (robots, more = {}, maze = {}) => {
  const side = Math.sqrt(robots * 15_000);
  const settings = {
    width: Math.max(1024, side),
    height: Math.max(768, side),
    robotSpeed: 2,
    fieldOfView: 60,
    proximityRange: 60,
    typeRange: 50,
    distressRange: 100,
  };
  const alone = { players: 0, homeBases: 0, stations: 0, obstacles: 0 };
  const placed = accepted(
    start(arena, { scenario: { ...settings, ...alone, ...maze, robots }, seed: 5 }),
  );
  const entities = placed.entities.map(({ id, type, x, y, hx, hy }) => ({
    type,
    x,
    y,
    heading: (Math.atan2(hy, hx) * 180) / Math.PI,
    frozen: id % 20 === 7,
  }));
  return { ...settings, entities, walls: placed.settings.walls, ...more };
};

export const worldOf = (scenario) => accepted(start(arena, { scenario }));

/** Our frozen robots get thawed, which a peer's never do, so ours starts over every ten seconds. */
export const ticker = (first) => {
  let world = first;
  return () => (world = arena.update(world.tick === 600 ? first : world, TICK));
};
