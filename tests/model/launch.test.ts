import fc from "fast-check";
import { expect, it } from "vitest";
import { labelsOf, Launch, modulesIn, parseLaunch } from "../../src/model/launch.js";
import { mutated, withOddPart } from "./mutations.js";

const source = { name: "game.js", hash: "0123456789abcdef", code: "export {}", map: "{}" };
const script = { entry: "bot.py", files: { "bot.py": "def act(seen): pass" } };
const LAUNCH = {
  simulation: "lander",
  source,
  seed: 7,
  seating: [{ seat: 0, spec: { type: "script", name: "bot", script, budget: 9, matchBudget: 9 } }],
  assignment: {
    title: "Lab",
    tasks: [{ source, seeds: { first: 1, last: 3 }, points: 10, full: 100 }],
    hiddenPoints: 5,
  },
  recording: { name: "run.jsonl", tick: 3 },
};

it("reads a launch file whole", () => expect(parseLaunch(JSON.stringify(LAUNCH))).toEqual(LAUNCH));

it.each(["", "<!doctype html>", "null", "[]"])("asks for nothing when the file holds %j", (text) =>
  expect(parseLaunch(text)).toEqual({}),
);

it("reads a damaged launch file as it stands or not at all", () => {
  const texts = fc.oneof(mutated(JSON.stringify(LAUNCH)), withOddPart(LAUNCH).map(JSON.stringify));
  fc.assert(
    fc.property(texts, (text) => {
      const launch = parseLaunch(text);
      if (Object.keys(launch).length === 0) return;
      expect(JSON.stringify(launch)).toBe(JSON.stringify(JSON.parse(text)));
      expect(Launch.is(launch)).toBe(true);
      for (const { hash } of [...modulesIn(launch), ...labelsOf(launch.seating ?? [])])
        expect(hash).toBeTypeOf("string");
    }),
  );
});
