/** Opening the task, the module or the assignment that a Launch names. */
import * as E from "fp-ts/lib/Either.js";
import { DEFAULT_SEEDS } from "../../model/batch/seeds.js";
import type { Catalogue, SimulationEntry } from "../../model/catalogue.js";
import type { Launch, PublishedAssignment } from "../../model/launch.js";
import { entryForOwn } from "../../model/modules/own-entry.js";
import type { PlayableSource } from "../../model/modules/source.js";
import type { Playable } from "../../model/playable.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import type { Task } from "../../model/task.js";
import type { Challenge, Ladder } from "../../model/workbench/challenges.js";
import { SITE } from "../../model/workbench/other-sources.js";
import { USUAL_STEM } from "../../model/workbench/panel-source.js";
import { tracked } from "../../model/workbench/tracked-task.js";
import { openPlayable } from "../modules/open.js";

export interface OwnWork {
  /** All that the page is to offer. */
  readonly catalogue: Catalogue;
  readonly simulation: Simulation;
  readonly challenge: Challenge | null;
  /** An assignment's public tasks. */
  readonly ladder: Ladder | null;
}

/** Sites on one host share the browser's storage, so a published site's keys hold its path. */
const siteKey = (): string => `${SITE}${location.pathname.replace(/index\.html$/, "")}`;

const challengeOf = (task: Task, source: PlayableSource = task.id, site = ""): Challenge => ({
  id: task.id,
  task: tracked(task),
  source,
  seeds: DEFAULT_SEEDS,
  scoresKey: site + task.id,
  sourceKey: `${site}task/${task.id}`,
  file: USUAL_STEM,
  worth: null,
});

/** The tasks that come with the simulations. */
export const builtInLadder = async (catalogue: Catalogue): Promise<Ladder> => {
  const tasks = await Promise.all(catalogue.map(async ({ loadTasks }) => loadTasks?.() ?? []));
  return {
    title: "Challenges",
    challenges: tasks.flat().map((task) => challengeOf(task)),
    hiddenPoints: 0,
  };
};

/** One entry for each simulation, without the tasks that a built-in one comes with. */
const entriesFor = (playables: readonly Playable[]): SimulationEntry[] => [
  ...new Map(playables.map(({ simulation }) => [simulation.id, entryForOwn(simulation)])).values(),
];

/** The keys hold the title too, since one address may serve one assignment after another. */
const openAssignment = async (
  catalogue: Catalogue,
  { title, tasks, hiddenPoints }: PublishedAssignment,
): Promise<Result<OwnWork>> => {
  const opened = await Promise.all(
    tasks.map(({ source }) => openPlayable(catalogue, source, location.href)),
  );
  const prefix = `${siteKey()}assignment/${encodeURIComponent(title)}`;
  const toChallenge = (at: number, playable: Result<Playable>): Result<Challenge> =>
    E.flatMap(playable, ({ task }) => {
      const { source, seeds, points, full, file = USUAL_STEM } = tasks[at];
      if (task === null) return refuse(`task ${at + 1} of ${title} is no task`);
      const keys = { scoresKey: `${prefix}/${at + 1}`, sourceKey: `${prefix}/${file}` };
      return E.right({
        id: `${at + 1}`,
        task: tracked(task),
        source,
        seeds,
        file,
        worth: { points, full },
        ...keys,
      });
    });
  return E.map((challenges: readonly Challenge[]) => ({
    catalogue: entriesFor(challenges.map(({ task }) => ({ simulation: task.simulation, task }))),
    simulation: challenges[0].task.simulation,
    challenge: challenges[0],
    ladder: { title, challenges, hiddenPoints },
  }))(E.traverseArrayWithIndex(toChallenge)(opened));
};

export const openOwnWork = async (
  catalogue: Catalogue,
  launch: Launch,
): Promise<Result<OwnWork>> => {
  const { assignment, source = launch.simulation ?? "", isAlone } = launch;
  if (assignment !== undefined) return openAssignment(catalogue, assignment);
  return E.map((playable: Playable) => ({
    catalogue: isAlone || typeof source !== "string" ? entriesFor([playable]) : catalogue,
    simulation: playable.simulation,
    challenge: playable.task && challengeOf(playable.task, source, isAlone ? siteKey() : ""),
    ladder: null,
  }))(await openPlayable(catalogue, source, location.href));
};
