import type { Answer } from "../../model/answer.js";
import type { Controller } from "./controller.js";

export const CLOSED: Answer = { fault: { reason: "crash", detail: "it was closed" } };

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
  const endAtFault = (answer: Answer): Answer => {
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
      const answer = running?.ask(observation) ?? askFirst(observation);
      return "then" in answer ? answer.then(endAtFault) : endAtFault(answer);
    },
    finish: async () => running?.finish?.(),
    close: () => end(CLOSED),
  };
};
