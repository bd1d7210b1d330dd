import { expect, it } from "vitest";
import { simulations } from "../../src/index.js";
import { headerOf } from "../../src/model/recording/lines.js";
import { opening } from "../../src/model/simulation.js";
import { bestKey } from "../../src/model/workbench/run.js";
import { accepted } from "../results.js";

/** Where version 0.1.0 stored the personal best of each default scenario. */
const RELEASED = {
  arena: "arena/1/72c21084220fe38b",
  cars: "cars/1/8b96e7a731809599",
  goofballs: "goofballs/1/6ce26ec18f6c1977",
  labyrinth: "labyrinth/1/2628fb03301f7cfa",
  lander: "lander/1/b81bbcf4d8b04006",
};

it.each(simulations)("finds the personal best that the release stored for $id", (simulation) => {
  const header = headerOf(simulation, accepted(opening(simulation)));
  expect(bestKey({ header, simulation })).toBe(RELEASED[simulation.id]);
});
