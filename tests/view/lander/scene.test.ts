import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { picture } from "../../../src/view/picture.js";
import { after, begin, flight, ground, send } from "../../update/lander/flights.js";

const drawn = (world) => picture(lander, world);
const ended = (scenario, ship) => after(flight(scenario, ship), ".100");

describe("the scene", () => {
  it("joins the landscape's points in file order", () => {
    expect(drawn(flight({ landscape: ground(9, 8, 300, 400, 20, 400) }))).toContain(
      'points="9,8 300,400 20,400"',
    );
  });

  it("turns the ship clockwise about its centre, and shows a flame only while it burns", () => {
    const turned = after(flight(), "R3");
    expect(drawn(turned)).toContain('translate(320 12)"><g transform="rotate(30)"');
    const paths = (world) => drawn(world).split("<path").length;
    expect(paths(after(turned, "S"))).toBe(paths(turned) + 2);
  });

  it.each([
    ["LANDED", { y: 380, vy: 5 }],
    ["CRASHED", { y: 380, vy: 50 }],
    ["LOST", { vy: -5 }],
  ])("says %s", (word, ship) => {
    expect(drawn(flight({}, ship))).not.toContain(word);
    expect(drawn(ended({}, ship))).toContain(`>${word}<`);
  });

  it("scatters the parts of a crashed ship, to where their animation ends", () => {
    const thrown = /transform="translate\(([^)]+)\)"><animateTransform [^>]*values="0 0;\1"/g;
    const places = [...drawn(ended({}, { y: 380, vy: 50 })).matchAll(thrown)];
    expect(new Set(places.map(([, place]) => place)).size).toBeGreaterThan(20);
    expect(drawn(ended({}, { y: 380, vy: 5 }))).not.toContain("animate");
  });

  it("shows a wrapping ship at both sides", () => {
    const crossing = drawn(flight({ improved: true }, { x: 636 }));
    expect(crossing).toContain("translate(636 12)");
    expect(crossing).toContain("translate(-4 12)");
  });

  it("labels pads with their worth under the improved rules", () => {
    expect(drawn(begin("improved")).match(/×\d/g).join()).toMatch(/^(×[124],?){3}$/);
    expect(drawn(begin("classic"))).not.toContain("×");
  });
});

describe("the camera", () => {
  const widthAt = (improved, ship) => lander.bounds(flight({ improved }, ship)).width;

  it("closes in near the ground, under the improved rules alone", () => {
    expect(widthAt(true, { y: 200 })).toBe(640);
    expect(widthAt(true, { y: 380 })).toBeLessThan(320);
    expect(widthAt(false, { y: 380 })).toBe(640);
  });

  it("never jumps, even as the ship wraps", () => {
    let world = flight({ improved: true }, { x: 500, y: 370, vx: 20 });
    for (let tick = 0; tick < 300; tick++) {
      const before = lander.bounds(world);
      world = after(world, ".");
      expect(Math.abs(lander.bounds(world).x - before.x)).toBeLessThan(8);
    }
  });
});

describe("the instruments", () => {
  const readings = (scenario, ship) =>
    lander.gauges(flight(scenario, ship)).map(({ text }) => text.trim().replace(/\s+/g, " "));

  it("mark each reading as safe or not", () => {
    expect(readings({}, { y: 285, vy: 19.99, vx: -30 })).toEqual([
      "100 ✓",
      "↓ 19.9 ✓",
      "← 30.0 ✓",
      "0° ✓",
    ]);
    expect(readings({ improved: true, fuel: 0 }, { y: 380, vy: 40, vx: 10, angle: 350 })).toEqual([
      "10 ✗",
      "↓ 40.0 ✗",
      "→ 10.0 ✗",
      "← 100° ✗",
      "0.0 s ✗",
    ]);
  });

  it("empty the fuel bar as the engine burns", () => {
    const half = after(flight({ improved: true, fuel: 0.5 }, { y: 200 }), "S.".repeat(5));
    expect(lander.gauges(half).at(-1)).toMatchObject({ label: "Fuel", level: 0.5 });
  });

  it("inspect the ship and each asteroid", () => {
    const world = begin("improved");
    const { bodies, readings } = lander.inspection;
    expect(bodies(world).map(({ id }) => readings(world, id).x)).toEqual(
      [world.ship, ...world.asteroids].map(({ x }) => x),
    );
    expect(readings(world, 99)).toEqual({});
  });
});

describe("the verdict", () => {
  it("says what went wrong, and by how much", () => {
    expect(lander.verdict(ended({}, { y: 380, vy: 31.25 }), {})).toEqual({
      title: "Crashed",
      reason: "The ship came down at 31.2; it must be slower than 20.",
      tone: "bad",
    });
  });

  it("offers a landing's score as a personal best, unless its controller failed", () => {
    const falling = flight({}, { y: 380, vy: 10 });
    const faulted = send(falling, { type: "fault", seat: 0, reason: "timeout" });
    const feats = [falling, faulted].map((world) => lander.verdict(after(world, ".99"), {}).feat);
    expect(feats).toEqual([{ value: 175, text: "175 points" }, undefined]);
  });
});
