import type { Answer } from "../../model/answer.js";
import { asDetail } from "../../model/controllers/faults.js";
import { problemOf } from "../../model/problem.js";
import type { Controller } from "../seats/controller.js";

const CLOSED: Answer = { fault: { reason: "crash", detail: "it was closed" } };

const failedToStart = (thrown: unknown): Answer => ({
  fault: { reason: "crash", detail: asDetail(`it could not start: ${problemOf(thrown).message}`) },
});

/**
 * The life of a user's controller. It starts when it is first asked, so one that is never asked
 * holds nothing. Its first fault closes it, and is its answer from then on.
 */
export const untilFault = (start: () => Controller | Promise<Controller>): Controller => {
  let running: Controller | undefined;
  let last: Answer | undefined;

  const end = (answer: Answer): void => {
    last ??= answer;
    running?.close();
    running = undefined;
  };
  const heed = (answer: Answer): Answer => {
    if ("fault" in answer) end({ fault: answer.fault });
    return answer;
  };
  const askFirst = async (observation: unknown): Promise<Answer> => {
    running = await start();
    // If it was closed while it started, this answer closes what has started since.
    return last ?? running.ask(observation);
  };

  return {
    ask: (observation) => {
      if (last !== undefined) return last;
      const answer = running?.ask(observation) ?? askFirst(observation).catch(failedToStart);
      return "then" in answer ? answer.then(heed) : heed(answer);
    },
    finish: async () => running?.finish?.(),
    close: () => end(CLOSED),
  };
};
