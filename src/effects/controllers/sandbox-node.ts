import { readFile } from "node:fs/promises";
import type { ScriptSpec } from "../../model/launch.js";
import type { Controller } from "../seats/controller.js";
import { anyLanguage } from "./languages.js";
import { untilFault } from "../seats/lifetime.js";
import { openSandbox } from "./sandbox.js";

const language = anyLanguage((url) => readFile(url));

/** A fresh instance of a script, on this thread. Only its first answer is a promise. */
export const sandboxInNode = (spec: ScriptSpec, seed: number, seat: number): Controller =>
  untilFault(() => openSandbox(language, spec, seed, seat));
