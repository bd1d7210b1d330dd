import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { start } from "../../../src/index.js";
import { arenaWith, obstacle, robot } from "../../model/arena/scenes.js";
import { accepted } from "../../results.js";

const world = arenaWith([robot(100, 100), obstacle(300, 300)], { robotSpeed: 2 });
const after = (...events) =>
  [{ type: "edit" }, ...events].reduce(
    ([ui], event) => arena.ui.update(ui, event, world),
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

it("takes typed values, but not ones that no body could have", () => {
  const typed = (changes) => draftAfter(select(0), { type: "change", changes })[0];
  expect(typed({ x: 55 }).x).toBe(55);
  expect([typed({ x: NaN }), typed({ radius: -1 })]).toEqual([draftAfter()[0], draftAfter()[0]]);
});

it("applies the draft as a scenario, or cancels it", () => {
  const [ui, intent] = after({ type: "clear" }, { type: "apply" });
  expect([ui.editor, intent]).toEqual([null, { type: "amend", fields: { entities: [] } }]);
  expect(after({ type: "clear" }, { type: "cancel" })).toEqual([arena.ui.init]);
});

it("saves a scenario file that starts the same World", () => {
  const [, { text }] = after({ type: "saveScene" });
  expect(accepted(start(arena, { scenario: JSON.parse(text) }))).toEqual(world);
});
