/** An assignment whose hidden task is full of markers, and a Canvas download for it. */
import { scratch } from "../../command.js";
import { inJavaScript, inPython, sprint } from "../batch/tasks.js";
import { writeAll, zipped } from "../tournament/classes.js";

/** Whatever tells of the hidden task: its name, source, scenario and seeds, and what was said in it. */
export const HIDDEN = /secret|PLANTED|7171|4242|90210|jsonl|matches\//i;

const HIDDEN_TASK = sprint({
  goal: "PLANTED",
  width: "7171, proximityRange: 4242",
  more: 'title: "PLANTED", done: (_, world) => world.tick > 8 && "PLANTED",',
});

export const ASSIGNMENT = {
  title: "Lab <1>",
  site: "https://example.org/lab/",
  tasks: [
    {
      task: "./tasks/secret.js",
      points: 5,
      seeds: "902100..902101",
      file: "far",
      full: 90,
      hidden: true,
    },
    { task: "./tasks/near.js", points: 10, seeds: "1..2", file: "near" },
    { task: "./tasks/far.js", points: 20, seeds: 3, file: "far", full: 200 },
  ],
};

/** It tries to smuggle out what it sees, in its log and in an error. */
export const SPY = `export function act({ tick, proximityRange }) {
  console.log("<i>range", proximityRange);
  if (tick === 4) throw new Error("<b>range " + proximityRange);
  return { turn: 0, speed: 1 };
}`;

const DOWNLOAD = {
  "first_11_901_Near-1.py": inPython(1),
  "first_11_902_far.js": inJavaScript(2),
  "late_LATE_12_903_work.zip": zipped({
    "lab/near.ts": inJavaScript(0.25),
    "lab/far.ts": inJavaScript(0.5),
  }),
  "partial_13_904_near.js": inJavaScript(0.5),
  "spy_14_905_far.js": SPY,
  "spy_14_906_near.js": inJavaScript(1),
  "typed_15_text.html": "<p>Sorry.</p>",
};

export const lab = () =>
  writeAll(scratch().folder, {
    "lab/assignment.json": JSON.stringify(ASSIGNMENT),
    "lab/tasks/near.js": sprint(),
    "lab/tasks/far.js": sprint({ goal: "Go <further>." }),
    "lab/tasks/secret.js": HIDDEN_TASK,
    "class.zip": zipped(DOWNLOAD),
  });
