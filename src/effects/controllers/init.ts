import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { projectFiles } from "../../model/controllers/project.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { scenarioOf, type Simulation } from "../../model/simulation.js";
import { listed, unknownName } from "../../model/words.js";
import { systemProblem } from "../cli/failure.js";
import { writeText } from "../cli/files.js";

type Files = Readonly<Record<string, string>>;

/** This code runs from dist/cli. */
const COMMAND_URL = new URL("../../bin/tickfold.js", import.meta.url).href;

const filesFor = (simulation: Simulation, wanted: string | undefined): Result<Files> => {
  const { id, seats } = simulation;
  if (seats === undefined) return refuse(`${id} has no seats for controllers`);
  const roles = Object.keys(seats.roles);
  const role = wanted ?? roles[0];
  if (!roles.includes(role)) return within("--role")(refuse(unknownName("role", role, roles)));
  const controller = role === roles[0] ? "." : `${role}=.`;
  return pipe(
    scenarioOf(simulation),
    E.map((scenario) =>
      projectFiles(id, seats.roles[role], controller, Object(scenario), COMMAND_URL),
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

/** Writes a starter project into `folder`, and returns the names of its files. */
export const init = (simulation: Simulation, folder: string, role?: string): Result<string[]> =>
  pipe(
    filesFor(simulation, role),
    E.tap((files) => makeRoom(folder, files)),
    E.tap((files) =>
      E.sequenceArray(
        Object.entries(files).map(([name, text]) => writeText(join(folder, name), text)),
      ),
    ),
    E.map(Object.keys),
  );
