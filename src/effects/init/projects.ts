/** The kinds of project that `tickfold init` writes. */
import { relative, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { exampleAssignmentFiles } from "../../model/assignment/example.js";
import { LANGUAGES, type LanguageName } from "../../model/controllers/languages.js";
import { projectFiles, scriptFiles, type Files } from "../../model/controllers/project.js";
import { roleIn, usualRole } from "../../model/playable.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { scenarioOf } from "../../model/simulation.js";
import { SKETCH_STARTER } from "../../model/sketch/starter.js";
import { unknownName } from "../../model/words.js";
import type { LoadedPlayable } from "../modules/load.js";
import { editorTypes } from "./editor-types.js";

export interface InitOptions {
  readonly role?: string;
  readonly language?: string;
}

export interface Project {
  /** The one to edit comes first. */
  readonly files: Files;
  /** What to run in the folder, and what each does. */
  readonly nextSteps: readonly (readonly [command: string, does: string])[];
}

const languageOf = ({ language = "javascript" }: InitOptions): Result<LanguageName> => {
  const wanted = language.toLowerCase();
  const found = wanted === "typescript" ? "javascript" : LANGUAGES.find((name) => name === wanted);
  return found
    ? E.right(found)
    : within("--language")(refuse(unknownName("language", wanted, LANGUAGES)));
};

/** How a script in `folder` names it. Double quotes are the only kind that every shell knows. */
const nameFrom = (folder: string, { source, inputs }: LoadedPlayable): Result<string> => {
  if (typeof source === "string") return E.right(source);
  const path = relative(resolve(folder), inputs[0]).replaceAll("\\", "/");
  return /["$`%!]/.test(path)
    ? refuse(`${path}: a project's scripts cannot name this path; rename it without " $ \` % or !`)
    : E.right(`"./${path}"`);
};

export const controllerProject = (
  playable: LoadedPlayable,
  folder: string,
  options: InitOptions,
): Result<Project> => {
  const { simulation, task } = playable;
  if (simulation.seats === undefined)
    return refuse(`${simulation.id} has no seats for controllers`);
  const { roles } = simulation.seats;
  const role = options.role ?? usualRole(playable);
  if (!Object.hasOwn(roles, role))
    return within("--role")(refuse(unknownName("role", role, Object.keys(roles))));
  const controller = role === usualRole(playable) ? "." : `${role}=.`;
  const scenario = task ? null : Object(E.toUnion(scenarioOf(simulation)));
  return E.flatMap(languageOf(options), (language) =>
    E.map((name: string): Project => ({
      files: projectFiles(name, roleIn(task, role, roles[role]), language, controller, scenario),
      nextSteps: [
        ["npm start", "watch it play, and again each time that you save"],
        ["npm run score", "run it without the page, and print its score"],
        ...(task ? [["npm run check", "score it on ten seeds, as the page does"] as const] : []),
      ],
    }))(nameFrom(folder, playable)),
  );
};

export const sketchProject = (options: InitOptions): Result<Project> => {
  if (options.role !== undefined) return refuse("--role: a sketch has no seats");
  if (E.toUnion(languageOf(options)) !== "javascript")
    return refuse("--language: a sketch is written in javascript or typescript");
  const game = options.language?.toLowerCase() === "typescript" ? "game.ts" : "game.js";
  const scripts = {
    start: `play ${game}`,
    check: `check ${game}`,
    site: `publish ${game} --out site`,
  };
  return E.right({
    files: { [game]: SKETCH_STARTER, ...scriptFiles(scripts), ...editorTypes() },
    nextSteps: [
      ["npm start", "play it, and see each change as you save"],
      ["npm run check", "search for a bug"],
      ["npm run site", "write a web site for it"],
    ],
  });
};

export const assignmentProject = ({ role, language }: InitOptions): Result<Project> => {
  if ((role ?? language) !== undefined)
    return refuse(
      "an assignment takes neither --role nor --language; students choose their language",
    );
  const scripts = {
    start: "play park-task.js",
    grade: "grade assignment.json submissions --out results",
    site: "publish assignment.json --out site",
  };
  return E.right({
    files: { ...exampleAssignmentFiles(), ...scriptFiles(scripts), ...editorTypes() },
    nextSteps: [
      ["npm start", "try the example's own task"],
      ["npm run grade", "grade the sample submissions"],
      ["npm run site", "write the students' web site"],
    ],
  });
};
