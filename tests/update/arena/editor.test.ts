import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { start } from "../../../src/index.js";
import { arenaWith, obstacle, robot, wall } from "../../model/arena/scenes.js";
import { accepted } from "../../results.js";

const world = arenaWith([robot(100, 100), obstacle(300, 300)], { robotSpeed: 2 });
const after = (...events) =>
  [{ type: "edit" }, ...events].reduce(
    ([ui], event) => arena.ui.update(ui, event, world, world),
    [arena.ui.init],
  );
const draftAfter = (...events) => after(...events)[0].editor.draft;
const drag = (from, ...path) => [
  { type: "pointer", phase: "down", x: from[0], y: from[1] },
  ...path.map(([x, y]) => ({ type: "pointer", phase: "move", x, y })),
  { type: "pointer", phase: "up", x: 0, y: 0 },
];
const select = (index) => ({ type: "select", index });

it("drags a body by where it was grabbed, and keeps it inside", () => {
  expect(draftAfter(...drag([105, 100], [205, 150]))[0]).toMatchObject({ x: 200, y: 150 });
  expect(draftAfter(...drag([100, 100], [-50, 5000]))[0]).toMatchObject({ x: 15, y: 753 });
});

it("turns and resizes the selected body by its handles", () => {
  expect(draftAfter(select(0), ...drag([141, 100], [100, 160]))[0]).toMatchObject({
    x: 100,
    heading: 90,
  });
  expect(draftAfter(select(1), ...drag([270, 300], [240, 300]))[1]).toMatchObject({
    x: 300,
    radius: 60,
  });
});

it("adds bodies in free places, so the draft can always start", () => {
  const entities = draftAfter(...Array(12).fill({ type: "add", kind: "obstacle" }));
  expect(accepted(start(arena, { scenario: { entities } })).entities).toHaveLength(14);
});

it("deletes the selected body, and nothing after a click on the floor", () => {
  expect(draftAfter(select(0), { type: "delete" }).map(({ type }) => type)).toEqual(["obstacle"]);
  expect(draftAfter(select(0), ...drag([700, 700]), { type: "delete" })).toHaveLength(2);
});

it("undoes a whole drag in one step, and redoes it", () => {
  const moves = drag([100, 100], [120, 100], [150, 100]);
  expect(draftAfter(...moves, { type: "undo" })).toEqual(draftAfter());
  expect(draftAfter(...moves, { type: "undo" }, { type: "redo" })).toEqual(draftAfter(...moves));
  expect(draftAfter({ type: "clear" }, { type: "undo" }, { type: "undo" })).toEqual(draftAfter());
});

const typed = (measure, ...texts) => texts.map((text) => ({ type: "type", measure, text }));

it("takes a number as it is typed, as one step to undo, and for that body alone", () => {
  const typing = [select(0), ...typed("radius", "", "2", "25")];
  expect(draftAfter(...typing, ...drag([300, 300]))).toEqual([
    { ...draftAfter()[0], radius: 25 },
    draftAfter()[1],
  ]);
  expect(draftAfter(...typing, { type: "undo" })).toEqual(draftAfter());
});

it.each([
  ["x", ["5", ""], "expected a number from -10,000,000 to 10,000,000, found nothing"],
  ["radius", ["-1"], "expected a number above 0"],
  ["speed", ["100", "10000"], "expected a number from 0 to 1,000, found 10000"],
])("refuses a %s of %j, says why, and leaves the body as it was", (measure, texts, cause) => {
  const [{ editor }] = after(select(0), ...typed(measure, ...texts));
  expect([editor.draft, editor.undo]).toEqual([draftAfter(), []]);
  expect(editor.typing).toMatchObject({
    text: texts.at(-1),
    error: expect.stringContaining(cause),
  });
});

it("applies the draft as a scenario", () =>
  expect(after({ type: "clear" }, { type: "apply" })[1]).toEqual({
    type: "amend",
    fields: { entities: [], walls: [], maze: false },
  }));

it("opens on a draft that starts the same World", () => {
  const scenario = { ...world.settings, entities: draftAfter() };
  expect(accepted(start(arena, { scenario }))).toEqual(world);
});

describe("walls", () => {
  const drawn = drag([500, 500], [520, 500], [700, 510]);
  const wallsAfter = (...events) => draftAfter(...events).slice(2);

  it("are drawn by a drag across the floor, as one step to undo, and not by a click that slips", () => {
    expect(wallsAfter(...drawn)).toEqual([wall(500, 500, 700, 510)]);
    expect(wallsAfter(...drawn, { type: "undo" })).toEqual([]);
    expect(wallsAfter(...drag([500, 500], [505, 503]))).toEqual([]);
  });

  it("are drawn one after another from the last one's end", () => {
    expect(wallsAfter(...drawn, ...drag([700, 510], [700, 600]))).toEqual([
      wall(500, 500, 700, 510),
      wall(700, 510, 700, 600),
    ]);
  });

  it("move whole or by an end, which joins a near end and stays inside", () => {
    expect(wallsAfter(...drawn, ...drag([600, 510], [650, 610]))).toEqual([
      wall(550, 600, 750, 610),
    ]);
    const selected = [...drawn, ...drag([600, 505], [600, 505])];
    expect(wallsAfter(...selected, ...drag([700, 510], [5000, 600]))).toEqual([
      wall(500, 500, 1024, 600),
    ]);
    expect(wallsAfter(...drawn, ...drag([500, 700], [505, 507]))[1]).toEqual(
      wall(500, 700, 500, 500),
    );
  });

  it("are added, typed and deleted without a pointer", () => {
    const added = [{ type: "add", kind: "wall" }, ...typed("toY", "600")];
    expect(wallsAfter(...added)).toEqual([wall(462, 384, 562, 600)]);
    expect(wallsAfter(...added, { type: "delete" })).toEqual([]);
  });

  it("stay after the bodies, and a new body is placed clear of them", () => {
    const events = [
      { type: "add", kind: "wall" },
      { type: "add", kind: "robot" },
    ];
    expect(after(...events)[0].editor.selected).toBe(2);
    const { fields } = after(...events, { type: "apply" })[1];
    expect(accepted(start(arena, { scenario: fields })).settings.walls).toHaveLength(1);
  });

  it("are kept by the browser", () => {
    const stored = JSON.parse(JSON.stringify(arena.ui.draft.store(after(...drawn)[0])));
    const [ui] = arena.ui.update(arena.ui.init, arena.ui.draft.restore(stored, true), world, world);
    expect(ui.editor.draft).toEqual(draftAfter(...drawn));
  });

  it("of a maze become the scene's own, and are not drawn a second time", () => {
    const maze = accepted(start(arena, { scenario: "maze" }));
    const [, { fields }] = [{ type: "edit" }, { type: "apply" }].reduce(
      ([ui], event) => arena.ui.update(ui, event, maze, maze),
      [arena.ui.init],
    );
    const scenario = { ...maze.settings, maze: true, ...fields };
    expect(accepted(start(arena, { scenario })).settings).toEqual(maze.settings);
  });
});
