import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { program } from "../../../src/effects/controllers/program.js";
import { answerIn } from "../../../src/effects/controllers/program-output.js";
import { folderWith } from "./toy.js";

/** A command that runs `body` for each line that it is sent. */
const commandFor = (body, atEnd = "") => {
  const source = `require("readline").createInterface(process.stdin).on("line", (line) => {${body}}).on("close", () => {${atEnd}});`;
  return `"${process.execPath}" "${join(folderWith({ "bot.cjs": source }), "bot.cjs")}"`;
};

const running = (body, { seat = 0, atEnd, ...options } = {}) => {
  const controller = program(commandFor(body, atEnd), 1, seat, options);
  onTestFinished(controller.close);
  return controller;
};

it("answers a line with a line, and logs its standard error", async () => {
  const controller = running('console.error("saw " + line); console.log(`\\r\\n[${line}]\\r`);');
  expect(await controller.ask({ é: 1 })).toEqual({
    action: [{ é: 1 }],
    notes: { log: ['saw {"\\u00e9":1}'], drawings: [] },
  });
  expect((await controller.ask(2)).action).toEqual([2]);
});

it("gives each seat a seed of its own", async () => {
  const seedOf = async (seat) =>
    (await running("console.log(process.env.TICKFOLD_SEAT_SEED)", { seat }).ask({})).action;
  const [first, again, other] = await Promise.all([0, 0, 1].map(seedOf));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

it.each([
  ['console.log("thinking")', "illegal", "it wrote `thinking`, which is not JSON"],
  ['console.error("lost"); process.exit(3)', "crash", "it ended with code 3: lost"],
  ['setInterval(() => process.stdout.write("1".repeat(1e5)))', "illegal", "65,536 characters"],
])("faults a program that does %s", async (body, reason, words) => {
  const { fault } = await running(body).ask({});
  expect(fault).toEqual({ reason, detail: expect.stringContaining(words) });
});

it("faults a command that does not exist", async () => {
  const { fault } = await program("no-such-controller", 1, 0).ask({});
  expect(fault).toEqual({ reason: "crash", detail: expect.stringContaining("it ended with code") });
});

it("stops a program that only logs, and keeps a bounded log", async () => {
  const flood = 'setInterval(() => console.error("again\\n".repeat(1000)))';
  const controller = running(`if (line === "1") console.log(1); else ${flood}`, {
    answerSeconds: 1,
  });
  await controller.ask(1);
  const { fault, notes } = await controller.ask(2);
  expect(fault.detail).toBe("no answer in 1 second; is each line flushed?");
  expect(notes.log.length).toBeLessThanOrEqual(101);
});

it("sends only ASCII, which means the same", async () => {
  const observation = { tiles: ["┼", "└"], name: "Zoë 🙂\u007f\u2028" };
  const echo = "console.log(`[${/^[ -~]+$/.test(line)}, ${line}]`)";
  expect((await running(echo).ask(observation)).action).toEqual([true, observation]);
});

it.each([
  ['{"turn": NaN, "burn": false}', 'NaN for "turn", at column 10 of `{"turn": NaN,'],
  ['{"say": "NaN \\" inf", "x":-Infinity}', '-Infinity for "x", at column 27'],
  ['{"turn":-nan}', '-nan for "turn", at column 9'],
  ["[0, +Inf]", "+Inf, at column 5"],
  ["{'turn': 0}", "column 2: not JSON: \"'turn'\" needs plain double quotes"],
  ['{"burn": False}', "column 10: not JSON: found False; write true, false or null"],
  ["[info] ready", "a log goes to standard error"],
  ["loss is nan", "which is not JSON; a log goes to standard error"],
])("points at what is wrong in %s", (line, words) => {
  expect(answerIn(line).fault).toEqual({
    reason: "illegal",
    detail: expect.stringContaining(words),
  });
});

const sleep = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;

describe("a second answer", () => {
  const SECOND = { reason: "illegal", detail: expect.stringContaining("a second answer") };

  /** The first fault in so many turns and the finish. */
  const firstFault = async (controller, turns) => {
    for (let turn = 1; turn <= turns; turn++) {
      const { fault } = await controller.ask(turn);
      if (fault) return fault;
    }
    return (await controller.finish()).fault;
  };

  it("that comes with the first is a fault of that very turn", async () => {
    const controller = running('console.log(line === "3" ? "3\\n3" : line)');
    expect([(await controller.ask(1)).action, (await controller.ask(2)).action]).toEqual([1, 2]);
    expect((await controller.ask(3)).fault).toEqual(SECOND);
  });

  it.each([
    ["at once", "console.log(line); console.log(line);"],
    ["after a while", `console.log(line); ${sleep(30)} console.log(line);`],
    ["as a log", 'console.log(line); console.log("done");'],
    [
      "only once",
      `${sleep(20)} console.log(line); if (line === "5") { ${sleep(20)} console.log(0); }`,
    ],
    ["on the last turn", 'console.log(line); if (line === "7") console.log(line);'],
  ])("is a fault when it is written %s", async (_, body) => {
    expect(await firstFault(running(body), 7)).toMatchObject({ reason: "illegal" });
  });

  it("is not seen in blank lines, or in what is written once the input has ended", async () => {
    const controller = running('console.log(line + "\\n"); console.log();', {
      atEnd: "console.log(0)",
    });
    expect(await firstFault(controller, 70)).toBeUndefined();
  });
});

describe("a slow start", () => {
  const slowly = `${sleep(400)} console.log(line)`;

  it("has a time of its own, and is remarked on", async () => {
    const tell = vi.fn();
    const controller = running(slowly, { answerSeconds: 0.1, tell });
    expect((await controller.ask(1)).action).toBe(1);
    expect(tell.mock.calls).toEqual([[expect.stringContaining("is each line flushed?")]]);
    expect((await controller.ask(2)).fault.reason).toBe("timeout");
  });

  it("names the flag when that time runs out", async () => {
    const { fault } = await running(slowly, { startSeconds: 0.1 }).ask(1);
    expect(fault).toEqual({
      reason: "timeout",
      detail: expect.stringContaining("--start-timeout"),
    });
  });
});

describe("at the end", () => {
  const parting = async (atEnd, options) => {
    const controller = running("console.log(line)", { atEnd, ...options });
    await controller.ask(1);
    return controller.finish();
  };

  it.each([
    [`${sleep(200)} console.error("saved")`, ["saved"]],
    ['console.log("bye")', ["bye"]],
    ["process.exit(4)", ["it ended with code 4"]],
  ])("a program may do %s", async (atEnd, log) => {
    expect(await parting(atEnd)).toEqual({ log });
  });

  it("one that stays is killed, and is not waited for a second time", async () => {
    const command = commandFor("console.log(line)", "setInterval(() => {}, 1000)");
    for (const log of [["it was killed, 0.2 seconds after its input ended"], []]) {
      const controller = program(command, 1, 0, { exitSeconds: 0.2 });
      onTestFinished(controller.close);
      await controller.ask(1);
      expect(await controller.finish()).toEqual({ log });
    }
  });
});

describe.skipIf(process.platform !== "linux")("no child or grandchild is left", () => {
  /** Starts a child that would run for a minute, and answers with both their ids. */
  const PARENT = `if (line === '"quit"') process.exit();
    const { pid } = require("child_process").spawn("sleep", ["60"], { stdio: "inherit" });
    process.on("SIGTERM", () => {}); process.on("SIGINT", () => {});
    console.log(JSON.stringify([process.pid, pid]));`;

  const isAlive = (pid) => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };
  const endsAll = async (pids, ending) => {
    expect(pids.map(isAlive)).toEqual([true, true]);
    await ending();
    await vi.waitFor(() => expect(pids.map(isAlive)).toEqual([false, false]), 10_000);
  };

  it("when the run closes it", async () => {
    const controller = running(PARENT);
    await endsAll((await controller.ask({})).action, controller.close);
  });

  it("when the program ends first", async () => {
    const controller = running(PARENT);
    await endsAll((await controller.ask({})).action, () => controller.ask("quit"));
  });

  it.each(["SIGINT", "SIGKILL"])("when Tickfold gets %s", async (signal) => {
    const outfile = join(folderWith(), "host.cjs");
    const contents = `import { program } from "./src/effects/controllers/program.ts";
      program(process.argv[2], 1, 0).ask({}).then(({ action }) => console.log(action.join()));`;
    const stdin = { contents, resolveDir: "." };
    buildSync({ stdin, outfile, bundle: true, platform: "node", mainFields: ["module", "main"] });
    const host = spawn(process.execPath, [outfile, commandFor(PARENT)]);
    const printed = await new Promise((resolve) => host.stdout.once("data", resolve));
    await endsAll(String(printed).trim().split(","), () => host.kill(signal));
  });
});
