import * as Rx from "rxjs";
import type { Answer } from "../../model/answer.js";
import { backstopMs } from "../../model/controllers/budget.js";
import { overTime, placeOfAct } from "../../model/controllers/faults.js";
import type { Controller } from "../seats/controller.js";
import { untilFault } from "./lifetime.js";
import type { Reply, Request } from "./sandbox-worker.js";
import type { ScriptEntrant } from "./sandbox.js";

const BROKEN: Answer = { fault: { reason: "crash", detail: "the sandbox could not be loaded" } };

/** A fresh instance of a script in a Web Worker of its own, so that stopping it stops no other. */
export const sandboxInPage = (entrant: ScriptEntrant, seed: number, seat: number): Controller =>
  untilFault(() => {
    const worker = new Worker(new URL("./sandbox-worker.js", import.meta.url), { type: "module" });
    const closed = new Rx.ReplaySubject<void>(1);
    const replies = Rx.merge(
      Rx.fromEvent(worker, "message", ({ data }: MessageEvent<Reply>) => data),
      Rx.fromEvent(worker, "error", () => BROKEN),
      closed.pipe(Rx.map(() => BROKEN)),
    );
    const send = (request: Request, backstop: Rx.Observable<Reply>): Promise<Reply> => {
      worker.postMessage(request);
      return Rx.firstValueFrom(Rx.merge(replies, backstop));
    };
    const late: Answer = { fault: { ...overTime(entrant.budget), ...placeOfAct(entrant.script) } };
    const backstop = Rx.timer(backstopMs(entrant.budget)).pipe(Rx.map(() => late));
    // A slow download is not the script's doing, so the clock starts only once it is over.
    const opened = send({ type: "open", entrant, seed, seat }, Rx.NEVER);
    return {
      ask: async (observation) =>
        (await opened) ?? (await send({ type: "ask", observation }, backstop)) ?? BROKEN,
      close: () => {
        worker.terminate();
        closed.next();
      },
    };
  });
