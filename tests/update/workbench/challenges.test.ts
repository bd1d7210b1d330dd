/** Tasks and challenges in the workbench, with the workers' answers made up. */
import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { defineTask } from "../../../src/index.js";
import { detailOf } from "../../../src/model/workbench/run.js";
import { tracked } from "../../../src/model/workbench/tracked-task.js";
import { workbench } from "./rig.js";

const task = tracked(
  defineTask(arena, {
    title: "Far",
    goal: "Go far.",
    role: "robot",
    scenario: (seed) => ({ entities: [{ type: "robot", x: 100 + seed, y: 200 }] }),
    ticks: 20,
    tally: { ticksSeen: 0 },
    step: ({ ticksSeen }) => ({ ticksSeen: ticksSeen + 1 }),
    score: ({ ticksSeen }) => 2 * ticksSeen,
    starter: "// start here",
  }),
);

const challengeNamed = (file, more = {}) => ({
  id: file,
  task,
  source: "far",
  seeds: { first: 3, last: 4 },
  scoresKey: file,
  sourceKey: `lab/${file}`,
  file,
  worth: { points: 10, full: 80 },
  ...more,
});

const working = (challenges = [challengeNamed("far")], ladder = "assignment") => {
  const rig = workbench({ ladder });
  rig.send({ type: "ladderRead", ladder: { title: "Lab", challenges, hiddenPoints: 5 } });
  rig.send({ type: "challenge", challenge: challenges[0] });
  return rig;
};

const answer = (rig, scores) => {
  for (const job of rig.model.challenges.jobs)
    for (const seed of [4, 3])
      rig.send({
        type: "seedScored",
        job,
        score: { seed, score: scores[seed - 3], ending: "So." },
      });
};

/** The rig has no sandbox, so the robot is left to its own steering. */
const watching = () => {
  const rig = working();
  rig.press("playYourself", "pause");
  return rig;
};

it("has the editor's source seated for Start, as it is typed", () => {
  const rig = working();
  rig.send({ type: "source", text: "// mine" });
  const [{ spec }] = rig.model.run.seating;
  expect([rig.mode, spec.script.files]).toEqual(["ready", { "far.ts": "// mine" }]);
});

it("hands in the language that was last run", () => {
  const rig = working();
  rig.send({ type: "source", text: "// mine" });
  rig.send({ type: "language", language: "python" });
  rig.press("runCode");
  expect(rig.model.code.sources["lab/far/language"]).toBe("python");
});

describe("a task", () => {
  it("shows its goal, its score at the tick on show, and its ending", async () => {
    const rig = watching();
    await rig.frames(60);
    expect(rig.tick).toBe(20);
    expect(rig.text).toMatch(/Go far\..*Score 40 Time ran out at tick 20\./);
    rig.send({ type: "seek", tick: 7 });
    expect(rig.text).toMatch(/Score 14 Ticks seen 7.*my code 14 /);
  });

  it("goes on in a branch, and gives a new map its own scenario", async () => {
    const rig = watching();
    await rig.frames(60);
    rig.send({ type: "seek", tick: 7 });
    rig.press("rerun");
    await rig.frames(60);
    expect(rig.text).toContain("Score 40 Ticks seen 20");
    rig.press("newMap");
    expect(rig.model.run.header.scenario.entities[0].x).toBe(100 + rig.model.run.header.seed);
  });

  it("scores an opened run of its own, and is left for any other", async () => {
    const rig = watching();
    await rig.frames(60);
    await rig.open(rig.recording);
    rig.send({ type: "seek", tick: 9 });
    expect(rig.text).toContain("Score 18 Ticks seen 9");
    await rig.open(workbench().recording);
    expect([rig.model.run.task, rig.model.code.challenge]).toEqual([null, null]);
  });
});

describe("an assignment", () => {
  it("gives points for the source that was scored, and none once that has changed", () => {
    const rig = working();
    rig.press("scoreChallenge");
    answer(rig, [60, 20]);
    expect(rig.text).toMatch(/Mean score 40, which earns 5 of 10 points.*Watch the worst, seed 4/);
    rig.press("challenges");
    expect(rig.text).toContain("The grader will give you 5 of 10 points");
    rig.send({ type: "source", text: "// changed" });
    expect(rig.text).toMatch(/before your program or the task last changed.*0 of 10 points so far/);
  });

  it("ignores a score that comes after Stop", () => {
    const rig = working();
    rig.press("scoreChallenge");
    const [job] = rig.model.challenges.jobs;
    rig.press("stopScoring");
    for (const seed of [3, 4])
      rig.send({ type: "seedScored", job, score: { seed, score: 1, ending: "" } });
    expect(rig.model.storage.scores).toEqual({});
  });

  it("hands in each file once, in the language that it was last written in", () => {
    const challenges = [
      challengeNamed("a"),
      challengeNamed("b"),
      challengeNamed("a", { id: "c", scoresKey: "c" }),
    ];
    const rig = working(challenges);
    rig.send(
      { type: "sourceFile", name: "mine.py", text: "# mine" },
      { type: "language", language: "javascript" },
    );
    rig.press("scoreLadder");
    expect(rig.model.challenges.jobs.map(({ spec }) => spec.script.entry)).toEqual([
      "a.py",
      "b.ts",
      "a.py",
    ]);
    rig.press("handIn");
    expect(rig.commands.at(-1).files).toEqual({ "a.py": "# mine", "b.ts": "// start here" });
  });
});

it("keeps a challenge's best score and its source apart from the role's", async () => {
  const rig = working([challengeNamed("far", { worth: null })], "challenges");
  rig.send({ type: "source", text: "// far" });
  for (const scores of [
    [100, 90],
    [0, 0],
  ]) {
    rig.press("scoreChallenge");
    answer(rig, scores);
  }
  await rig.visit("lander");
  await rig.visit("arena");
  expect(rig.model.run.task).toBe(task);
  rig.press("leaveChallenge", "downloadCode", "challenges");
  expect(rig.commands.at(-1).text).not.toBe("// far");
  expect(rig.text).toMatch(/Best 95 ✓.*1 of 1 solved/);
});

it("shows a robot's readings without a click", () => {
  const rig = working();
  rig.send({ type: "panel", panel: "code" });
  expect(rig.text).toMatch(/readings \{…\} left -1 right -1/);
});

it("lists a task's run with the task's score, and not the simulation's", () => {
  const rig = working();
  rig.press("runCode");
  rig.send(...Array(7).fill({ type: "played", message: { type: "tick" } }));
  expect(detailOf(rig.model.run)).toBe("Far · my code, scoring 14");
});

describe("an assignment's work", () => {
  const both = () => working([challengeNamed("far"), challengeNamed("near")]);
  const handedIn = (rig) => {
    rig.press("handIn");
    return rig.model.commands.at(-1).files;
  };

  it("comes back from the zip that was handed in, each file to its task and in its language", () => {
    const rig = both();
    rig.send({ type: "source", text: "// typed since" });
    const files = [
      { name: "Far.py", text: "# far" },
      { name: "near.ts", text: "// near" },
      { name: "notes.js", text: "" },
    ];
    rig.send({ type: "handInFile", name: "hand-in.zip", files });
    expect(rig.text).toContain("Opened Far.py and near.ts.");
    expect(rig.model.code).toMatchObject({ challenge: { id: "far" }, language: "python" });
    expect(handedIn(rig)).toEqual({ "far.py": "# far", "near.ts": "// near" });
    expect(Object.values(rig.model.code.sources)).toContain("// typed since");
  });

  it("is not guessed at in a zip of other programs", () => {
    const rig = both();
    const files = ["a.js", "b.js"].map((name) => ({ name, text: "" }));
    rig.send({ type: "handInFile", name: "other.zip", files });
    expect(rig.text).toContain("other.zip: unzip it, and open the one program");
  });

  it("is told from an untouched starter before it is handed in", () => {
    const rig = both();
    rig.press("challenges");
    expect(rig.text).toContain("You have not changed the starter of Far or Far.");
    rig.send({ type: "source", text: "// mine" });
    expect(rig.text).toContain("You have not changed the starter of Far.");
  });

  it("is not in what Save gives, and the page says so", () => {
    const rig = both();
    rig.send({ type: "export", what: "recording" });
    expect(rig.text).toContain("This file does not hold your program");
  });

  it("starts in Python if the task has only a Python starter", () => {
    const inPython = { ...task, starter: undefined, pythonStarter: "# start" };
    expect(working([challengeNamed("far", { task: inPython })]).model.code.language).toBe("python");
  });
});
