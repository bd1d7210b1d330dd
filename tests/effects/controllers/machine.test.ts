// Load, pauses and a lack of memory are the machine's, and must never show in a grade.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { inShell, launch, tickfold } from "../../command.js";
import { folderWith } from "./toy.js";

const FLY = "return { turn: 0, burn: ship.vy > 8 + (height ?? 0) / 5 };";
const pilot = (work) =>
  `let turn = 0;\nexport function act({ ship, height }) {\n${work}\n${FLY}\n}`;

const CLASS = {
  "class/plain.js": pilot(""),
  "class/busy.js": pilot("for (let i = 0; i < 20000; i++);"),
  "class/searches.js": pilot(`if (turn++ === 0) {
    const cells = Array.from({ length: 3000 }, (_, at) => "cell " + at);
    for (const cell of cells) cells.includes(cell + "");
  }`),
  "class/spends-the-match.js": pilot('"a".repeat(1e5).includes("a".repeat(200) + "b");'),
  "class/python.py": `import random
def act(seen):
    sorted(random.random() for _ in range(200))
    return {"turn": 0, "burn": seen["ship"]["vy"] > 8 + random.random() + seen["height"] / 5}`,
  "class/hangs.js": pilot("while (turn === 0);"),
};

const TOURNAMENT = "tournament lander class --seeds 1..1 --match-budget 1 --out";

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.\w+$/.test(name))
      .map((name) => [name, readFileSync(join(folder, name), "base64")]),
  );

describe.runIf(process.platform === "linux")("a class's results", () => {
  it("are the same idle, crowded on one core, and suspended for long", async () => {
    const cwd = folderWith(CLASS);
    const suspended = launch([...TOURNAMENT.split(" "), "suspended", "--workers", 1], { cwd });
    await expect
      .poll(() => existsSync(join(cwd, "suspended/matches")), { timeout: 30_000 })
      .toBe(true);
    suspended.child.kill("SIGSTOP");
    expect(existsSync(join(cwd, "suspended/standings.csv"))).toBe(false);
    const pause = sleep(20_000);

    expect(tickfold([...TOURNAMENT.split(" "), "idle", "--workers", 1], { cwd }).status).toBe(0);
    const onOneCore = `taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" "$NODE" "$BIN"`;
    expect(inShell(`${onOneCore} ${TOURNAMENT} crowded --workers 5`, cwd).status).toBe(0);
    await pause;
    suspended.child.kill("SIGCONT");
    await suspended.exited;

    const idle = filesIn(join(cwd, "idle"));
    expect(filesIn(join(cwd, "crowded"))).toEqual(idle);
    expect(filesIn(join(cwd, "suspended"))).toEqual(idle);
    const rows = readFileSync(join(cwd, "idle/standings.csv"), "utf8").split("\n");
    const timedOut = rows.filter((row) => row.includes("timeout at"));
    expect(timedOut).toEqual([
      expect.stringMatching(/hangs.*steps/),
      expect.stringMatching(/spends-the-match.*the match's budget/),
    ]);
  });

  it.each([
    `${TOURNAMENT} out`,
    "tournament lander class --dry-run",
    "run lander --controller class/plain.js",
    "run lander --controller class/python.py",
    "check lander --controller class/plain.js",
  ])("are not made up where no sandbox can start: %s", (command) => {
    const cwd = folderWith(CLASS);
    const { status, stdout, stderr } = inShell(`ulimit -v 8000000; tickfold ${command}`, cwd);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/the sandbox cannot run on this machine.*ulimit -v/);
    const stored = readdirSync(cwd, { recursive: true });
    expect(stored.filter((name) => /matches|standings/.test(name))).toEqual([]);
  });
});
