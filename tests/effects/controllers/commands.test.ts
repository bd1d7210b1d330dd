import { readFileSync, rmSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { launch, scratch, tickfold, tickfoldJson } from "../../command.js";

it("records a run that replays and verifies once its controllers are gone", () => {
  const { file } = scratch();
  const wanders = file(
    "wanders.ts",
    'export const act = () => ({ type: "move", angle: (Math.random() - 0.5) / 10 });',
  );
  const hangs = file("hangs.js", "export function act({ turn }) {\n  while (turn === 3) {}\n}");
  const recording = file("run.jsonl");
  const seats = ["--controller", hangs, "--controller", wanders, "--budget", 50_000];
  const run = tickfold(["run", "cars", ...seats, "--ticks", 20, "--record", recording, "--json"]);
  // The cars count turns from 1, so the third is asked for at tick 2.
  expect(run.stderr).toContain("tick 2, seat 0 (hangs.js): timeout at hangs.js, line 2");
  expect(run.stderr).toContain('its observation: {"turn":3');

  [wanders, hangs].forEach((path) => rmSync(path));
  expect(tickfold(["verify", recording]).status).toBe(0);
  const { digest } = JSON.parse(run.stdout);
  expect(tickfoldJson(["replay", recording])).toMatchObject({ ticks: 20, digest });
});

it("will not record over a controller's source", () => {
  const brain = scratch().file("brain.js", "// mine");
  expect(tickfold(["run", "lander", "--controller", brain, "--record", brain]).status).toBe(2);
  expect(readFileSync(brain, "utf8")).toBe("// mine");
});

it.skipIf(process.platform === "win32")("heeds Ctrl-C while a trusted script loops", async () => {
  const source = 'export function act() { process.stderr.write("looping"); for (;;); }';
  const brain = scratch().file("brain.js", source);
  const { child, output, exited } = launch(["run", "arena", "--controller", brain, "--trust"]);
  await vi.waitUntil(() => output.stderr.includes("looping"), 20_000);
  child.kill("SIGINT");
  await exited;
  expect(output.stderr).toContain("it was stopped by Ctrl-C");
  expect(output.stderr).toContain("Interrupted at tick");
});
