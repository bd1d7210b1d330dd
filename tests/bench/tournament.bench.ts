/** How a tournament's time falls with a second worker, and how its memory grows with its matches. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { against, figure, interleaved, printTable } from "./measure.js";

const ENTRIES = 30;
const DRIVER = readFileSync("docs/examples/class/shuttle.js", "utf8");
/** Loaded ahead of the command. Threads share a process, so the figure covers the workers too. */
const TELL_PEAK = `import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

const folder = mkdtempSync(join(tmpdir(), "tickfold-bench-"));
const [submissions, out] = [join(folder, "class"), join(folder, "out")];
mkdirSync(submissions);
for (let at = 0; at < ENTRIES; at++)
  writeFileSync(join(submissions, `${at}.js`), DRIVER.replace("/ 20", `/ ${10 + at}`));

const QUICK = "docs/examples/class/quick.json";

const play = (scenario, seeds, workers) => {
  rmSync(out, { recursive: true, force: true });
  const args = [
    ["--import", `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`, "bin/tickfold.js"],
    ["tournament", "cars", submissions, "--scenario", scenario],
    ["--seeds", `1..${seeds}`, "--workers", `${workers}`, "--out", out],
  ];
  const began = performance.now();
  const printed = execFileSync(process.execPath, args.flat(), { encoding: "utf8", stdio: "pipe" });
  const peakMb = Number(printed.trimEnd().split("\n").at(-1)) / 1024;
  return { seconds: (performance.now() - began) / 1000, peakMb };
};

const SEEDS = 6;
console.log(`${ENTRIES} scripted cars. Load at the start: ${figure(loadavg()[0])}.\n`);

const scaling = async (name, scenario, seeds) => {
  const timed = (workers) => () => play(scenario, seeds, workers).seconds;
  const { one, two } = await interleaved({ one: timed(1), two: timed(2) }, 3);
  const speedUp = against(one / two, { least: 1.5 });
  return [name, ENTRIES * seeds, `${figure(one)} s`, `${figure(two)} s`, speedUp];
};
printTable(
  ["Scenario", "Matches", "1 worker", "2 workers", "Speed-up"],
  [
    await scaling("The default: 8 cars", "classic", 6),
    await scaling("3 cars, 200 turns", QUICK, 5 * SEEDS),
    await scaling("The same, over in a moment", QUICK, SEEDS),
  ],
);

const [few, many] = [SEEDS, 10 * SEEDS].map((seeds) => play(QUICK, seeds, 2).peakMb);
printTable(
  [`Peak memory, ${ENTRIES * SEEDS} matches`, `${figure(ENTRIES * SEEDS * 10)} matches`, "Growth"],
  [[`${figure(few)} MB`, `${figure(many)} MB`, against(many / few, { most: 1.25 })]],
);
rmSync(folder, { recursive: true });
