import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { LANGUAGES } from "../../model/controllers/languages.js";
import { projectFiles, type Files } from "../../model/controllers/project.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { scenarioOf, type Simulation } from "../../model/simulation.js";
import { listed, unknownName } from "../../model/words.js";
import { systemProblem } from "../cli/failure.js";
import { writeText } from "../cli/files.js";

export interface InitOptions {
  readonly role?: string;
  readonly language?: string;
}

const filesFor = (simulation: Simulation, options: InitOptions): Result<Files> => {
  const { id, seats } = simulation;
  if (seats === undefined) return refuse(`${id} has no seats for controllers`);
  const roles = Object.keys(seats.roles);
  const role = options.role ?? roles[0];
  if (!roles.includes(role)) return within("--role")(refuse(unknownName("role", role, roles)));
  const wanted = options.language?.toLowerCase() ?? "javascript";
  const language =
    wanted === "typescript" ? "javascript" : LANGUAGES.find((name) => name === wanted);
  if (language === undefined)
    return within("--language")(refuse(unknownName("language", wanted, LANGUAGES)));
  const controller = role === roles[0] ? "." : `${role}=.`;
  return pipe(
    scenarioOf(simulation),
    E.map((scenario) =>
      projectFiles(id, seats.roles[role], language, controller, Object(scenario)),
    ),
  );
};

/** Makes the folder, and refuses it if any of the files is already there. */
const makeRoom = (folder: string, files: Files): Result<void> =>
  pipe(
    E.tryCatch(() => {
      const taken = Object.keys(files).filter((name) =>
        lstatSync(join(folder, name), { throwIfNoEntry: false }),
      );
      mkdirSync(folder, { recursive: true });
      return taken;
    }, systemProblem(folder)),
    E.flatMap((taken) =>
      taken.length === 0
        ? E.right(undefined)
        : refuse(`${folder}: already has ${listed(taken, "and")}; nothing was written`),
    ),
  );

/** Writes a starter project into `folder`, and returns the names of its files, the starter's first. */
export const init = (
  simulation: Simulation,
  folder: string,
  options: InitOptions = {},
): Result<string[]> =>
  pipe(
    filesFor(simulation, options),
    E.tap((files) => makeRoom(folder, files)),
    E.tap((files) =>
      E.sequenceArray(
        Object.entries(files).map(([name, text]) => writeText(join(folder, name), text)),
      ),
    ),
    E.map(Object.keys),
  );
