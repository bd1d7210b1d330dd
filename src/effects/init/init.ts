/** `tickfold init`. */
import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { Files } from "../../model/controllers/project.js";
import { refuse, type Result } from "../../model/problem.js";
import { listed } from "../../model/words.js";
import { orRefuse, systemProblem } from "../cli/failure.js";
import { writeText } from "../cli/files.js";
import { loadPlayable } from "../modules/load.js";
import { rememberLocation } from "./location.js";
import {
  assignmentProject,
  controllerProject,
  sketchProject,
  type InitOptions,
  type Project,
} from "./projects.js";

/** The files and folders at the project's top. */
const topNames = (files: Files): string[] => [
  ...new Set(Object.keys(files).map((path) => path.split(/[\\/]/)[0])),
];

/** Makes the folders, unless any of the project's names is taken. */
const makeRoom = (folder: string, files: Files): Result<void> =>
  E.flatten(
    E.tryCatch(() => {
      const isTaken = (name: string) => lstatSync(join(folder, name), { throwIfNoEntry: false });
      const taken = topNames(files).filter(isTaken);
      if (taken.length > 0)
        return refuse(`${folder}: already has ${listed(taken, "and")}; nothing was written`);
      for (const path of Object.keys(files))
        mkdirSync(dirname(join(folder, path)), { recursive: true });
      return E.right(undefined);
    }, systemProblem(folder)),
  );

/** Gives the names at the project's top, with the file to edit first. */
export const writeProject = (folder: string, { files }: Project): Result<string[]> =>
  E.flatMap(makeRoom(folder, files), () =>
    E.map(() => topNames(files))(
      E.sequenceArray(
        Object.entries(files).map(([path, text]) => writeText(join(folder, path), text)),
      ),
    ),
  );

const projectFor = async (
  catalogue: Catalogue,
  what: string,
  folder: string,
  options: InitOptions,
): Promise<Result<Project>> => {
  if (what === "sketch") return sketchProject(options);
  if (what === "assignment") return assignmentProject(options);
  const playable = await loadPlayable(catalogue, what);
  return E.flatMap(playable, (loaded) => controllerProject(loaded, folder, options));
};

export const init = async (
  catalogue: Catalogue,
  what: string,
  folder: string,
  options: InitOptions,
): Promise<void> => {
  const project = orRefuse(await projectFor(catalogue, what, folder, options));
  const written = orRefuse(writeProject(folder, project));
  process.stdout.write(`Wrote ${listed(written, "and")} in ${folder}.\n`);
  rememberLocation();
  const steps = project.nextSteps.map(([command, does]) => `  ${command.padEnd(16)} ${does}\n`);
  process.stdout.write(`\nEdit ${written[0]}. In that folder:\n${steps.join("")}`);
};
