/** `exec:` programs, as `run` and `check` treat them. */
import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { launch, scratch, tickfold } from "../../command.js";

/** A folder with a lander's program, which does `eachTurn` after each answer and `atEnd` last. */
const pilot = ({ eachTurn = "", atEnd = "" }) => {
  const { folder, file } = scratch();
  file(
    "pilot.mjs",
    `import { appendFileSync } from "node:fs";
     import { createInterface } from "node:readline";
     import { setTimeout as sleep } from "node:timers/promises";
     const answer = () => console.log('{"turn":0,"burn":false}');
     let turn = 0;
     for await (const _ of createInterface(process.stdin)) { turn++; answer(); ${eachTurn} }
     ${atEnd}`,
  );
  const argsOf = (line) => [...line.split(" "), "--controller", "exec:node pilot.mjs"];
  return {
    file,
    run: (line) => tickfold(argsOf(line), { cwd: folder }),
    start: (line) => launch(argsOf(line), { cwd: folder }),
  };
};

const SAVES = 'await sleep(20); appendFileSync("learned", "x"); console.error("saved");';

it("lets a program save its work at the end of a run, and shows its log", () => {
  const { file, run } = pilot({ atEnd: SAVES });
  expect(run("run lander")).toMatchObject({
    status: 0,
    stderr: "at the end, seat 0 (exec:node pilot.mjs): saved\n",
  });
  expect(readFileSync(file("learned"), "utf8")).toBe("x");
});

it("lets it save after each run of check, and repeats --start-timeout", () => {
  const { file, run } = pilot({ atEnd: SAVES });
  const { stdout } = run("check lander --runs 1 --start-timeout 90");
  expect(stdout).toContain("--start-timeout 90");
  expect(readFileSync(file("learned"), "utf8")).toMatch(/^x+$/);
});

it("gives no result to a run whose second answer shows only after the last turn", () => {
  // The slow second answer makes the last pause long enough for the late line.
  const eachTurn =
    "if (turn === 1) await sleep(600); if (turn === 3) await sleep(200).then(answer);";
  const { run } = pilot({ eachTurn });
  expect(run("run lander --ticks 3")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^tickfold: the run has no result: .* a second answer/),
  });
});

it("takes the time to start from --start-timeout", () => {
  const { file, run } = pilot({});
  file("pilot.mjs", "setTimeout(() => {}, 30_000);");
  expect(run("run lander --start-timeout 1").stderr).toContain("timeout: no answer in 1 second");
});

it.runIf(process.platform !== "win32")("does not count a suspension against it", async () => {
  const { file, start } = pilot({});
  file(
    "pilot.mjs",
    `import { writeFileSync } from "node:fs";
     writeFileSync("started", "");
     setTimeout(() => console.log('{"turn":0,"burn":false}'), 2300);`,
  );
  const { child, output, exited } = start("run lander --ticks 1 --start-timeout 2");
  await vi.waitFor(() => readFileSync(file("started")), { timeout: 20_000, interval: 10 });
  child.kill("SIGSTOP");
  setTimeout(() => child.kill("SIGCONT"), 2100);
  await exited;
  expect(output.stderr).toBe("");
});
