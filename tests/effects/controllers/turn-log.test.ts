import fc from "fast-check";
import { expect, it } from "vitest";
import { turnLog } from "../../../src/effects/controllers/turn-log.js";

it("holds a bounded log, and says so exactly when it leaves something out", () => {
  const lengths = fc.oneof(
    fc.array(fc.integer({ min: 1, max: 9000 }), { maxLength: 5 }),
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 95, maxLength: 105 }),
  );
  fc.assert(
    fc.property(lengths, (sizes) => {
      const notes = turnLog();
      const lines = sizes.map((size) => "x".repeat(size));
      lines.forEach(notes.log);
      const { log } = notes.take();
      if (lines.length <= 100 && lines.join("").length <= 8000) expect(log).toEqual(lines);
      else {
        expect(log.at(-1)).toContain("the log is cut here");
        expect(log.length).toBeLessThanOrEqual(101);
        expect(log.slice(0, -1).join("").length).toBeLessThanOrEqual(8000);
      }
    }),
  );
});

it("keeps a terminal's commands out of the log", () => {
  const notes = turnLog();
  notes.log("\x1b[2Jé\tok");
  expect(notes.take().log).toEqual(["\uFFFD[2Jé\tok"]);
});

it("logs why a drawing is left out", () => {
  const notes = turnLog();
  notes.draw(JSON.stringify({ type: "text", x: 0, y: 0, text: "x".repeat(500) }));
  expect(notes.take()).toEqual({
    log: ["tools.draw: longer than the limit of 500 characters"],
    drawings: [],
  });
});
