/** An hour of play in the page's history: what it holds, and how long a seek and an opening take. */
import { load } from "../../src/effects/recordings/load.js";
import { readRecording } from "../../src/effects/recordings/read.js";
import { TICK } from "../../src/index.js";
import { catalogue } from "../../src/simulations.js";
import { recordingOf } from "../../src/model/workbench/run-file.js";
import { accepted } from "../results.js";
import { workbench } from "../update/workbench/rig.js";
import { sliceOf } from "../../src/model/log.js";
import { against, figure, printTable, wallMs } from "./measure.js";

const HOUR = 216_000;

const heapMb = () => {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
};

const measured = async (name, scenario, budget) => {
  const rig = workbench({ scenario });
  const before = heapMb();
  for (let tick = 0; tick < HOUR; tick++) rig.send({ type: "played", message: TICK });
  const held = heapMb() - before;
  const last = rig.world;
  rig.press("back");
  await rig.frames(1000);
  if (rig.world.entities.every(({ x }, id) => x === last.entities[id].x))
    throw new Error("it has stopped");

  // The worst ticks are those just before a keyframe.
  const keyframes = sliceOf(rig.model.run.history.keyframes);
  const seeks = [];
  for (let index = keyframes.length - 1; index > 0; index -= Math.ceil(keyframes.length / 40))
    seeks.push(
      await wallMs(async () => {
        rig.send({ type: "seek", tick: keyframes[index].tick - 1 });
        await rig.frames(1000);
      }),
    );

  const bytes = recordingOf(rig.model.run).map((line) => Buffer.from(line));
  const opening = await wallMs(async () =>
    accepted(await readRecording({ bytes, catalogue, limit: 2 ** 28 }, load)),
  );
  return [
    name,
    against(Math.max(...seeks), { most: budget.seek }, " ms"),
    against(held, { most: budget.held }, " MB"),
    `${figure(bytes.reduce((sum, line) => sum + line.length, 0) / 1e6)} MB`,
    against(opening, { most: budget.opening }, " ms"),
  ];
};

printTable(
  ["An hour of", "Slowest seek", "History", "File", "Opening it"],
  [
    await measured(
      "The classic cast, no Player",
      { players: 0 },
      { seek: 16, held: 50, opening: 1000 },
    ),
    await measured("The swarm of 2,000", "swarm", { seek: 750, held: 150, opening: 5000 }),
  ],
);
