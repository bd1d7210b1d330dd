/** Against the course's own data: runs of its sample program, and students' landscape files. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { casePath, hasCases } from "../../cases.js";
import {
  autopiloted,
  begin,
  courseLandscape,
  courseLandscapeNames,
  landableNames,
  messagesOf,
} from "./flights.js";

const TOLERANCE = 1e-6;

/** The World after each tick, up to the end of the script or the flight. */
const worldsOf = ({ gravity, thrust, landscape, script }) => {
  let world = begin({ gravity, thrust, landscape: courseLandscape(landscape) });
  const worlds = [world];
  for (const message of messagesOf(script)) {
    if (world.outcome !== null) break;
    world = lander.update(world, message);
    if (message.type === "tick") worlds.push(world);
  }
  return worlds;
};

describe.skipIf(!hasCases)("the course's data", () => {
  const traces = hasCases ? JSON.parse(readFileSync(casePath("lander", "traces.json"))).cases : [];

  it.each(traces)("the sample's run $name", (trace) => {
    const worlds = worldsOf(trace);
    const result = worlds.at(-1).outcome?.result ?? null;
    expect([worlds.length - 1, result]).toEqual([trace.ticks, trace.result]);
    for (const [tick, x, y, vx, vy, angle, burning] of trace.states) {
      const { ship } = worlds[tick];
      const errors = [ship.x - x, ship.y - y, ship.vx - vx, ship.vy - vy].map(Math.abs);
      expect(Math.max(...errors), `tick ${tick}`).toBeLessThan(TOLERANCE);
      expect([ship.angle, ship.burning], `tick ${tick}`).toEqual([angle, burning]);
    }
  });

  it("every landscape loads and starts", () => {
    const worlds = courseLandscapeNames().map((name) =>
      begin({ landscape: courseLandscape(name) }),
    );
    expect(worlds.length).toBeGreaterThanOrEqual(13);
  });

  it.each([
    [0, -5],
    [0, -20],
    [1.6, -5],
    [1.6, -20],
    [10, -20],
  ])("the autopilot lands from above with gravity %d and thrust %d", (gravity, thrust) => {
    for (const name of landableNames()) {
      const landscape = courseLandscape(name);
      const { ship, pads, outcome } = autopiloted(begin({ gravity, thrust, landscape }));
      expect(outcome?.result, name).toBe("landed");
      const isUnder = ({ left, right, y }) =>
        left < ship.x && ship.x < right && Math.abs(y - ship.y - 15) < 1;
      expect(pads.some(isUnder), name).toBe(true);
    }
  });
});
