import { expect, it } from "vitest";
import { makeWorld, run, runWorld } from "../../../src/goofballs.js";

it("rejects without a page, and says what to do instead", async () => {
  await expect(run(1 / 30)).rejects.toThrow(/need a browser page.*worldAfterTick/);
  await expect(runWorld(1, makeWorld([], []))).rejects.toThrow("need a browser page");
});

it.each([0, -1, NaN, Infinity, "1"])("rejects a rate of %j", async (rate) => {
  await expect(run(rate)).rejects.toThrow("rate: expected a number");
});

it("rejects what is not a World", async () => {
  await expect(runWorld(1, [])).rejects.toThrow("world: expected an object, found a list of 0");
});
