import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { picture, TICK } from "../../../src/index.js";
import { markup } from "../../../src/view/markup.js";
import {
  act,
  after,
  claim,
  EAST,
  lot,
  move,
  NORTH,
  opened,
  turn,
} from "../../update/cars/games.js";

const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const contextOf = (world, more) => ({
  ui: cars.ui.init,
  camera: { visible: cars.bounds(world), scale: 1 },
  selection: null,
  names: {},
  past: [world],
  ahead: world,
  ...more,
});
const scene = (world, more) => within(cars.view(world, contextOf(world, more)));
const texts = (world, more) => scene(world, more).flatMap((node) => node.text || []);
const marked = (nodes, name, value) => nodes.find((node) => node.data?.attrs?.[name] === value);
const attribute = (name) => (node) => node.data.attrs[name];

const poses = [100, 200, 300].map((y) => [100, y, EAST]);
const names = { 0: "ada", 1: "brian", 2: "cleo" };

describe("the scene", () => {
  it("draws y upwards, and headings counter-clockwise", () => {
    const [body] = marked(scene(lot([[100, 50, NORTH]])), "data-car", 0).children;
    expect(body.data.attrs.transform).toBe("translate(100 550) rotate(-90)");
  });

  it("ranks the named cars as they park", () => {
    const world = after(turn(lot(poses, poses), null, null, claim(2)), {
      type: "fault",
      seat: 1,
      reason: "crash",
    });
    const shown = texts(world, { names });
    expect(shown.slice(shown.indexOf("Ranking") + 1).join(" ")).toBe(
      "1 2 cleo turn 1 – 0 ada – 1 brian out",
    );
  });

  it("cuts a long name short, and keeps markup as text", () => {
    const drawn = picture(cars, lot(poses), { names: { ...names, 0: `<b>${"w".repeat(1e5)}` } });
    expect(drawn).toMatch(/>&lt;b&gt;w{5,20}…</);
  });

  it("tags the car that a person drives", () => {
    expect(texts(lot(poses), { names: { 1: "brian" } })).toContain("You");
    expect(texts(lot(poses), { names })).not.toContain("You");
  });

  it("sets no type under 11 pixels on a phone, and lists the leaders that then fit", () => {
    const world = opened("musical");
    const phone = { camera: { scale: 0.26 }, names: { 1: "planner" } };
    const sizes = scene(world, phone).flatMap((node) => node.data?.attrs?.["font-size"] ?? []);
    expect(Math.min(...sizes) * 0.26).toBeCloseTo(11, 1);
    expect(texts(world, phone).at(-1)).toBe("+4 more");
  });

  it("widens the board to a second column past 24 cars", () => {
    const grid = (count) => Array.from({ length: count }, (_, at) => [10 + 25 * at, 50, NORTH]);
    expect(cars.bounds(lot(grid(24))).width).toBe(cars.bounds(lot(grid(1))).width);
    expect(cars.bounds(lot(grid(25))).width).toBeGreaterThan(cars.bounds(lot(grid(24))).width);
  });
});

describe("Trail and Next", () => {
  const press = (ui, name) => {
    const world = opened("classic");
    const buttons = cars.panel(world, contextOf(world, { ui })).flatMap(within);
    return buttons.find((node) => node.sel === "button" && node.text === name).data.emit.click();
  };
  const toggled = (ui, name) => cars.ui.update(ui, press(ui, name).event)[0];

  it("are off at first, and ask for nothing", () => {
    expect(cars.ui.needs(cars.ui.init)).toEqual({ past: 0, ahead: false });
    expect(picture(cars, opened("classic"))).not.toContain("data-overlay");
    expect(toggled(toggled(cars.ui.init, "Trail"), "Trail")).toEqual(cars.ui.init);
  });

  it("Trail draws the whole path, and lifts the pen at a reset", () => {
    const ui = toggled(cars.ui.init, "Trail");
    const past = [lot([[790, 100, EAST]])];
    for (let count = 0; count < 4; count++) past.push(turn(past.at(-1), move()));
    const { children } = marked(scene(past.at(-1), { ui, past }), "data-overlay", "trail");
    expect(children.map(attribute("d"))).toEqual(["M790 500L795 500L800 500M790 500L795 500"]);
    expect(cars.ui.needs(ui).past).toBe(cars.fields.timeLimit.codec.shape.max);
  });

  it("Next outlines the pending move of each car that is still driven", () => {
    const ui = toggled(cars.ui.init, "Next");
    const world = turn(lot(poses, poses), claim(0));
    const ahead = after(world, act(1, move()));
    const { children } = marked(scene(world, { ui, ahead }), "data-overlay", "next");
    expect(children.map(attribute("transform"))).toEqual([
      "translate(105 400) rotate(0)",
      "translate(100 300) rotate(0)",
    ]);
    expect(cars.ui.needs(ui).ahead).toBe(true);
  });
});

describe("the words", () => {
  const world = lot(poses, poses, { timeLimit: 2 });
  const ended = (...actions) => after(turn(world, ...actions), TICK);

  it("give the time and its limit", () => {
    expect(cars.gauges(after(world, TICK))[0]).toEqual({
      label: "Time",
      text: "1 / 2",
      level: 0.5,
    });
  });

  it("name the winners of a race between controllers", () => {
    expect(cars.verdict(ended(null, claim(1), claim(2)), names).title).toBe(
      "Car 1 (brian) and Car 2 (cleo) parked first",
    );
    expect(cars.verdict(ended(), names)).toMatchObject({
      title: "Nobody parked",
      reason: "Time is up.",
    });
  });

  it("tell a person their place, and count only their own parking as a feat", () => {
    const rivals = { 1: "planner", 2: "planner" };
    const second = turn(turn(world, null, claim(1)), claim(0));
    expect(cars.verdict(second, rivals)).toMatchObject({
      reason: "You took place 2 of 3, in turn 2. Time is up.",
      feat: { text: "parked in 2 turns" },
    });
    expect(cars.verdict(ended(), rivals).title).toBe("You did not park");
    expect(cars.verdict(second, names).feat).toBeUndefined();
  });

  it("explain a selected car", () => {
    const reset = turn(lot([[799, 100, EAST]]), move());
    expect(cars.inspection.bodies(reset)).toMatchObject([{ id: 0, x: 799, y: 500 }]);
    expect(cars.inspection.readings(reset, 0)).toMatchObject({ x: 799, y: 100, resets: 1 });
    expect(cars.inspection.causes(reset, 0)).toEqual(["In turn 1 it left the area."]);
    expect(cars.inspection.readings(reset, 1)).toEqual({});
    expect(
      cars
        .panel(reset, contextOf(reset))
        .map((node) => markup(node))
        .join(""),
    ).toContain("1 reset");
  });
});
