import fc from "fast-check";
import { lander } from "tickfold/lander";
import { inWords, laws, search } from "tickfold/testing";
import { expect, it } from "vitest";

it.each(Object.entries(laws(lander)))("%s", (_, law) => fc.assert(law, { numRuns: 10 }));

it("moves the ship only in a tick", async () => {
  const still = (world, previous, message) =>
    message.type === "tick" || world.ship.y === previous.ship.y;
  const findings = await search(lander, { properties: { still }, runs: 20 });
  expect(inWords(lander, findings)).toMatch(/^passed/);
});
