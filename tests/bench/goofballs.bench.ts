// The CPU time of one running tick of the goofballs, from sparse arenas to the worst crowds.
import { goofballs, makeWorld } from "../../src/goofballs.js";
import { seedRandom, TICK, withDice } from "../../src/index.js";
import { cpuMs, median, printTable } from "./measure.js";

const body = (x, y, kind, index) => ({ x, y, vx: 3, vy: -2, [kind]: index % 2 === 0 });
const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const strewn = (dice, count, kind, [left, right], [top, bottom]) =>
  some(count, (index) => body(dice.integer(left, right), dice.integer(top, bottom), kind, index));

const both = (across, down) => (dice, count) => [
  strewn(dice, count, "stealthy", across, down),
  strewn(dice, count, "smart", across, down),
];

/** Robots in ranks 16 pixels apart, which never touch. Beyond 1,000 they outgrow the arena. */
const ranks = (count) =>
  some(count, (index) =>
    body(340 + 16 * Math.floor(index / 36), 20 + 16 * (index % 36), "smart", index),
  );

const LAYOUTS = {
  "Strewn over the arena": both([0, 800], [0, 600]),
  "Kept apart, so every SAGR steers": (_, count) => [
    some(count, (index) => {
      const spot = (index * 7919) % (280 * 580);
      return body(10 + (spot % 280), 10 + Math.floor(spot / 280), "stealthy", index);
    }),
    ranks(count),
  ],
  "Packed into 100 by 100": both([300, 400], [300, 400]),
  "All on one spot": both([300, 300], [300, 300]),
  "Two piles, just out of reach": (dice, count) => [
    strewn(dice, count, "stealthy", [300, 300], [300, 300]),
    strewn(dice, count, "smart", [328, 328], [300, 300]),
  ],
};
const COUNTS = [1_000, 10_000, 100_000];

/** Always the first tick, since later ones have fewer bodies left. The median of several rounds. */
const millisecondsATick = (layout, count) => {
  const [bodies] = withDice(seedRandom(1), (dice) => layout(dice, count));
  const world = { ...makeWorld(...bodies), paused: false };
  const ticks = Math.ceil(50_000 / count);
  const rounds = some(5, () => {
    const before = cpuMs();
    for (let tick = 0; tick < ticks; tick++) goofballs.update(world, TICK);
    return (cpuMs() - before) / ticks;
  });
  return median(rounds);
};

printTable(
  ["Goofballs and robots, ms a tick", ...COUNTS.map((n) => `${n.toLocaleString("en")} of each`)],
  Object.entries(LAYOUTS).map(([name, layout]) => [
    name,
    ...COUNTS.map((count) => millisecondsATick(layout, count).toFixed(2)),
  ]),
);
