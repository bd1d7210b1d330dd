import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import { feedbackOf } from "../../../src/model/grade/feedback.js";
import { gradeOf, problemsIn, withWorstRuns } from "../../../src/model/grade/grades.js";

const task = (name, more) => ({
  task: `./${name}.js`,
  title: name,
  goal: `The goal of ${name}.`,
  points: 10,
  full: 80,
  hidden: false,
  setup: { name, subject: { source: { name: `${name}.js` } } },
  ...more,
});
const TASKS = [task("SECRET", { hidden: true }), task("park"), task("avoid")];
const PLAN = { title: "Lab", version: "1", site: "https://example.org/lab/", tasks: TASKS };

const work = E.right({ path: "park.js", notes: [] });
const STUDENT = { name: "student", work: [work, work, E.left({ message: "no avoid.js" })] };

const played = (seed, own) => ({ match: { seed }, result: { seats: [own] } });
const crash = (detail) => ({ tick: 3, reason: "crash", detail, file: "park.js", line: 2 });
const RESULTS = [
  [played(777, { score: 0, fault: crash("SECRET"), log: ["SECRET"] }), played(778, { score: 80 })],
  [played(1, { score: 100 }), played(2, { score: 0, fault: crash("oops"), log: ["hello"] })],
  [],
];
const GRADE = gradeOf(TASKS, STUDENT, (at) => RESULTS[at]);
const FEEDBACK = feedbackOf(PLAN, GRADE);

it("gives each task its share of the points, and a missing file none", () => {
  expect(FEEDBACK).toMatchObject({ total: 11.25, outOf: 30 });
  expect(FEEDBACK.tasks.map(({ points }) => points)).toEqual([5, 6.25, 0]);
  expect(FEEDBACK.tasks[2].missing).toBe("no avoid.js");
});

it("tells of a hidden task only its points", () => {
  expect(FEEDBACK.tasks[0]).toEqual({
    title: "Hidden task 1",
    isHidden: true,
    points: 5,
    outOf: 10,
  });
  expect(JSON.stringify(FEEDBACK)).not.toMatch(/SECRET|777/);
});

it("leads to a public run by its place among the public tasks, and keeps the task's file from the student's", () =>
  expect(FEEDBACK.tasks[1].details.runs[1]).toMatchObject({
    fault: "tick 3: crash at park.js, line 2: oops",
    log: ["hello"],
    command: "tickfold play task/park.js --seed 2 --controller park.js",
    address: "https://example.org/lab/#challenge=1&seed=2",
  }));

it("lists the problems without a hidden task's error text", () =>
  expect(problemsIn(GRADE)).toBe(
    "SECRET: crash | park: crash at park.js, line 2: oops (1 seed) | avoid: no avoid.js",
  ));

it("keeps only each task's worst run for a large class", () =>
  expect(withWorstRuns(GRADE).tasks.map(({ runs }) => runs.map(({ match }) => match.seed))).toEqual(
    [[777], [2], []],
  ));
