import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { compileFunction, runInThisContext } from "node:vm";
import type { Answer } from "../../model/answer.js";
import { faultOf, placed, placeOf, placeOfAct } from "../../model/controllers/faults.js";
import {
  isRelative,
  MODULE_PARAMETERS,
  moduleBody,
  resolveImport,
} from "../../model/controllers/modules.js";
import { notebook } from "../../model/controllers/notebook.js";
import { answerOf, runtimeSource } from "../../model/controllers/runtime.js";
import type { Script } from "../../model/launch.js";
import { orRefuse } from "../cli/failure.js";
import type { Controller } from "../seats/controller.js";
import { untilFault } from "./lifetime.js";
import { untilCtrlC } from "./time-limit.js";

const INTERRUPTED: Answer = { fault: { reason: "timeout", detail: "it was stopped by Ctrl-C" } };

/**
 * A fresh instance of a script in this process, with no limits and all of Node. Its files run under
 * their real names in `folder` and keep their lines, so a debugger's breakpoints hold.
 */
export const trusted = (script: Script, folder: string, seed: number, seat: number): Controller =>
  untilFault(() => {
    const root = join(resolve(folder), sep);
    const notes = notebook();
    const atAct = placeOfAct(script);
    const requirePackage = createRequire(root);
    const locate = (from: string, specifier: string): string =>
      isRelative(specifier) ? orRefuse(resolveImport(script, from, specifier)) : specifier;
    const define = (path: string): unknown =>
      Object.hasOwn(script.files, path)
        ? compileFunction(moduleBody(path, script.files[path]), MODULE_PARAMETERS, {
            filename: join(root, path),
          })
        : (_exports: unknown, _require: unknown, module: { exports: unknown }) => {
            module.exports = requirePackage(path);
          };
    const start = runInThisContext(runtimeSource(seed, seat));
    const turn: (text: string) => string = start(notes.log, notes.draw, locate, define);
    let isLoaded = false;

    const answer = (observation: unknown): Answer => {
      try {
        if (!isLoaded) turn(script.entry);
        isLoaded = true;
        return answerOf(turn(JSON.stringify(observation)));
      } catch (thrown) {
        return { fault: { ...faultOf(thrown), ...placeOf(script, root, thrown) } };
      }
    };
    return {
      ask: (observation) => ({
        ...placed(untilCtrlC(() => answer(observation)) ?? INTERRUPTED, atAct),
        notes: notes.take(),
      }),
      close: () => undefined,
    };
  });
