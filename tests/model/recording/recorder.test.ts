import { expect, it } from "vitest";
import { digest } from "../../../src/model/digest.js";
import { TICK } from "../../../src/model/message.js";
import { headerOf, keyframeGap } from "../../../src/model/recording/lines.js";
import { recorder } from "../../../src/model/recording/recorder.js";
import { linesOf, playedOut, press, START, tally, ticks } from "./tally.js";

it("writes a header, a keyframe every 300 ticks, the messages with ticks in runs, and the end", () => {
  const entries = [ticks(1), press("a"), ticks(200), ticks(140), press("!")];
  const { worlds, last } = playedOut(entries);
  expect(linesOf(entries)).toEqual([
    { tickfold: 1, simulation: "tally", rules: 1, seed: 1, scenario: { from: 0 } },
    { type: "keyframe", tick: 0, world: worlds[0] },
    { type: "tick" },
    press("a"),
    ticks(299),
    { type: "keyframe", tick: 300, world: worlds[300] },
    ticks(41),
    press("!"),
    { type: "end", tick: 341, outcome: { result: "over" }, digest: digest(last), world: last },
  ]);
});

it("spaces the keyframes of a large World more widely", () =>
  expect([0, 131_072, 131_073, 2 ** 26].map(keyframeGap)).toEqual([300, 300, 600, 153_600]));

it("writes a large World's ticks sooner, so that a kill loses no more time", () => {
  const [lines, world] = [[], "x".repeat(300_000)];
  const writer = recorder(tally, headerOf(tally, START), world, (line) => lines.push(line));
  for (let tick = 1; tick <= 950; tick++) writer.hear(TICK, world, tick);
  expect(lines.slice(2).map((line) => JSON.parse(line))).toEqual([
    ...Array(9).fill(ticks(100)),
    { type: "keyframe", tick: 900, world },
  ]);
});
