import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { scenarios } from "../../../src/effects/testing/runs.js";
import { lander } from "../../../src/lander.js";
import { makeEnv } from "../../../src/model/env/index.js";
import { spacesOf } from "../../../src/model/env/spaces.js";
import { start } from "../../../src/model/simulation.js";
import { accepted, refusal } from "../../results.js";

const numbersOf = (spaces, observation) => {
  const numbers = new Float32Array(spaces.observation.names.length);
  spaces.write(observation, numbers, 0);
  return Object.fromEntries(spaces.observation.names.map((name, at) => [name, numbers[at]]));
};

const seenIn = (simulation, role, scenario) => {
  const { observation } = makeEnv(simulation, { role, scenario }).reset();
  return numbersOf(
    accepted(spacesOf(role, simulation.seats.roles[role], observation)),
    observation,
  );
};

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value)]));

describe("the built-in roles", () => {
  it.each([
    ["pilot", lander],
    ["player", arena],
    ["robot", arena],
  ])("give %s finite numbers in any scenario", (name, simulation) => {
    const spaces = accepted(spacesOf(name, simulation.seats.roles[name], null));
    const hasSeat = (scenario) => {
      const { right: world } = start(simulation, { scenario });
      return world !== undefined && simulation.seats.list(world).includes(name);
    };
    fc.assert(
      fc.property(scenarios(simulation).filter(hasSeat), (scenario) => {
        const numbers = Object.values(seenIn(simulation, name, scenario));
        expect(Math.max(...numbers.map(Math.abs))).toBeLessThanOrEqual(spaces.observation.limit);
      }),
      { numRuns: 25 },
    );
  });

  it("show the pilot the widest pad, or the window's bottom if there is none", () => {
    expect(seenIn(lander, "pilot", "classic")).toMatchObject(
      near({ padX: 0, padY: 3.93, vy: 0.49, tilt: 0, height: 3.93, fuel: 1 }),
    );
    const slope = [[0, 300], [100, 400]]; // oxfmt-ignore
    expect(seenIn(lander, "pilot", { landscape: slope })).toMatchObject(
      near({ padY: 4.53, height: 10 }),
    );
  });

  it("show the Player the nearest of each kind, from where it faces", () => {
    const entities = [
      { type: "player", x: 500, y: 300, heading: 90 },
      { type: "robot", x: 400, y: 500 },
      { type: "robot", x: 900, y: 700 },
    ];
    expect(seenIn(arena, "player", { entities, width: 1000 })).toMatchObject(
      near({ x: 0.5, headingY: 1, robot: 1, robotAhead: 0.2, robotRight: 0.1, superBot: 0 }),
    );
  });

  it("show a robot how near things are, and scale its answer to its limits", () => {
    const entities = [{ type: "robot", x: 1024 - 15 - 20, y: 300, heading: 0 }];
    expect(seenIn(arena, "robot", { entities })).toMatchObject(
      near({ left: 0.75, right: 0.75, wall: 1, obstacle: 0 }),
    );
    const { actionFor } = accepted(spacesOf("robot", arena.seats.roles.robot, null));
    expect(actionFor([-7, 0], { maxTurn: 6, topSpeed: 3 })).toEqual({ turn: -6, speed: 1.5 });
  });
});

describe("a user's learning", () => {
  const COAST = { turn: 0, burn: false };
  const spacesWith = (parts) =>
    spacesOf("pilot", { ...lander.seats.roles.pilot, learning: { actions: [COAST], ...parts } }, 1);
  const numbers = (seen) => [seen];

  it("needs no names and no limit", () =>
    expect(accepted(spacesWith({ numbers })).observation).toEqual({
      names: ["numbers[0]"],
      limit: null,
    }));

  it.each([
    [{ numbers, actions: undefined }, "learning.actions: expected a list"],
    [{ numbers, actions: [] }, "learning.actions: expected a list with a length from 1"],
    [{ numbers, actions: [COAST, { turn: 3, burn: true }] }, "learning.actions[1].turn: expected"],
    [{ numbers, actions: { names: ["a"] } }, "learning.actions.from: expected a function"],
    [{ numbers, limits: 1 }, 'did you mean "limit"?'],
    [{ numbers, limit: 0 }, "learning.limit: expected a number above 0"],
    [{ numbers: () => undefined }, "must give a list of 1 to 65,536 numbers, and gave nothing"],
  ])("is refused for %j", (parts, message) =>
    expect(refusal(spacesWith(parts))).toContain(message),
  );

  it.each([
    [(seen) => Array(seen).fill(0), "must give 1 number each time, and gave a list of 2"],
    [() => [NaN], "gave NaN for numbers[0]"],
    [() => [true], "gave true for numbers[0]"],
  ])("is caught when its numbers go wrong: %#", (given, message) =>
    expect(() => numbersOf(accepted(spacesWith({ numbers: given })), 2)).toThrow(message),
  );

  it("is caught when it makes a bad action", () => {
    const actions = { names: ["turn"], from: ([turn]) => ({ turn, burn: true }) };
    expect(() => accepted(spacesWith({ numbers, actions })).actionFor([0.5], 1)).toThrow(
      "learning.actions.from gave a bad action: turn: expected -1, 0 or 1, found 0.5",
    );
  });
});
