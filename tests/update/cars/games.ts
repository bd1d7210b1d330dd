import { cars, greedy, planner } from "../../../src/cars.js";
import { builtInController } from "../../../src/effects/seats/table.js";
import { headless } from "../../../src/effects/seats/headless.js";
import { start, TICK } from "../../../src/index.js";
import { accepted } from "../../results.js";

export const EAST = 0;
export const NORTH = Math.PI / 2;
export const WEST = Math.PI;
export const LIMIT = Math.PI / 24;

export const move = (angle = 0) => ({ type: "move", angle });
export const shift = (direction) => ({ type: "changeDirection", direction });
export const claim = (spot) => ({ type: "claim", spot });
export const act = (seat, action) => ({ type: "act", seat, action });

export const opened = (scenario, seed = 1) => accepted(start(cars, { scenario, seed }));

/** Cars as [x, y, heading] and spots as [x, y, axis]. The last spot keeps the game going. */
export const lot = (starts, spots = [], constants = {}) =>
  opened({
    cars: starts.length,
    ownStarts: starts.map(([x, y, heading]) => ({ x, y, heading })),
    ownSpots: [...spots, [760, 560, 0]].map(([x, y, axis]) => ({ x, y, axis })),
    ...constants,
  });

/** Puts a car somewhere other than its start. */
export const placed = (world, seat, changes) => ({
  ...world,
  cars: world.cars.with(seat, { ...world.cars[seat], ...changes }),
});

export const after = (world, ...messages) => messages.reduce(cars.update, world);

/** One turn, with these actions in seat order. */
export const turn = (world, ...actions) =>
  after(world, ...actions.map((action, seat) => act(seat, action)), TICK);

/** Plays to the end, with the built-in that `driverOf` gives each seat, or none. */
export const played = async (world, driverOf, { seed = 1, listen } = {}) => {
  const seated = world.cars.flatMap((_, seat) =>
    driverOf(seat) ? [[seat, builtInController(driverOf(seat), seed, seat)]] : [],
  );
  const game = headless(cars, world, listen);
  await game.send({ type: "tick", count: world.constants.timeLimit }, new Map(seated));
  return game.world();
};

/**
 * The spots that 8 planners and 8 greedy drivers take of 8. The map is played twice, the second
 * time with every slot's driver changed.
 */
export const duel = async (layout, seed, searcher = planner) => {
  const taken = { planner: 0, greedy: 0 };
  for (const side of [0, 1]) {
    const first = opened({ layout, cars: 16, spots: 8 }, seed);
    const last = await played(first, (seat) => (seat % 2 === side ? searcher : greedy));
    for (const { takenBy } of last.spots)
      if (takenBy !== null) taken[takenBy % 2 === side ? "planner" : "greedy"]++;
  }
  return taken;
};

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
