/** The Web Worker that holds one seat's sandbox at a time. It sends one Answer to each Request. */
import type { Answer } from "../../model/answer.js";
import type { ScriptSpec } from "../../model/launch.js";
import { anyLanguage } from "./languages.js";
import { openSandbox, type ReadFile, type Sandbox } from "./sandbox.js";

export interface Request {
  /** Comes with a script's first observation, and ends the script before it. */
  readonly open?: readonly [spec: ScriptSpec, seed: number, seat: number];
  readonly observation: unknown;
}

/** A number is the share of the engine's files that has arrived. */
export type Reply = Answer | number;

const bytes = { expected: 0, arrived: 0, percentTold: 0 };

const download: ReadFile = async (url) => {
  const { ok, status, headers, body } = await fetch(url);
  if (!ok || body === null) throw new Error(`its engine could not be fetched (${status})`);
  bytes.expected += Number(headers.get("Content-Length"));
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, next) => {
      next.enqueue(chunk);
      bytes.arrived += chunk.length;
      const percent = Math.floor((100 * bytes.arrived) / Math.max(bytes.arrived, bytes.expected));
      if (percent !== bytes.percentTold) self.postMessage((percent / 100) satisfies Reply);
      bytes.percentTold = percent;
    },
  });
  return new Uint8Array(await new Response(body.pipeThrough(counted)).arrayBuffer());
};

const language = anyLanguage(download);

let sandbox: Sandbox | undefined;

const answerTo = async ({ open, observation }: Request): Promise<Answer> => {
  if (open !== undefined) {
    sandbox?.close();
    sandbox = await openSandbox(language, ...open);
  }
  if (sandbox === undefined) throw new Error("the sandbox has no script");
  return sandbox.ask(observation);
};

// `reportError` raises the worker's error event in the page, which a rejected promise would not.
self.onmessage = ({ data }: MessageEvent<Request>) =>
  answerTo(data).then((answer) => self.postMessage(answer), reportError);
