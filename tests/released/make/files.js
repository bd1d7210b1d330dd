/** The recordings and the tournament folder that a release's command line writes. */
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { binOf, printedBy, resultIn } from "./release.js";

const RUNS = {
  "arena.jsonl.gz": "arena --seed 7 --controller pilot --ticks 700",
  "cars.jsonl": "cars --seed 4 --controller greedy --ticks 40",
  "goofballs.jsonl": "goofballs --scenario skirmish --ticks 100",
  "labyrinth.jsonl": "labyrinth --seed 4 --controller euclid --ticks 20",
  "lander.jsonl": "lander --scenario graded --seed 2 --controller autopilot",
  "fault.jsonl": "lander --controller class/mistake.js",
};

/** Two scenarios that the page saved, and the starter that `init` wrote. */
const USES = ["--scenario scene.json", "--scenario settings.json", "--controller starter.ts"];
const TOURNAMENT =
  "tournament lander class --scenario graded --seeds 1..2 --workers 1 --out results";

export const makeFiles = (release, folder) => {
  const tickfold = (line) => printedBy([binOf(release), ...line.split(" ")], folder);
  for (const name of ["brake.js", "mistake.js", "steering"])
    cpSync(join(release, "docs/examples/controllers", name), join(folder, "class", name), {
      recursive: true,
    });
  const recordings = Object.entries(RUNS).map(([file, run]) => {
    tickfold(`run ${run} --record ${file}`);
    return { file, result: resultIn(tickfold(`replay ${file} --json`)) };
  });
  // The rest of the project holds a path on the machine that wrote it.
  tickfold("init arena project");
  renameSync(join(folder, "project/index.ts"), join(folder, "starter.ts"));
  rmSync(join(folder, "project"), { recursive: true });
  const runs = USES.map((flag) => {
    const line = `run arena ${flag} --ticks 50 --json`;
    return { line, result: resultIn(tickfold(line)) };
  });
  tickfold(TOURNAMENT);
  return { recordings, runs, tournament: TOURNAMENT };
};
