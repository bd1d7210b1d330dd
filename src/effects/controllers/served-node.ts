/** Runs the controllers that a page cannot, for a page that `play` serves. */
import * as E from "fp-ts/lib/Either.js";
import type { Answer } from "../../model/answer.js";
import type { ServedRequest } from "../../model/controllers/served.js";
import type { NativeSpec } from "../../model/launch.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { problemOf, refuse, type Result } from "../../model/problem.js";
import { quoted } from "../../model/words.js";
import type { Controller } from "../seats/controller.js";
import { CLOSED, untilFault } from "../seats/lifetime.js";
import { startInNode } from "./start-in-node.js";

/** A tab can go without a word. Past this many, the controller that has waited longest is ended. */
const MOST_OPEN = 2 * MAX_SCRIPT_SEATS;

export type ServedControllers = (request: ServedRequest) => Promise<Result<Answer>>;

/** A page only ever names one of `specs`, so it can start nothing that the command line did not. */
export const servedControllers = (specs: () => readonly NativeSpec[]): ServedControllers => {
  const open = new Map<string, Controller>();

  const end = async (id: string): Promise<void> => {
    const controller = open.get(id);
    open.delete(id);
    await controller?.finish?.();
    controller?.close();
  };

  return async (request) => {
    const { id } = request;
    if (request.type === "close") return E.right(await end(id).then(() => CLOSED));
    let controller = open.get(id);
    if (request.open !== undefined) {
      const { name, seed, seat } = request.open;
      const spec = specs().find((each) => each.name === name);
      if (spec === undefined) return refuse(`the command line named no ${quoted(name)}`);
      controller ??= untilFault(() => startInNode(spec, seed, seat));
    }
    if (controller === undefined) return refuse("its controller has been ended; restart the run");
    open.delete(id);
    open.set(id, controller);
    const [longestWaiting] = open.keys();
    if (open.size > MOST_OPEN) void end(longestWaiting);
    try {
      return E.right(await controller.ask(request.observation));
    } catch (thrown) {
      return E.left(problemOf(thrown));
    }
  };
};
