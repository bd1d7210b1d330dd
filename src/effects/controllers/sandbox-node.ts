import { readFile } from "node:fs/promises";
import type { ScriptSpec } from "../../model/launch.js";
import type { Controller } from "../seats/controller.js";
import { ENGINE_URL } from "./javascript/engine.js";
import { javascript } from "./javascript/guest.js";
import { untilFault } from "../seats/lifetime.js";
import { openSandbox } from "./sandbox.js";

const language = javascript(async () => WebAssembly.compile(await readFile(ENGINE_URL)));

/** A fresh instance of a script, on this thread. Only its first answer is a promise. */
export const sandboxInNode = (spec: ScriptSpec, seed: number, seat: number): Controller =>
  untilFault(() => openSandbox(language, spec, seed, seat));
