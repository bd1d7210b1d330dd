import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { builtInController, openTable } from "../../../src/effects/seats/table.js";
import { defaultSeating } from "../../../src/model/seating.js";
import { headless } from "../../../src/effects/seats/headless.js";
import { play } from "../../../src/effects/seats/loop.js";
import { paced } from "../../../src/effects/seats/paced.js";
import { laws } from "../../../src/effects/testing/laws.js";
import { faultInWords } from "../../../src/model/answer.js";
import { opening } from "../../../src/model/simulation.js";
import { playedOut, press, START, tally, ticks } from "../../model/recording/tally.js";
import { accepted } from "../../results.js";
import { played, toy } from "../controllers/toy.js";

const start = accepted(opening(toy));
const tableOf = (asks) =>
  new Map(asks.map(([seat, ask]) => [seat, { ask, close: () => undefined }]));
const stepping = (step) => () => ({ action: { step } });

const messagesFrom = async (asks, count, simulation = toy) =>
  (await played(simulation, { opening: start, table: tableOf(asks) }, count)).heard.map(
    ({ message }) => message,
  );

describe("the loop", () => {
  it("sends answers in seat order, whoever is quicker, and then ticks", async () =>
    expect(
      await messagesFrom(
        [
          [2, stepping(2)],
          [0, () => sleep(5, stepping(1)())],
        ],
        1,
      ),
    ).toEqual([
      { type: "act", seat: 0, action: { step: 1 } },
      { type: "act", seat: 2, action: { step: 2 } },
      { type: "tick" },
    ]));

  it("asks once a turn from the first, and never after a fault or the outcome", async () => {
    const asked = [[], []];
    const noting = (seat, failsAt) => [
      seat,
      ({ turn }) => (
        asked[seat].push(turn),
        turn === failsAt ? { fault: { reason: "crash" } } : stepping(1)()
      ),
    ];
    await messagesFrom([noting(0), noting(1, 2)], 99);
    expect(asked).toEqual([
      [0, 1, 2, 3, 4],
      [0, 1, 2],
    ]);
  });

  it("turns a malformed or forbidden action into a fault", async () => {
    const strict = { ...toy, seats: { ...toy.seats, objection: () => "not here" } };
    const blamed = () => ({ action: { step: 1 }, at: { file: "a.js", line: 3 } });
    const faults = (
      await messagesFrom(
        [
          [0, stepping(99)],
          [1, blamed],
        ],
        1,
        strict,
      )
    ).slice(0, 2);
    expect(faults.map(faultInWords)).toEqual([
      "illegal: its action: step: expected a number from -9 to 9, found 99",
      "illegal at a.js, line 3: not here",
    ]);
  });

  it("gives the World 0 for a controller's -0, as the recording will", async () =>
    expect((await messagesFrom([[0, stepping(-0)]], 1))[0].action.step).toBe(0));

  const gameOf = (changes) => {
    const sent = [];
    const game = {
      world: () => sent.reduce(toy.update, start.world),
      send: (message) => sent.push(message),
    };
    return { sent, game: { ...game, isOpen: () => true, wantsTick: () => false, ...changes } };
  };

  it("gathers answers ahead of a tick only if told to", async () => {
    const [{ sent, game }, table] = [gameOf(), tableOf([[0, stepping(1)]])];
    await play(toy, table, game);
    expect(sent).toEqual([]);
    await play(toy, table, game, { ahead: true });
    expect(sent.map(({ type }) => type)).toEqual(["act"]);
  });

  it("drops an answer that comes after the game has closed", async () => {
    let isOpen = true;
    const { sent, game } = gameOf({ isOpen: () => isOpen, wantsTick: () => true });
    const playing = play(toy, tableOf([[0, async () => stepping(1)()]]), game);
    isOpen = false;
    await playing;
    expect(sent).toEqual([]);
  });
});

describe("a seed", () => {
  const run = async (seed) => {
    const opened = accepted(opening(cars, { seed }));
    const seated = defaultSeating(cars.seats, opened.world, () => "random");
    return played(cars, { opening: opened, table: openTable(cars.seats, seated, seed) }, 20);
  };

  it("fixes the run, whatever ran before", async () => {
    const [alone, other, after] = [await run(2), await run(3), await run(2)];
    expect(after).toEqual(alone);
    expect(other.heard).not.toEqual(alone.heard);
  });

  it("gives each controller draws of its own, which never move the World's", async () => {
    const { world, heard } = await run(2);
    const actionsOf = (seat) =>
      heard.filter(({ message }) => message.seat === seat).map(({ message }) => message.action);
    expect(actionsOf(0)).not.toEqual(actionsOf(1));
    const first = accepted(opening(cars, { seed: 2 })).world;
    expect(heard.reduce((now, { message }) => cars.update(now, message), first)).toEqual(world);
  });
});

describe.each(Object.entries({ headless, paced }))("a %s run", (_, runner) => {
  it("equals the plain fold, and takes nothing after the outcome", async () => {
    const entries = [ticks(0), press("a"), ticks(1000), { type: "tick" }, press("!")];
    let heard = 0;
    const game = runner(
      tally,
      START.world,
      () => heard++,
      () => true,
    );
    for (const entry of [...entries, ticks(5), press("b")]) await game.send(entry);
    expect([game.world(), game.tick(), heard]).toEqual([playedOut(entries).last, 1001, 1003]);
  });
});

it("lets a timer stop a paced run, which then takes no more", async () => {
  let isWanted = true;
  setTimeout(() => (isWanted = false));
  const game = paced(
    tally,
    START.world,
    () => undefined,
    () => isWanted,
  );
  await game.send(ticks(1e8));
  const stopped = game.world();
  await game.send(press("a"));
  expect(game.world()).toBe(stopped);
  expect(stopped.tick).toBeLessThan(1e8);
});

describe("the loop's guards", () => {
  const crashing = { ask: () => ({ fault: { reason: "crash" } }), close: () => undefined };
  const ignoring = (type) => ({
    ...toy,
    update: (world, message) => (message.type === type ? world : toy.update(world, message)),
  });
  const first = accepted(opening(toy));

  it("ask a controller nothing after its fault, even if the simulation ignores that", async () => {
    const simulation = ignoring("fault");
    const table = new Map([[0, crashing]]);
    const heard = [];
    const game = headless(simulation, first.world, ({ type }) => heard.push(type));
    for (const count of [2, 3]) await game.send({ type: "tick", count }, table);
    expect(heard).toEqual(["fault", "tick", "tick", "tick", "tick", "tick"]);
  });

  it("stop a simulation that asks a seat for ever, and say what it should do", async () => {
    const table = openTable(
      toy.seats,
      defaultSeating(toy.seats, first.world, () => "slow"),
      1,
    );
    await expect(played(ignoring("act"), { opening: first, table })).rejects.toThrow(
      "toy asks seat 0 again and again with no tick between",
    );
  });

  it.each(["start", "act"])("fault a built-in whose %s throws", async (part) => {
    const broken = { ...toy.seats.roles.walker.builtIns.slow, [part]: () => JSON.parse("{") };
    const table = new Map([[1, builtInController(broken, 1, 1)]]);
    const { world, faults } = await played(toy, { opening: first, table });
    expect([world.turn, faults.map(({ message }) => message.reason)]).toEqual([5, ["crash"]]);
  });

  it("come with a law, which a simulation that ignores faults breaks", async () => {
    const lawOf = (simulation) => laws(simulation)["a fault settles what its seat owes"];
    const heedless = {
      ...cars,
      update: (world, message) => (message.type === "fault" ? world : cars.update(world, message)),
    };
    await fc.assert(lawOf(cars), { numRuns: 3 });
    const { errorInstance } = await fc.check(lawOf(heedless), { numRuns: 3, endOnFailure: true });
    expect(errorInstance.message).toContain("is still asked after its fault");
  });
});
