import { lineUpMatch } from "../../model/batch/line-up.js";
import { DEFAULT_BUDGETS } from "../../model/controllers/budget.js";
import { starterIn } from "../../model/controllers/starters.js";
import type { ScriptSpec } from "../../model/launch.js";
import { roleIn, type Playable } from "../../model/playable.js";
import { FULL_MARKS } from "../../model/task-progress.js";
import { startsInPython, type Task } from "../../model/task.js";
import { rounded } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { startInNode } from "../controllers/start-in-node.js";
import { playMatch } from "../seats/match.js";

const starterSpec = (task: Task): ScriptSpec | undefined => {
  const role = task.simulation.seats?.roles[task.role];
  if (role === undefined) return undefined;
  const isPython = startsInPython(task);
  const entry = isPython ? "starter.py" : "starter.ts";
  const text = starterIn(isPython ? "python" : "javascript", roleIn(task, task.role, role));
  return {
    type: "script",
    name: "starter",
    script: { entry, files: { [entry]: text } },
    ...DEFAULT_BUDGETS,
  };
};

/**
 * Plays a task once with its starter, so that its mistakes stop the teacher and not the students.
 * It warns if doing nothing would earn half of `full`. `startedFrom` is the task whose starter students get.
 */
export const tryTask = async (
  playable: Playable,
  seed: number,
  full = FULL_MARKS,
  startedFrom = playable.task,
): Promise<void> => {
  const { task } = playable;
  const spec = startedFrom && starterSpec(startedFrom);
  if (!task || !spec) return;
  const linedUp = orRefuse(lineUpMatch(playable, { seed, requests: [{ role: task.role, spec }] }));
  const score = (await playMatch({ ...playable, ...linedUp, start: startInNode })).task?.score ?? 0;
  if (score >= full / 2)
    warn(
      `tickfold: the untouched starter scores ${rounded(score)} of ${full} in ${task.id}, on seed ${seed}; ` +
        "give the task a starter and a pythonStarter of its own, or make it harder",
    );
};
