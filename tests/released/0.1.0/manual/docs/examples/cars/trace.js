// Plays one game, prints what car 0 did as a table, and draws every car's trail.
// node docs/examples/cars/trace.js classic 1 trails.svg planner greedy
// The drivers that are named last take the seats in turn.
import { writeFileSync } from "node:fs";
import { degrees, picture, seedRandom, start, TICK } from "tickfold";
import { cars } from "tickfold/cars";

const [scenario, seed, file, ...drivers] = process.argv.slice(2);
const { builtIns } = cars.seats.roles.driver;

let world = start(cars, { scenario, seed: Number(seed) }).right;
const past = [world];
const names = world.cars.map((_, seat) => drivers[seat % drivers.length]);
const memories = names.map((name, seat) =>
  builtIns[name].start(seedRandom(Number(seed), seat + 1)),
);

const describe = (action) => {
  if (action === null) return "wait";
  if (action.type === "claim") return `claim spot ${action.spot}`;
  if (action.type === "changeDirection") return `change direction to ${action.direction}`;
  return Math.abs(action.angle) < 0.02 ? "straight" : action.angle > 0 ? "left" : "right";
};

/** Runs of turns in which car 0 did the same. */
const legs = [];
const note = ({ turn, self }, action) => {
  if (legs.at(-1)?.did === describe(action)) legs.at(-1).turns++;
  else legs.push({ turn, self, did: describe(action), turns: 1 });
};

while (cars.outcome(world) === null) {
  for (const { seat, observation } of cars.asks(world)) {
    const [memory, action] = builtIns[names[seat]].act(memories[seat], observation);
    memories[seat] = memory;
    world = cars.update(world, { type: "act", seat, action });
    if (seat === 0) note(observation, action);
  }
  world = cars.update(world, TICK);
  past.push(world);
}

console.log(
  "| From turn | Turns | x | y | Heading, ° | Action |\n| --- | --- | --- | --- | --- | --- |",
);
for (const { turn, turns, self, did } of legs) {
  const pose = [self.x, self.y, degrees(self.heading)].map(Math.round);
  console.log(`| ${[turn, turns, ...pose, did].join(" | ")} |`);
}
writeFileSync(file, picture(cars, world, { past, names, ui: { trail: true, next: false } }));
