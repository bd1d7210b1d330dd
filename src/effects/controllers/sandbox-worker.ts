/** The Web Worker that holds one seat's sandbox. It sends one Answer to each Request. */
import type { Answer } from "../../model/answer.js";
import type { ScriptSpec } from "../../model/launch.js";
import { anyLanguage } from "./languages.js";
import { openSandbox, type Sandbox } from "./sandbox.js";

export interface Request {
  /** Comes with the first observation. */
  readonly open?: readonly [spec: ScriptSpec, seed: number, seat: number];
  readonly observation: unknown;
}

const language = anyLanguage(async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer()));

let sandbox: Sandbox;

const answerTo = async ({ open, observation }: Request): Promise<Answer> => {
  if (open !== undefined) sandbox = await openSandbox(language, ...open);
  return sandbox.ask(observation);
};

// `reportError` raises the worker's error event in the page, which a rejected promise would not.
self.onmessage = ({ data }: MessageEvent<Request>) =>
  answerTo(data).then((answer) => self.postMessage(answer), reportError);
