import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { compileFunction, runInThisContext } from "node:vm";
import type { Answer, Fault } from "../../../model/answer.js";
import { isObject } from "../../../model/codec.js";
import { withDefaultPlace } from "../../../model/controllers/faults.js";
import { answerOf } from "../../../model/controllers/reply.js";
import { placeOfAct, placeOfThrow } from "../../../model/controllers/javascript/blame.js";
import { faultOf } from "../../../model/controllers/javascript/errors.js";
import { isRelative } from "../../../model/controllers/javascript/resolve.js";
import * as link from "../../../model/controllers/javascript/modules.js";
import { RUNTIME, RUNTIME_SOURCE } from "../../../model/controllers/javascript/runtime.js";
import { turnLog } from "../turn-log.js";
import { throughJson } from "../../../model/json-data.js";
import type { Script } from "../../../model/launch.js";
import { seedRandom, type Random } from "../../../model/random.js";
import type { Controller } from "../../seats/controller.js";
import { untilFault } from "../../seats/lifetime.js";
import { exitingOnCtrlC, untilCtrlC } from "./ctrl-c.js";
import { importFresh, withoutMarks, type ModuleSet } from "./node-loader.js";
import { withOlderNodeHint } from "./older-node.js";

const INTERRUPTED: Answer = { fault: { reason: "timeout", detail: "it was stopped by Ctrl-C" } };

/** What RUNTIME_SOURCE gives. */
interface Runtime {
  readonly console: object;
  random(): number;
  seed(state: Random): void;
  adopt(namespace: unknown, isCommonJs: boolean): void;
  turn(observation: unknown): string;
}

let turns: Promise<unknown> = Promise.resolve();

/**
 * Runs a job, and the promises that it starts, with a script's own globals. All seats share this
 * process's, so they take turns. A promise that fails with no handler fails the job.
 */
const withGlobals = <A>(runtime: Runtime, job: () => A | Promise<A>): Promise<A> => {
  const run = async (): Promise<A> => {
    const [usualConsole, usualRandom] = [console, Math.random];
    const unhandled: unknown[] = [];
    const noteRejection = (reason: unknown): void => void unhandled.push(reason);
    Object.assign(globalThis, { console: runtime.console, [RUNTIME]: runtime });
    Math.random = runtime.random;
    process.on("unhandledRejection", noteRejection);
    try {
      const result = await job();
      await setImmediate();
      if (unhandled.length > 0) throw unhandled[0];
      return result;
    } finally {
      process.off("unhandledRejection", noteRejection);
      [globalThis.console, Math.random] = [usualConsole, usualRandom];
    }
  };
  const turn = turns.then(run, run);
  turns = turn;
  return turn;
};

/**
 * A fresh instance of a script in this process, with no limits and all of Node. Its files run under
 * their real names in `folder` and keep their lines, so a debugger's breakpoints hold.
 */
export const trusted = (script: Script, folder: string, seed: number, seat: number): Controller =>
  untilFault(() => {
    const root = join(resolve(folder), sep);
    const modules = link.modulesOf(script);
    const urlOf = (path: string): string => pathToFileURL(join(root, path)).href;
    const paths = new Map(modules.paths.map((path) => [urlOf(path), path]));
    const isOwn = (specifier: string): boolean =>
      isRelative(specifier) || specifier.startsWith(link.ROOT);
    const set: ModuleSet = {
      resolve: (specifier, parent) =>
        isOwn(specifier)
          ? urlOf(link.locate(modules, paths.get(parent) ?? "", specifier))
          : undefined,
      text: (url) => link.esModuleText(modules, paths.get(url) ?? "", "code"),
    };

    const locate = (from: string, specifier: string): string =>
      isOwn(specifier) ? link.locate(modules, from, specifier) : specifier;
    const define = (path: string): unknown =>
      modules.paths.includes(path)
        ? compileFunction(link.commonJsBody(modules, path, "code"), link.COMMONJS_PARAMETERS, {
            filename: urlOf(path),
          })
        : (_exports: unknown, _require: unknown, module: { exports: unknown }) => {
            module.exports = createRequire(root)(path);
          };
    const notes = turnLog();
    const runtime: Runtime = runInThisContext(RUNTIME_SOURCE)(
      notes.log,
      notes.draw,
      locate,
      define,
      root,
    );
    runtime.seed(seedRandom(seed, seat + 1));

    const faultOfThrow = (thrown: unknown): Fault => {
      // A stack names a file by its URL or, if source maps are on, by its path.
      const rooted = (stack: string): string =>
        [...paths].reduce(
          (text, [url, path]) =>
            text
              .replaceAll(url, () => link.ROOT + path)
              .replaceAll(join(root, path), () => link.ROOT + path),
          withoutMarks(stack),
        );
      const traced =
        isObject(thrown) && typeof thrown.stack === "string"
          ? { message: thrown.message, stack: rooted(thrown.stack) }
          : thrown;
      const hinted =
        isObject(thrown) && typeof thrown.message === "string"
          ? { name: thrown.name, message: withOlderNodeHint(thrown.message) }
          : thrown;
      return { ...faultOf(hinted), ...placeOfThrow(modules, traced) };
    };

    const load = async (): Promise<void> => {
      const { all } = await exitingOnCtrlC(() => importFresh(set, urlOf(script.entry)));
      runtime.adopt(all, !link.isEsModule(modules, script.entry));
    };
    const turn = (observation: unknown): Answer =>
      untilCtrlC(() => answerOf(runtime.turn(throughJson(observation)))) ?? INTERRUPTED;
    const atAct = placeOfAct(modules);
    let loaded: Promise<void> | undefined;
    return {
      ask: async (observation) => {
        const answer = await (loaded ??= withGlobals(runtime, load))
          .then(() => withGlobals(runtime, () => turn(observation)))
          .catch((thrown: unknown) => ({ fault: faultOfThrow(thrown) }));
        return { ...withDefaultPlace(answer, atAct), notes: notes.take() };
      },
      close: () => undefined,
    };
  });
