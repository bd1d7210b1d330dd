import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import * as model from "../../../src/model/assignment/assignment.js";
import { pointsFor, totalOf } from "../../../src/model/assignment/points.js";
import { textOf } from "../../../src/model/text.js";
import { expectValueOrClearRefusal, mutated, SAVINGS, withOddPart } from "../mutations.js";

const { parseAssignment } = model;

const LAB = {
  title: "Läb 1",
  site: "https://example.org/lab/",
  tasks: [
    { task: "arena/avoid", points: 10, seeds: "1..5", file: "avoid" },
    { task: ".\\corridor.js", points: 20, seeds: 7, full: 80, hidden: true },
    { task: "arena/maze", points: 0 },
  ],
};
const TEXT = `${JSON.stringify(LAB, null, 2)}\n`;

const parsedWith = (more) => parseAssignment(JSON.stringify({ ...LAB, ...more }));
const oneTask = (more) => ({ tasks: [{ ...LAB.tasks[0], ...more }] });

it("fills in what an assignment leaves out", () => {
  const seeds = (first, last) => ({ first, last });
  expect(parseAssignment(TEXT).right.tasks).toEqual([
    {
      task: "arena/avoid",
      points: 10,
      seeds: seeds(1, 5),
      file: "avoid",
      full: 100,
      hidden: false,
    },
    { task: "./corridor.js", points: 20, seeds: seeds(7, 7), full: 80, hidden: true },
    { task: "arena/maze", points: 0, seeds: seeds(1, 10), full: 100, hidden: false },
  ]);
});

it("spells a file one way for all the tasks that share it", () => {
  const files = ["follow-wall", "Follow_Wall", undefined, "park", "followWall"];
  const tasks = files.map((file) => ({ task: "arena/avoid", points: 1, file }));
  expect(parsedWith({ tasks }).right.tasks.map(({ file }) => file)).toEqual([
    "follow-wall",
    "follow-wall",
    undefined,
    "park",
    "follow-wall",
  ]);
});

it.each(Object.entries(SAVINGS))("reads one saved with %s", (_, save) => {
  expect(parseAssignment(textOf(save(TEXT)))).toEqual(parseAssignment(TEXT));
});

it.each([
  [oneTask({ hiden: true }), 'tasks[0]: unknown field "hiden"; did you mean "hidden"?'],
  [oneTask({ hidden: "true" }), "tasks[0].hidden: expected true or false"],
  [oneTask({ points: "10" }), "remove the quotes"],
  [oneTask({ seeds: "1-5" }), "tasks[0].seeds: expected a range such as 1..20"],
  [oneTask({ file: "avoid.py" }), "no folder or extension"],
  [oneTask({ full: 0 }), "tasks[0].full: expected a number above 0"],
  [{ tasks: [] }, "tasks: expected a list with a length from 1"],
  [{ title: " " }, "title: expected one line"],
  [{ site: "javascript:alert(1)" }, "site: expected an address"],
])("refuses a slip, and says where it is (%#)", (more, cause) => {
  expect(parsedWith(more).left.message).toContain(cause);
});

it.each([
  [model.MAX_TASKS, (count) => ({ tasks: Array(count).fill(LAB.tasks[0]) })],
  [model.MAX_TASK_SEEDS, (count) => oneTask({ seeds: `1..${count}` })],
  [model.MAX_POINTS, (points) => oneTask({ points })],
  [model.MAX_TITLE_LENGTH, (length) => ({ title: "a".repeat(length) })],
  [model.MAX_FILE_NAME_LENGTH, (length) => oneTask({ file: "a".repeat(length) })],
])("takes up to its limit of %i, and no more", (limit, sized) => {
  expect(E.isRight(parsedWith(sized(limit)))).toBe(true);
  expect(parsedWith(sized(limit + 1)).left.message).toContain(limit.toLocaleString("en"));
});

it("gives any damaged file a clear refusal, or tasks that can earn points", () => {
  const damaged = fc.oneof(mutated(TEXT), withOddPart(LAB).map(JSON.stringify));
  fc.assert(
    fc.property(damaged, (text) =>
      expectValueOrClearRefusal(parseAssignment(text), ({ tasks }) => {
        for (const task of tasks) expect(pointsFor(task, [task.full])).toBeCloseTo(task.points, 1);
      }),
    ),
  );
});

it.each([
  [[40, 40], 10],
  [[200, 0], 20],
  [[-50, 10], 0],
  [[10, 0, 0], 0.83],
  [[], 0],
])("turns the scores %j into %d of 20 points, when 80 is full", (scores, points) => {
  expect(pointsFor({ points: 20, full: 80 }, scores)).toBe(points);
});

it("adds points without a trail of digits", () => expect(totalOf([0.1, 0.2])).toBe(0.3));
