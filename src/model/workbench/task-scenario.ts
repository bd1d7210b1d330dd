import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../difference.js";
import { scenarioFor } from "../playable.js";
import type { Header } from "../recording/line-codecs.js";
import type { Task } from "../task.js";

/** Whether a run has the scenario that the task gives to its seed, with nothing changed. */
export const hasOwnScenario = (task: Task, { seed, scenario }: Header): boolean =>
  firstDifference(
    E.toUnion(scenarioFor({ simulation: task.simulation, task }, undefined, seed)),
    scenario,
  ) === null;
