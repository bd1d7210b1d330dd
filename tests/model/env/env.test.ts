import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { cars } from "../../../src/cars.js";
import { verify } from "../../../src/effects/recordings/verify.js";
import { playMatch } from "../../../src/effects/seats/match.js";
import { valuesOf } from "../../../src/effects/testing/values.js";
import { goofballs } from "../../../src/goofballs.js";
import { labyrinth } from "../../../src/labyrinth.js";
import { lander } from "../../../src/lander.js";
import { entryOf } from "../../../src/model/catalogue.js";
import { digest } from "../../../src/model/digest.js";
import { makeEnv } from "../../../src/model/env/index.js";
import { DEFAULT_TICK_CAP } from "../../../src/model/limits.js";
import { openingFor, playableOf } from "../../../src/model/playable.js";
import { seedRandom } from "../../../src/model/random.js";
import { planSeating } from "../../../src/model/seating.js";
import { defineSimulation } from "../../../src/model/simulation.js";
import { defineTask } from "../../../src/model/task.js";
import { tasks } from "../../../src/tasks.js";
import { toy } from "../../effects/controllers/toy.js";
import { accepted } from "../../results.js";

const approach = tasks.find(({ id }) => id === "lander/approach");
const COAST = { turn: 0, burn: false };

const withWalker = (builtIn) =>
  defineSimulation({
    ...toy,
    seats: {
      ...toy.seats,
      roles: {
        ...toy.seats.roles,
        walker: { ...toy.seats.roles.walker, builtIns: { builtIn }, default: "builtIn" },
      },
    },
  });

/** Its walkers count their turns from a random start, and some crash or answer badly on the way. */
const unruly = withWalker({
  summary: "",
  start: (random) => Math.abs(random[0]) % 12,
  act: (count) => {
    if (count === 3) throw new Error("tripped");
    return [count + 1, { step: count }];
  },
});

const capped = (simulation, parts) =>
  defineTask(simulation, {
    goal: "Last.",
    tally: 0,
    step: (ticks) => ticks + 1,
    score: (ticks, world, seat) => ticks / 7 + simulation.seats.scores(world)[seat],
    ...parts,
  });

/** Each has the built-in that plays the learner's part, if random actions would not last. */
const CASES = {
  "the lander": [lander, { scenario: "improved" }],
  "a built-in task": [approach, {}],
  "a task whose scenario goes by the seed": [
    capped(lander, { scenario: (seed) => (seed % 2 ? "moon" : "graded"), ticks: 30 }),
    { scenario: { thrust: -9 } },
  ],
  "the arena's Player": [capped(arena, { ticks: 60 }), { scenario: "hard" }],
  "a robot, until its task is done": [
    capped(arena, { role: "robot", done: (ticks, world) => ticks > 40 + world.entities[1].x / 50 }),
    { scenario: { robots: 3 } },
  ],
  "cars, among planners": [capped(cars, { ticks: 12 }), { scenario: { cars: 3 } }, "random"],
  "Labyrinth, by the rules": [capped(labyrinth, { ticks: 12 }), {}, "euclid"],
  "Labyrinth, against the rules": [capped(labyrinth, { ticks: 12 }), {}],
  "a user's simulation whose built-ins remember and fail": [unruly, { role: "dog" }],
};

/** A fresh controller: a built-in, or else one that goes round a list of actions. */
const controllerOf = (builtIn, actions, seed) => {
  let memory = builtIn ? builtIn.start(seedRandom(seed, 99)) : 0;
  return (observation) => {
    if (!builtIn) return actions[memory++ % actions.length];
    const [after, action] = builtIn.act(memory, observation);
    memory = after;
    return action;
  };
};

const episode = (env, seed, act) => {
  const steps = [env.reset(seed)];
  for (let last = steps[0]; !last.terminated && !last.truncated; last = steps.at(-1)) {
    const action = act(last.observation);
    steps.push({ ...env.step(last.state, action), action });
  }
  return steps;
};

describe.each(Object.entries(CASES))("an environment of %s", (_, [given, options, name]) => {
  const env = makeEnv(given, options);
  const playable = playableOf(given);
  const { simulation } = playable;
  const role = simulation.seats.roles[env.role];
  const forEpisodes = (check) =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(valuesOf(role.Action), { minLength: 1, maxLength: 9 }),
        async (seed, actions) => {
          const fresh = () => controllerOf(role.builtIns[name], actions, seed);
          await check(episode(env, seed, fresh()), seed, fresh());
        },
      ),
      { numRuns: 6 },
    );

  it("shows what a controller is shown in `run`, and ends in the same World and score", () =>
    forEpisodes(async (steps, seed, act) => {
      const opening = accepted(openingFor(playable, { ...options, seed }));
      const seat = simulation.seats.list(opening.world).indexOf(env.role);
      const request = { role: env.role, seat, spec: { type: "test", name: "test" } };
      const shown = [];
      const ask = (observation) => ({ action: act(shown[shown.push(observation) - 1]) });
      const played = await playMatch({
        ...playable,
        opening,
        seating: accepted(planSeating(simulation.seats, opening.world, [request])),
        start: () => ({ ask, close: () => undefined }),
      });
      const { world, tick, score } = steps.at(-1).state;
      expect({ world, tick }).toEqual({ world: played.world, tick: played.ticks });
      expect(score).toBe(played.task?.score ?? simulation.seats.scores(world)[seat]);
      expect(digest(steps.slice(0, -1).map((step) => step.observation))).toBe(digest(shown));
      const rewards = steps.slice(1).reduce((sum, { reward }) => sum + reward, 0);
      expect(rewards).toBeCloseTo(score - steps[0].state.score, 8);
    }));

  it("gives the same step again from a kept state, also after JSON, and records it", () =>
    forEpisodes(async (steps, seed) => {
      const at = seed % (steps.length - 1);
      const { action, ...expected } = steps[at + 1];
      expect(env.step(steps[at].state, action)).toEqual(expected);
      const copied = JSON.parse(JSON.stringify(steps[at].state));
      expect(digest(env.step(copied, action))).toBe(digest(expected));

      for (const { state } of [steps[at], steps.at(-1)]) {
        const text = env.recording(state);
        const bytes = [new TextEncoder().encode(text)];
        const source = { bytes, catalogue: [entryOf(simulation)], limit: Infinity };
        expect(await verify(source)).toMatchObject({ verdict: "identical" });
        const end = JSON.parse(text.trimEnd().split("\n").at(-1));
        expect(end).toMatchObject({ tick: state.tick, digest: digest(state.world) });
      }
    }));
});

describe("an episode's end", () => {
  const last = (env, action) => episode(env, 1, () => action).at(-1);

  it("is terminated by an outcome or by the task, and truncated by the clock", () => {
    const ends = [{}, { done: (ticks) => ticks === 5 }, { ticks: 5 }].map((parts) =>
      last(makeEnv(capped(lander, parts)), COAST),
    );
    expect(ends).toMatchObject([
      { terminated: true, truncated: false, state: { world: { outcome: { result: "crashed" } } } },
      { terminated: true, truncated: false, state: { tick: 5 } },
      { terminated: false, truncated: true, state: { tick: 5 } },
    ]);
    expect(ends[2].observation.ship).toEqual(ends[2].state.world.ship);
  });

  it("comes at the usual cap without a task, and its state still fits JSON", () => {
    const end = last(makeEnv(lander, { scenario: "zero-g" }), COAST);
    expect(end).toMatchObject({ truncated: true, state: { tick: DEFAULT_TICK_CAP } });
    expect(JSON.parse(JSON.stringify(end.state)).tick).toBe(DEFAULT_TICK_CAP);
  });

  it("takes the whole score away for a move against the rules", () => {
    const env = makeEnv(capped(labyrinth, { tally: 70 }));
    const end = last(env, [1, "LEFT", 0, { "row#": 0, "column#": 0 }]);
    expect(end).toMatchObject({ terminated: true, state: { score: 0 } });
    expect(end.reward).toBeLessThanOrEqual(-10);
    expect(() => env.step(end.state, "PASS")).toThrow(/episode ended at tick \d+; reset/);
  });
});

it("stops a simulation that never takes the learner's answer", () => {
  const deaf = makeEnv(defineSimulation({ ...toy, update: (world) => world }));
  expect(() => episode(deaf, 1, () => ({ step: 1 }))).toThrow("asks seat 0 again and again");
});

it("records the actions as they were, though the learner reuses one object", () => {
  const env = makeEnv(lander);
  const action = { turn: 1, burn: true };
  const { state } = env.step(env.reset().state, action);
  action.turn = -1;
  expect(env.recording(state)).toContain('"action":{"turn":1,"burn":true}');
});

it.each([
  [() => makeEnv("lander"), 'expected a simulation or a task, such as lander, found "lander"'],
  [() => makeEnv(undefined), "found nothing"],
  [() => makeEnv(goofballs), "goofballs has no seats"],
  [() => makeEnv(arena, { role: "robots" }), 'did you mean "robot"?'],
  [() => makeEnv(arena, { senario: "hard" }), 'did you mean "scenario"?'],
  [() => makeEnv(capped(arena, {}), { role: "robot" }), 'for the role "player", not "robot"'],
  [() => makeEnv(lander, { scenario: { gravity: 99 } }), "scenario: gravity: expected a number"],
  [() => makeEnv(arena, { scenario: { players: 0 } }).reset(3), 'no "player" seat on seed 3'],
  [() => makeEnv(lander).reset(-1), "seed: expected a whole number"],
  [() => makeEnv(approach).reset(0.5), "seed: expected a whole number"],
  [() => makeEnv(lander).step(makeEnv(lander).reset(), COAST), "expected the state from reset"],
  [() => makeEnv(lander).step(makeEnv(lander).reset().state, 3), "the action: expected an object"],
  [
    () => makeEnv(lander).step(makeEnv(lander).reset().state, { turn: 2, burn: true }),
    "the action: turn: expected -1, 0 or 1, found 2",
  ],
  [() => makeEnv({ ...toy, outcome: () => ({}) }).reset(), "before the learner's first turn"],
  [() => makeEnv(capped(lander, { score: () => NaN })).reset(), "at tick 0: score must give"],
])("refuses a mistake: %#", (attempt, message) => expect(attempt).toThrow(message));
