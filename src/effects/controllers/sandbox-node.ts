import { readFile } from "node:fs/promises";
import type { CustomizeVariantOptions } from "quickjs-emscripten-core";
import { backstopMs } from "../../model/controllers/budget.js";
import type { Controller } from "../seats/controller.js";
import { untilFault } from "./lifetime.js";
import { openSandbox, type ScriptEntrant } from "./sandbox.js";
import { withinTime } from "./time-limit.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The first instance finds QuickJS's wasm file, and later ones share one compilation of it. */
export const engine = (): CustomizeVariantOptions => {
  const locateFile = (name: string, folder: string): string => {
    compiled ??= readFile(folder + name).then((bytes) => WebAssembly.compile(bytes));
    return folder + name;
  };
  const shared = compiled;
  return shared === undefined ? { locateFile } : { wasmModule: () => shared };
};

/** A fresh instance of a script, on this thread. Only its first answer is a promise. */
export const sandboxInNode = (entrant: ScriptEntrant, seed: number, seat: number): Controller =>
  untilFault(async () => {
    const sandbox = await openSandbox(entrant, seed, seat, engine());
    return {
      ask: (observation) =>
        withinTime(backstopMs(entrant.budget), () => sandbox.ask(observation)) ?? sandbox.abandon(),
      close: () => undefined,
    };
  });
