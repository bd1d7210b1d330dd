import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { digest } from "../../../src/model/digest.js";
import { refusalOf, scratch, tickfold, tickfoldJson } from "../../command.js";

/** The greeting and the replies. A request that is no text is sent as JSON. */
const talk = (args, requests, options = {}) => {
  const input = requests.map((each) => (each.trim ? each : `${JSON.stringify(each)}\n`)).join("");
  const { status, stdout, stderr } = tickfold(["env", ...args], { input, ...options });
  expect(status, stderr).toBe(0);
  const [greeting, ...replies] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { greeting, replies, stderr };
};

it("steps a batch, resets part of it, and records what `run` would have played", () => {
  const { file } = scratch();
  const [path, start] = [file("one.jsonl.gz"), ["lander/approach", "--count", 2]];
  const { greeting, replies } = talk(start, [
    { reset: [7, 8] },
    { step: [4, 0] },
    { step: [5, null], reset: [null, 7] },
    { inspect: 0 },
    { record: { index: 0, path } },
  ]);
  expect(greeting).toMatchObject({ protocol: 1, role: "pilot", action: { type: "discrete" } });
  expect(replies[2].observations[1]).toEqual(replies[0].observations[0]);
  expect(replies[2].rewards).toEqual([replies[2].scores[0] - replies[1].scores[0], 0]);

  const acts = [4, 5].map((at) => ({ type: "act", seat: 0, action: greeting.action.actions[at] }));
  const messages = acts.map((act) => `${JSON.stringify(act)}\n{"type":"tick"}\n`).join("");
  const flags = ["--seed", 7, "--messages", file("messages.jsonl", messages)];
  const ran = tickfoldJson(["run", "lander/approach", ...flags]);
  expect([digest(replies[3].world), replies[3].score]).toEqual([ran.digest, ran.task.score]);
  expect(tickfoldJson(["replay", path]).digest).toBe(ran.digest);
});

it("packs the same numbers as bytes", () => {
  const args = ["arena", "--role", "robot", "--count", 3];
  const request = { reset: [1, 2, 3] };
  const [{ scores, observations }] = talk(args, [request]).replies;
  const input = Buffer.from(JSON.stringify(request));
  const { stdout } = tickfold(["env", ...args, "--binary"], { input, encoding: "buffer" });
  const columns = [
    Uint8Array.of(0),
    Float64Array.of(0, 0, 0, ...scores),
    Float32Array.from(observations.flat()),
    new Uint8Array(6),
  ];
  expect(stdout.subarray(stdout.indexOf("\n") + 1)).toEqual(
    Buffer.concat(columns.map(({ buffer }) => Buffer.from(buffer))),
  );
});

it("answers a bad request with an error, and moves no environment", () => {
  const { file } = scratch();
  const notes = file("notes.txt", "Mine.\n");
  const BAD = [
    [{ step: [1, 6] }, "action", "environment 1: the action: expected a whole number from 0 to 5"],
    [{ step: [1] }, "action", "expected a list of 2 actions, found a list of 1"],
    [{ step: [1, "1"] }, "action", "remove the quotes"],
    [{ reset: [1, -1] }, "request", "reset[1]: expected a whole number"],
    [{ stepp: [1, 1] }, "request", 'did you mean "step"?'],
    [{ keep: true, inspect: 0 }, "request", "expected one request"],
    [{ restore: ["{}", null] }, "request", "not a state that was kept"],
    [{ inspect: 2 }, "request", "from 0 to 1"],
    [{ record: { index: 0, path: notes } }, "request", "will not replace it"],
    [{ record: { index: 0, path: "-" } }, "request", "expected a file"],
    ["step 1\n", "request", "not JSON"],
  ];
  const { replies } = talk(
    ["lander", "--count", 2, "--scenario", '{"gravity":3}'],
    [
      { step: [1, 1] },
      '\ufeff{"reset":[1,2]}\r\n\r\n',
      ...BAD.map(([request]) => request),
      '{"inspect":0}',
    ],
  );
  expect(replies).toMatchObject([
    { kind: "reset", error: "environment 0: reset must come first" },
    { rewards: [0, 0] },
    ...BAD.map(([, kind, error]) => ({ kind, error: expect.stringContaining(error) })),
    { tick: 0, world: { gravity: 3 } },
  ]);
  expect(readFileSync(notes, "utf8")).toBe("Mine.\n");
});

it("keeps a module's printing out of the protocol, and places its mistakes", () => {
  const { file } = scratch();
  const task = `import { defineTask } from "tickfold";
    import { cars } from "tickfold/cars";
    console.log("loaded");
    setInterval(() => undefined, 1000);
    export default defineTask(cars, {
      goal: "Drive.",
      score: (_, world) => (world.turn < 2 ? world.turn : world.no.score),
      learning: {
        numbers: ({ turn }) => (process.stdout.write("seen\\n"), [turn]),
        actions: [{ type: "move", angle: 0 }],
      },
    });`;
  const steps = [{ reset: [1] }, { step: [0] }, { step: [0] }];
  const { replies, stderr } = talk([file("drive.js", task)], steps);
  expect(replies).toMatchObject([
    { observations: [[1]] },
    { observations: [[2]], rewards: [1] },
    { kind: "simulation", error: expect.stringMatching(/^drive.js, line 7, at tick 2: /) },
  ]);
  expect(stderr).toMatch(/^loaded\n(seen\n)+$/);
});

it.each([
  [["goofballs"], "has no seats"],
  [["cars"], 'the role "driver" does not say how a learner sees it'],
  [["lander/aproach"], 'did you mean "lander/approach"?'],
  [["lander", "--scenario", '{"gravty":1}'], 'did you mean "gravity"?'],
  [["lander", "--count", 0], "--count: expected a whole number from 1 to 4,096"],
])("refuses %j", (args, message) => expect(refusalOf(["env", ...args])).toContain(message));
