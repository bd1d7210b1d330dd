import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { program } from "../../../src/effects/controllers/program.js";
import { folderWith } from "./toy.js";

/** A command that runs `body` for each line that it is sent. */
const commandFor = (body) => {
  const source = `require("readline").createInterface(process.stdin).on("line", (line) => {${body}});`;
  return `"${process.execPath}" "${join(folderWith({ "bot.cjs": source }), "bot.cjs")}"`;
};

const running = (body, { seat = 0, seconds } = {}) => {
  const controller = program(commandFor(body), 1, seat, seconds);
  onTestFinished(controller.close);
  return controller;
};

it("answers a line with a line, and logs its standard error", async () => {
  const controller = running('console.error("saw " + line); console.log(`\\r\\n[${line}]\\r`);');
  expect(await controller.ask({ é: 1 })).toEqual({
    action: [{ é: 1 }],
    notes: { log: ['saw {"é":1}'], drawings: [] },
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
  ['console.log("thinking")', "illegal", 'it wrote "thinking", which is not JSON'],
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
  const { fault, notes } = await running(flood, { seconds: 1 }).ask({});
  expect(fault.detail).toBe("no answer in 1 second; is each line flushed?");
  expect(notes.log.length).toBeLessThanOrEqual(101);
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
