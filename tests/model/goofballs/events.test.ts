import { expect, it } from "vitest";
import { goofballs } from "../../../src/goofballs.js";
import { dagr, paused, round, sagr, stealth, ticked } from "./worlds.js";

const nextEvents = (world) => goofballs.events(world, ticked(world));

it("says what damaged or destroyed each goofball, once", () => {
  const world = paused(
    [round(100, 100, 0, 0), stealth(200, 100, 0, 0), stealth(300, 100, 0, 0)],
    [sagr(100, 100, 0, 0), sagr(200, 100, 0, 0), dagr(300, 100, 0, 0)],
  );
  expect(nextEvents(world)).toEqual([
    "Goofball 2 damaged by a SAGR",
    "Goofball 1 destroyed by a SAGR",
    "Goofball 3 destroyed by a DAGR",
  ]);
  expect(nextEvents(ticked(world))).toEqual([]);
});

it("names a few goofballs and counts many", () => {
  const pile = (count) => paused(Array(count).fill(round(100, 100, 0, 0)));
  expect(nextEvents(pile(2))[1]).toBe("Goofball 2 destroyed by another goofball");
  expect(nextEvents(pile(1000))).toEqual(["1,000 goofballs destroyed"]);
});
