import * as E from "fp-ts/lib/Either.js";
import type { Answer } from "../../model/answer.js";
import { Drawing } from "../../model/drawing.js";
import * as c from "../../model/codec.js";
import type { ServedRequest } from "../../model/controllers/served.js";
import { FAULT_DETAILS, FaultReason } from "../../model/message.js";
import type { Controller } from "../seats/controller.js";

const notes = c.struct({ log: c.list(c.string), drawings: c.list(Drawing) });
const Place = c.struct({ file: c.string, line: c.integer(1) }, { lastLine: c.integer(1) });

const ServedAnswer = c.union(
  c.struct({ action: c.json }, { isNothing: c.boolean, at: Place, notes }),
  c.struct({ fault: c.struct({ reason: FaultReason }, FAULT_DETAILS) }, { notes }),
);

const post = (request: ServedRequest): Promise<Response> =>
  fetch("controllers", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    keepalive: request.type === "close",
  });

const unreachable = (): never => {
  throw new Error("tickfold play, which runs this controller, has stopped");
};

/** A fresh instance of a controller that the command line runs for this page. */
export const servedInPage = (name: string, seed: number, seat: number): Controller => {
  const id = crypto.randomUUID();
  let open: { name: string; seed: number; seat: number } | undefined = { name, seed, seat };
  const close = (): void => {
    removeEventListener("pagehide", close);
    post({ type: "close", id }).catch(() => undefined);
  };
  addEventListener("pagehide", close);
  return {
    ask: async (observation): Promise<Answer> => {
      const response = await post({ type: "ask", id, open, observation }).catch(unreachable);
      open = undefined;
      if (!response.ok) throw new Error(await response.text());
      const answer = c.decode(ServedAnswer, await response.json());
      if (E.isLeft(answer)) throw new Error(answer.left.message);
      return answer.right;
    },
    close,
  };
};
