import * as Rx from "rxjs";
import type { Answer } from "../../model/answer.js";
import type { ScriptSpec } from "../../model/launch.js";
import type { Controller } from "../seats/controller.js";
import { CLOSED, untilFault } from "../seats/lifetime.js";
import type { Reply, Request } from "./sandbox-worker.js";

const fail = (event: Event): never => {
  event.preventDefault();
  const message = event instanceof ErrorEvent ? event.message : "the sandbox could not be loaded";
  throw new Error(message.replace(/^(Uncaught )?Error: /, ""));
};

/** How long a worker waits for another script before it gives its memory back. */
const IDLE_MS = 60_000;

/** Workers whose scripts have ended, each with its timer. Their engines are already compiled. */
const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

const takeWorker = (): Worker => {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  return new Worker(new URL("./sandbox-worker.js", import.meta.url), { type: "module" });
};

const keepIdle = (worker: Worker): void => {
  const end = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(end, IDLE_MS));
};

/**
 * A fresh instance of a script in a Web Worker of its own, so that stopping it stops no other.
 * `onDownload` hears the share of its engine that has arrived, and null once that is over.
 */
export const sandboxInPage = (
  spec: ScriptSpec,
  seed: number,
  seat: number,
  onDownload: (share: number | null) => void = () => undefined,
): Controller =>
  untilFault(() => {
    const worker = takeWorker();
    const closed = new Rx.ReplaySubject<Answer>(1);
    const replies = Rx.fromEvent(worker, "message", ({ data }: MessageEvent<Reply>) => data);
    const answers = Rx.merge(
      replies.pipe(Rx.filter((reply) => typeof reply !== "number")),
      Rx.fromEvent(worker, "error").pipe(Rx.map(fail)),
      closed,
    );
    replies
      .pipe(
        Rx.filter((reply) => typeof reply === "number"),
        Rx.takeUntil(answers.pipe(Rx.catchError(() => Rx.of(null)))),
        Rx.endWith(null),
      )
      .subscribe(onDownload);
    let open: Request["open"] = [spec, seed, seat];
    let hasAnswered = false;
    return {
      ask: async (observation) => {
        worker.postMessage({ open, observation } satisfies Request);
        [open, hasAnswered] = [undefined, false];
        const answer = await Rx.firstValueFrom(answers);
        hasAnswered = true;
        return answer;
      },
      close: () => {
        // A worker that still owes an answer has failed, or may be stuck in the script.
        if (hasAnswered) keepIdle(worker);
        else worker.terminate();
        closed.next(CLOSED);
      },
    };
  });
