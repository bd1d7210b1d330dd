/** The Web Worker that holds one seat's sandbox. It sends one Reply to each Request. */
import type { Answer } from "../../model/answer.js";
import { openSandbox, type Sandbox, type ScriptEntrant } from "./sandbox.js";

export type Request =
  | {
      readonly type: "open";
      readonly entrant: ScriptEntrant;
      readonly seed: number;
      readonly seat: number;
    }
  | { readonly type: "ask"; readonly observation: unknown };

/** Null says that the sandbox is open. */
export type Reply = Answer | null;

let sandbox: Sandbox;

const replyTo = async (request: Request): Promise<Reply> => {
  if (request.type === "ask") return sandbox.ask(request.observation);
  sandbox = await openSandbox(request.entrant, request.seed, request.seat);
  return null;
};

// `reportError` raises the worker's error event in the page, which a rejected promise would not.
self.onmessage = ({ data }: MessageEvent<Request>) =>
  replyTo(data).then((reply) => self.postMessage(reply), reportError);
