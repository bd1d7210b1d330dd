import fc from "fast-check";
import { expect, it } from "vitest";
import * as m from "../../src/model/maths.js";

const within = (max) => fc.double({ min: -max, max, noNaN: true });

it("agrees with the engine's functions but for the last bits", () =>
  fc.assert(
    fc.property(within(100), within(100), within(1), (x, y, cosine) => {
      expect(m.sin(x)).toBeCloseTo(Math.sin(x), 14);
      expect(m.cos(x)).toBeCloseTo(Math.cos(x), 14);
      expect(m.atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 14);
      expect(m.acos(cosine)).toBeCloseTo(Math.acos(cosine), 14);
      expect(m.hypot(x, y)).toBeCloseTo(Math.hypot(x, y), 12);
    }),
  ));

it("wraps into the range, never onto its end or -0", () =>
  expect([-10, 370, -360, -1e-20].map((angle) => m.modulo(angle, 360))).toEqual([350, 10, 0, 0]));

it("converts, clamps and unsigns", () => {
  expect([m.radians(180), m.degrees(Math.PI / 2)]).toEqual([Math.PI, 90]);
  expect([-1, 2, 9].map((value) => m.clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect([-0, -1].map(m.unsigned)).toEqual([0, -1]);
});
